package io.github.chessvision.core.internal.files;

import static io.github.chessvision.core.image.ImageFiles.MOST_JPEG_MEGAPIXELS;
import static io.github.chessvision.core.image.ImageFiles.MOST_MEGAPIXELS;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * A JPEG, tidied of what libjpeg would print a warning for: stray bytes between segments, an unknown JFIF version, and
 * the scan parameters that some phones leave at zero.
 *
 * @param header its content always ends with an end marker
 * @param oneScan whether all of the picture is in one sequential scan
 * @param closed whether the file had that end marker after its data; if not, the picture may be cut short
 */
public record JpegFile(ImageHeader header, boolean oneScan, boolean closed) {
    /** A larger picture is decoded at a half of its size or less, unless it is progressive. */
    private static final long MOST_PIXELS_HELD = 27_000_000;

    private static final int PROGRESSIVE = 2;
    private static final int START_OF_SCAN = 0xDA;
    private static final int END_OF_IMAGE = 0xD9;
    private static final int APP0 = 0xE0;
    private static final int APP1 = 0xE1;

    /** Walks a file's segments; throws {@code UnreadableInputException} if they are broken. */
    public static JpegFile of(byte[] file) {
        try {
            return walk(file);
        } catch (IndexOutOfBoundsException e) {
            throw ImageFormat.JPEG.truncated();
        }
    }

    private static JpegFile walk(byte[] file) {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        ByteBuffer tidy = ByteBuffer.allocate(file.length + 2).put(file, 0, 2);
        TiffDirectory exif = TiffDirectory.NONE;
        int frame = -1;
        boolean scanned = false;
        boolean oneScan = false;
        int at = nextMarker(file, 2);
        while (!oneScan && at < file.length && (file[at] & 255) != END_OF_IMAGE) {
            int marker = file[at] & 255;
            int end = segmentEnd(bytes, at);
            tidy.put(file, at - 1, end - at + 1);
            int next = nextMarker(file, end);
            if (isFrame(marker) && frame < 0) {
                frame = at;
            } else if (marker == APP0 && begins(file, at, end, "JFIF\0")) {
                tidy.put(tidy.position() - end + at + 8, (byte) 1);
            } else if (marker == APP1 && begins(file, at, end, "Exif\0\0")) {
                exif = TiffDirectory.in(Bytes.slice(bytes, at + 9, end - at - 9));
            } else if (marker == START_OF_SCAN && frame >= 0) {
                if ((file[frame] & 3) < PROGRESSIVE) {
                    int last = tidy.position() - 1;
                    tidy.put(last - 2, (byte) 0).put(last - 1, (byte) 63).put(last, (byte) 0);
                    oneScan = file[at + 3] == file[frame + 8];
                }
                scanned = true;
                tidy.put(file, end, next - 1 - end);
            }
            at = next;
        }
        if (!scanned) {
            throw ImageFormat.JPEG.damaged();
        }
        tidy.put((byte) 0xFF).put((byte) END_OF_IMAGE).flip();
        // A progressive JPEG is held at full size until its last scan, however small a picture is wanted.
        int limit = (file[frame] & 3) == PROGRESSIVE ? MOST_MEGAPIXELS : MOST_JPEG_MEGAPIXELS;
        return new JpegFile(
                new ImageHeader(bytes.getChar(frame + 6), bytes.getChar(frame + 4), limit, false, exif, tidy),
                oneScan,
                at < file.length && (file[at] & 255) == END_OF_IMAGE);
    }

    /** Returns how many pixels decoding holds at most, without a look at the data. */
    static long pixels(byte[] file) {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int at = nextMarker(file, 2);
        while (!isFrame(file[at] & 255)) {
            at = nextMarker(file, segmentEnd(bytes, at));
        }
        long pixels = (long) bytes.getChar(at + 4) * bytes.getChar(at + 6);
        return (file[at] & 3) == PROGRESSIVE ? pixels : Math.min(pixels, MOST_PIXELS_HELD);
    }

    private static int segmentEnd(ByteBuffer file, int marker) {
        int length = file.getChar(marker + 1);
        if ((file.get(marker) & 255) < 0xC0 || length < 2) {
            throw ImageFormat.JPEG.damaged();
        }
        return marker + 1 + length;
    }

    private static boolean isFrame(int marker) {
        return marker <= 0xCF && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
    }

    private static boolean begins(byte[] file, int marker, int end, String name) {
        return marker + 3 + name.length() < end
                && new String(file, marker + 3, name.length(), StandardCharsets.ISO_8859_1).equals(name);
    }

    /** Returns the place of the next marker's code, past compressed data; beyond the file if there is none. */
    private static int nextMarker(byte[] file, int from) {
        for (int at = from; at < file.length - 1; at++) {
            if (file[at] == -1 && file[at + 1] != 0 && file[at + 1] != -1 && (file[at + 1] & 0xF8) != 0xD0) {
                return at + 1;
            }
        }
        return file[file.length - 1] == -1 && from < file.length ? file.length : file.length + 1;
    }
}
