package io.github.chessvision.core.image;

import io.github.chessvision.core.internal.files.FileNames;
import java.nio.file.Path;

/** Turns the bytes of an image file into pixels, upright and opaque. Implementations are thread-safe. */
@FunctionalInterface
public interface ImageDecoder {
    /** A picture of up to this many pixels may be a 4K screenshot or a 300 dpi scan, whose small boards need them all. */
    long SCREEN_PIXELS = 9_000_000;

    /**
     * Decodes a file, at a reduced size where that saves time.
     *
     * @param wantedSide the length in pixels below which reducing must not take the longer side
     * @throws UnreadableInputException if the file is damaged, over a limit or of an unsupported format
     */
    DecodedImage decode(byte[] file, int wantedSide);

    /** Decodes a file with all the detail that the decoder gives. */
    default DecodedImage decode(byte[] file) {
        return decode(file, Integer.MAX_VALUE);
    }

    /** Returns whether a file in a folder is taken for a picture, by its name. A decoder of a new format adds its own. */
    default boolean isPicture(Path file) {
        return FileNames.isPicture(file);
    }
}
