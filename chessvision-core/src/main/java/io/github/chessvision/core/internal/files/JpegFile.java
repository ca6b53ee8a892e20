package io.github.chessvision.core.internal.files;

import static io.github.chessvision.core.image.ImageFiles.MOST_JPEG_MEGAPIXELS;
import static io.github.chessvision.core.image.ImageFiles.MOST_MEGAPIXELS;

import io.github.chessvision.core.image.ImageFiles;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * A JPEG's segments, less any stray bytes between them.
 *
 * @param oneScan whether all of the picture is in one sequential scan
 * @param closed whether the file has an end marker after its data; if not, the picture may be cut short
 */
public record JpegFile(ImageHeader header, List<Segment> segments, boolean oneScan, boolean closed) {
    public static final int START_OF_SCAN = 0xDA;

    /** A larger picture is decoded at a half of its size or less, unless it is progressive. */
    private static final long MOST_PIXELS_HELD = 27_000_000;

    /** A frame of a webcam's has five, and a photo with a depth map some hundreds. */
    private static final int MOST_SEGMENTS = 100_000;

    private static final int PROGRESSIVE = 2;
    private static final int END_OF_IMAGE = 0xD9;
    private static final int APP1 = 0xE1;

    /**
     * A marker, and what belongs to it.
     *
     * @param body the bytes that follow its length
     * @param data the compressed data, if it begins a scan
     */
    public record Segment(int marker, ByteBuffer body, ByteBuffer data) {
        public boolean isFrame() {
            return JpegFile.isFrame(marker);
        }

        /** Returns whether this is an application's segment with a marker, whose body begins with a name. */
        public boolean is(int application, String name) {
            return marker == application
                    && body.limit() > name.length()
                    && Bytes.slice(body, 0, name.length()).equals(StandardCharsets.ISO_8859_1.encode(name));
        }
    }

    /** Walks a file's segments; throws {@code UnreadableInputException} if they are broken. */
    public static JpegFile of(byte[] file) {
        try {
            return walk(ByteBuffer.wrap(file));
        } catch (IndexOutOfBoundsException e) {
            throw ImageFormat.JPEG.truncated();
        }
    }

    private static JpegFile walk(ByteBuffer file) {
        List<Segment> segments = new ArrayList<>();
        TiffDirectory exif = TiffDirectory.NONE;
        int frame = -1;
        boolean scanned = false;
        boolean oneScan = false;
        int at = nextMarker(file, 2);
        while (!oneScan && at < file.limit() && (file.get(at) & 255) != END_OF_IMAGE) {
            int end = segmentEnd(file, at);
            int next = nextMarker(file, end);
            Segment segment = new Segment(
                    file.get(at) & 255,
                    Bytes.slice(file, at + 3, end - at - 3),
                    Bytes.slice(file, end, next - 1 - end));
            segments.add(segment);
            if (segments.size() > MOST_SEGMENTS) {
                throw ImageFormat.JPEG.damaged();
            } else if (segment.isFrame() && frame < 0) {
                frame = at;
            } else if (segment.is(APP1, "Exif\0\0")) {
                exif = TiffDirectory.in(Bytes.slice(file, at + 9, end - at - 9));
            } else if (segment.marker() == START_OF_SCAN && frame >= 0) {
                oneScan = !scanned && (file.get(frame) & 3) < PROGRESSIVE && file.get(at + 3) == file.get(frame + 8);
                scanned = true;
            }
            at = next;
        }
        if (!scanned) {
            throw ImageFormat.JPEG.damaged();
        }
        // A picture in several scans is held at full size until the last, however small it is wanted.
        int limit = oneScan ? MOST_JPEG_MEGAPIXELS : MOST_MEGAPIXELS;
        return new JpegFile(
                new ImageHeader(file.getChar(frame + 6), file.getChar(frame + 4), limit, false, exif, file),
                segments,
                oneScan,
                at < file.limit() && (file.get(at) & 255) == END_OF_IMAGE);
    }

    /** Throws {@code UnreadableInputException} if the picture is over its limit, or far too large for its data. */
    public void checkSize() {
        ImageFiles.checkPixels(header.width(), header.height(), header.mostMegapixels());
        // A JPEG spends at least one bit on every block of 8 x 8 pixels.
        if (header.width() * header.height() / 64 > 8L * header.content().limit()) {
            throw ImageFormat.JPEG.damaged();
        }
    }

    /** Returns how many pixels decoding holds at most, without a look at the data. */
    static long pixels(ByteBuffer file) {
        int at = nextMarker(file, 2);
        while (!isFrame(file.get(at) & 255)) {
            at = nextMarker(file, segmentEnd(file, at));
        }
        long pixels = (long) file.getChar(at + 4) * file.getChar(at + 6);
        return (file.get(at) & 3) == PROGRESSIVE ? pixels : Math.min(pixels, MOST_PIXELS_HELD);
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

    /** Returns the place of the next marker's code, past compressed data; beyond the file if there is none. */
    private static int nextMarker(ByteBuffer file, int from) {
        for (int at = nextEscape(file, from); at < file.limit(); at = nextEscape(file, at + 1)) {
            int code = at + 1 < file.limit() ? file.get(at + 1) & 255 : END_OF_IMAGE;
            if (code != 0 && code != 0xFF && !isRestart(code)) {
                return at + 1;
            }
        }
        return file.limit() + 1;
    }

    public static boolean isRestart(int marker) {
        return (marker & 0xF8) == 0xD0;
    }

    /** Returns the place of the next byte 0xFF, or else the limit. */
    public static int nextEscape(ByteBuffer bytes, int from) {
        int at = from;
        for (; at + Long.BYTES <= bytes.limit(); at += Long.BYTES) {
            long eight = bytes.getLong(at);
            long found = ((eight & 0x7F7F7F7F7F7F7F7FL) + 0x0101010101010101L) & eight & 0x8080808080808080L;
            if (found != 0) {
                return at + Long.numberOfLeadingZeros(found) / Byte.SIZE;
            }
        }
        while (at < bytes.limit() && bytes.get(at) != -1) {
            at++;
        }
        return at;
    }
}
