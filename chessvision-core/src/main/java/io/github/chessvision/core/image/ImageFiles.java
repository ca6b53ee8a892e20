package io.github.chessvision.core.image;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads image files into memory, within the limits on their size. */
public final class ImageFiles {
    /** The size of the largest image file or upload. */
    public static final int MOST_BYTES = 256 << 20;

    /** The pixels of the largest picture, in millions, unless it is a baseline JPEG. */
    public static final int MOST_MEGAPIXELS = 100;

    /** The pixels of the largest baseline JPEG, in millions; it is never decoded at full size. */
    public static final int MOST_JPEG_MEGAPIXELS = 250;

    private ImageFiles() {}

    /**
     * Returns the bytes of a file.
     *
     * @throws UnreadableInputException if it cannot be read or is over the limit
     */
    public static byte[] read(Path file) {
        try {
            if (!Files.isRegularFile(file)) {
                try (InputStream pipe = Files.newInputStream(file)) {
                    return read(pipe);
                }
            }
            checkBytes(Files.size(file));
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw UnreadableInputException.of(file.toString(), e);
        } catch (UnreadableInputException e) {
            throw e.in(file.toString());
        } catch (OutOfMemoryError e) {
            throw UnreadableInputException.outOfMemory(e).in(file.toString());
        }
    }

    /**
     * Returns the rest of a stream, which stays open.
     *
     * @throws UnreadableInputException if it cannot be read or is over the limit
     */
    public static byte[] read(InputStream stream) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            byte[] chunk = new byte[1 << 14];
            for (int count = stream.read(chunk); count >= 0; count = stream.read(chunk)) {
                checkBytes((long) bytes.size() + count);
                bytes.write(chunk, 0, count);
            }
            return bytes.toByteArray();
        } catch (IOException e) {
            throw UnreadableInputException.of("stream", e);
        } catch (OutOfMemoryError e) {
            throw UnreadableInputException.outOfMemory(e);
        }
    }

    /** Throws {@link UnreadableInputException} if a file of this length is over the limit. */
    public static void checkBytes(long length) {
        if (length > MOST_BYTES) {
            throw new UnreadableInputException("the file is over the limit of " + (MOST_BYTES >> 20) + " MB");
        }
    }

    /** Throws {@link UnreadableInputException} if a picture of this size is empty or over a limit. */
    public static void checkPixels(long width, long height, int mostMegapixels) {
        if (width <= 0 || height <= 0) {
            throw new UnreadableInputException("the header gives the picture no size");
        }
        if ((double) width * height > mostMegapixels * 1e6) {
            throw new UnreadableInputException(
                    width + " x " + height + " pixels is over the limit of " + mostMegapixels + " megapixels");
        }
    }
}
