package io.github.chessvision.desktop.internal.png;

import io.github.chessvision.core.internal.files.ImageFormat;

/** A canonical Huffman code of deflate, whose first bit is the lowest. */
final class PrefixCode {
    private static final int LONGEST = 15;
    private static final int QUICK_BITS = 10;

    private final int[] quick = new int[1 << QUICK_BITS];
    private final int[] counts = new int[LONGEST + 1];
    private final int[] symbols;

    /** Takes the length of each symbol's code; 0 for one that has none. */
    PrefixCode(byte[] lengths) {
        for (byte length : lengths) {
            counts[length]++;
        }
        int[] codes = new int[LONGEST + 2];
        int[] places = new int[LONGEST + 2];
        for (int length = 1; length <= LONGEST; length++) {
            if (codes[length] + counts[length] > 1 << length) {
                throw ImageFormat.PNG.damaged();
            }
            codes[length + 1] = 2 * (codes[length] + counts[length]);
            places[length + 1] = places[length] + counts[length];
        }
        symbols = new int[lengths.length];
        for (int symbol = 0; symbol < lengths.length; symbol++) {
            int length = lengths[symbol];
            if (length > 0) {
                symbols[places[length]++] = symbol;
                int reversed = Integer.reverse(codes[length]++) >>> (Integer.SIZE - length);
                for (int at = reversed; length <= QUICK_BITS && at < quick.length; at += 1 << length) {
                    quick[at] = symbol << 8 | length;
                }
            }
        }
    }

    /** Returns the symbol that some bits begin with, above 8 bits that hold its code's length. */
    int decode(long bits) {
        int entry = quick[(int) bits & ((1 << QUICK_BITS) - 1)];
        return entry != 0 ? entry : decodeLong(bits);
    }

    private int decodeLong(long bits) {
        int rank = 0;
        for (int length = 1, place = 0; length <= LONGEST; length++) {
            rank = 2 * rank + ((int) (bits >>> (length - 1)) & 1);
            if (rank < counts[length]) {
                return symbols[place + rank] << 8 | length;
            }
            rank -= counts[length];
            place += counts[length];
        }
        throw ImageFormat.PNG.damaged();
    }
}
