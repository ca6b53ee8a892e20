package io.github.chessvision.desktop.internal.jpeg;

import io.github.chessvision.core.internal.files.JpegFile;
import io.github.chessvision.core.internal.files.JpegFile.Segment;
import java.util.List;

/** Turns the rows of a JPEG's components into RGB. */
final class JpegColours {
    private static final int APP0 = 0xE0;
    private static final int APP14 = 0xEE;
    private static final int TRANSFORM = 11;

    /** One sum holds all three colours, each 256 too high and in 10 bits from these; green has 16 bits of fraction. */
    private static final int GREEN = 16;

    private static final int RED = 32;
    private static final int BLUE = 48;
    private static final long ONES = 1L << GREEN | 1L << RED | 1L << BLUE;
    private static final long[] OF_CB = new long[256];
    private static final long[] OF_CR = new long[256];

    static {
        // The weights are JFIF's, in 16 bits.
        for (int level = 0; level < 256; level++) {
            long chroma = level - 128L;
            OF_CB[level] = ((116130 * chroma + 0x8000) >> 16 << BLUE) - 22554 * chroma + 0x8000 + 256 * ONES;
            OF_CR[level] = ((91881 * chroma + 0x8000) >> 16 << RED) - 46802 * chroma;
        }
    }

    /** Whether the first three components are luma and chroma. */
    private final boolean transformed;

    private final byte[] rgb;

    JpegColours(JpegFile file, JpegFrame frame, int width) {
        transformed = isTransformed(file.segments(), frame.components());
        rgb = new byte[3 * width];
    }

    private static boolean isTransformed(List<Segment> segments, List<JpegFrame.Component> components) {
        boolean three = components.size() == 3;
        boolean transformed =
                three && (components.get(0).id() != 'R' || components.get(1).id() != 'G');
        for (Segment segment : segments) {
            if (three && segment.is(APP0, "JFIF\0")) {
                return true;
            } else if (segment.is(APP14, "Adobe") && segment.body().limit() > TRANSFORM) {
                transformed = segment.body().get(TRANSFORM) != 0;
            }
        }
        return transformed;
    }

    /** Returns a row of the picture; good until the next call. */
    byte[] row(Plane[] planes, int y) {
        byte[] first = planes[0].line(y);
        if (planes.length == 1) {
            interleave(first, first, first, rgb);
        } else if (transformed) {
            fromChroma(first, planes[1].line(y), planes[2].line(y), rgb);
        } else {
            interleave(first, planes[1].line(y), planes[2].line(y), rgb);
        }
        if (planes.length == 4) {
            addBlack(planes[3].line(y));
        }
        return rgb;
    }

    private static void fromChroma(byte[] luma, byte[] cb, byte[] cr, byte[] rgb) {
        for (int x = 0, width = rgb.length / 3; x < width; x++) {
            long sum = (luma[x] & 255) * ONES + OF_CB[cb[x] & 255] + OF_CR[cr[x] & 255];
            if ((~sum & 256 * ONES) != 0) {
                // Each colour has its ninth bit if it is in range, and its tenth if it is above.
                sum = (sum & 255 * (sum >> 8 & ONES)) | 255 * (sum >> 9 & ONES);
            }
            rgb[3 * x] = (byte) (sum >> RED);
            rgb[3 * x + 1] = (byte) (sum >> GREEN);
            rgb[3 * x + 2] = (byte) (sum >> BLUE);
        }
    }

    private static void interleave(byte[] red, byte[] green, byte[] blue, byte[] rgb) {
        for (int x = 0, width = rgb.length / 3; x < width; x++) {
            rgb[3 * x] = red[x];
            rgb[3 * x + 1] = green[x];
            rgb[3 * x + 2] = blue[x];
        }
    }

    /** Adobe's programs store each ink as 255 less its amount, and transform the amounts as if they were RGB. */
    private void addBlack(byte[] light) {
        for (int at = 0; at < rgb.length; at++) {
            int ink = (transformed ? rgb[at] : ~rgb[at]) & 255;
            int paper = light[at / 3] & 255;
            rgb[at] = (byte) (paper - ((ink * paper) >> 8));
        }
    }
}
