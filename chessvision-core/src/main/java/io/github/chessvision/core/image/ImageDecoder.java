package io.github.chessvision.core.image;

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
}
