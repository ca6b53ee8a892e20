package io.github.chessvision.desktop.internal.png;

import static io.github.chessvision.desktop.internal.png.Scanlines.START;

import io.github.chessvision.core.internal.files.ImageFormat;
import java.nio.ByteBuffer;

/** Turns the samples of a PNG's rows into RGB, with transparency laid over white. */
final class PngColours {
    private static final int GREY = 0;
    private static final int RGB = 2;
    private static final int PALETTE = 3;
    private static final int GREY_ALPHA = 4;
    private static final int RGB_ALPHA = 6;
    private static final int WHITE = 0xFFFFFF;

    private final int type;
    private final int depth;
    private final int channels;

    /** The colour of each sample, if one of 8 bits or fewer makes a pixel. */
    private final int[] palette = new int[256];

    /** The samples of the one colour that is transparent, 16 bits each; -1 if none is. */
    private final long key;

    /** Takes the fields of the IHDR chunk, and the PLTE and tRNS chunks, each empty if there is none. */
    PngColours(int type, int depth, ByteBuffer colours, ByteBuffer transparency) {
        this.type = type;
        this.depth = depth;
        channels = switch (type) {
            case GREY, PALETTE -> 1;
            case GREY_ALPHA -> 2;
            case RGB -> 3;
            case RGB_ALPHA -> 4;
            default -> throw ImageFormat.PNG.damaged();
        };
        if (Integer.bitCount(depth) != 1
                || depth > (type == PALETTE ? 8 : 16)
                || (channels > 1 && depth < 8)
                || (type == PALETTE && colours.limit() == 0)) {
            throw ImageFormat.PNG.damaged();
        }
        boolean keyed = (type == GREY || type == RGB) && transparency.limit() == 2 * channels;
        long samples = keyed ? 0 : -1;
        for (int channel = 0; keyed && channel < channels; channel++) {
            samples = samples << 16 | transparency.getChar(2 * channel);
        }
        key = samples;
        for (int i = 0; i < 1 << Math.min(8, depth); i++) {
            if (type != PALETTE) {
                palette[i] = i == key ? WHITE : 0x010101 * (255 * i / ((1 << depth) - 1));
            } else if (3 * i + 2 < colours.limit()) {
                int alpha = i < transparency.limit() ? transparency.get(i) & 255 : 255;
                palette[i] = overWhite(colours.getChar(3 * i) << 8 | (colours.get(3 * i + 2) & 255), alpha);
            }
        }
    }

    int bitsAPixel() {
        return channels * depth;
    }

    /** Returns whether a row's samples are RGB bytes as they stand. */
    boolean isPlain() {
        return type == RGB && depth == 8 && key < 0;
    }

    /** Writes the pixels of a row from one column up to another, each at three times its column. */
    void convert(byte[] row, int from, int end, byte[] rgb) {
        boolean usual = type == RGB_ALPHA && depth == 8;
        for (int x = from; x < end; x++) {
            if (usual && row[START + 4 * x + 3] == -1) {
                rgb[3 * x] = row[START + 4 * x];
                rgb[3 * x + 1] = row[START + 4 * x + 1];
                rgb[3 * x + 2] = row[START + 4 * x + 2];
            } else {
                int colour = channels == 1 && depth <= 8 ? indexed(row, x) : direct(row, x);
                rgb[3 * x] = (byte) (colour >> 16);
                rgb[3 * x + 1] = (byte) (colour >> 8);
                rgb[3 * x + 2] = (byte) colour;
            }
        }
    }

    private int indexed(byte[] row, int x) {
        int bit = x * depth;
        return palette[row[START + (bit >> 3)] >> (8 - depth - (bit & 7)) & ((1 << depth) - 1)];
    }

    private int direct(byte[] row, int x) {
        long samples = 0;
        int levels = 0;
        for (int i = x * channels; i < (x + 1) * channels; i++) {
            int sample = depth == 8
                    ? row[START + i] & 255
                    : (row[START + 2 * i] & 255) << 8 | (row[START + 2 * i + 1] & 255);
            samples = samples << 16 | sample;
            levels = levels << 8 | (depth == 8 ? sample : (sample + 128) / 257);
        }
        boolean hasAlpha = type >= GREY_ALPHA;
        int colour = (hasAlpha ? levels >>> 8 : levels) * (channels < 3 ? 0x010101 : 1);
        return hasAlpha ? overWhite(colour, levels & 255) : samples == key ? WHITE : colour;
    }

    /** Over white, it is the ink (255 less the colour) that fades with the alpha. */
    private static int overWhite(int colour, int alpha) {
        int ink = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            ink |= (((~colour >> shift & 255) * alpha + 127) / 255) << shift;
        }
        return WHITE - ink;
    }
}
