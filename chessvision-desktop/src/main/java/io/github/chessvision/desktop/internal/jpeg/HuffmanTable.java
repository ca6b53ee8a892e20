package io.github.chessvision.desktop.internal.jpeg;

import io.github.chessvision.core.internal.files.ImageFormat;
import java.nio.ByteBuffer;
import java.util.Arrays;
import javax.imageio.plugins.jpeg.JPEGHuffmanTable;

/**
 * Decodes a symbol together with the bits of its coefficient. The answer is a token: the coefficient in its upper half,
 * then a byte for the zeros before it, and one for the bits that it all took.
 */
final class HuffmanTable {
    /** Added to the run of a symbol that ends its block, which takes any place in the block past the last. */
    static final int END_OF_BLOCK = 64;

    static final int QUICK_BITS = 11;
    private static final int LONGEST = 16;

    /** The tokens that take few bits, by the bits that they begin; 0 for the others. */
    private final int[] quick = new int[1 << QUICK_BITS];

    /** Likewise the length and the symbol, where only the code is that short. */
    private final char[] codes = new char[1 << QUICK_BITS];

    /** See {@link #skips()}. */
    private int[] skips = new int[0];

    private final int[] ends = new int[LONGEST + 1];
    private final int[] offsets = new int[LONGEST + 1];
    private final short[] symbols;
    private final boolean ac;

    private HuffmanTable(short[] counts, short[] symbols, boolean ac) {
        this.symbols = symbols;
        this.ac = ac;
        for (int length = 1, code = 0, place = 0; length <= LONGEST; length++, code *= 2) {
            offsets[length] = place - code;
            for (int i = 0; length <= counts.length && i < counts[length - 1]; i++, code++, place++) {
                if (code >= 1 << length) {
                    throw ImageFormat.JPEG.damaged();
                } else if (length <= QUICK_BITS) {
                    enter(code, length, symbols[place]);
                }
            }
            ends[length] = code;
        }
    }

    /** Reads a table from a DHT segment. */
    static HuffmanTable read(ByteBuffer segment, boolean ac) {
        short[] counts = unsigned(segment, LONGEST);
        int total = 0;
        for (short count : counts) {
            total += count;
        }
        return new HuffmanTable(counts, unsigned(segment, total), ac);
    }

    private static short[] unsigned(ByteBuffer bytes, int count) {
        short[] values = new short[count];
        for (int i = 0; i < count; i++) {
            values[i] = (short) (bytes.get() & 255);
        }
        return values;
    }

    /** Returns the standard's example table, which webcams leave out of their frames. */
    static HuffmanTable standard(int slot, boolean ac) {
        JPEGHuffmanTable table = slot == 0
                ? (ac ? JPEGHuffmanTable.StdACLuminance : JPEGHuffmanTable.StdDCLuminance)
                : (ac ? JPEGHuffmanTable.StdACChrominance : JPEGHuffmanTable.StdDCChrominance);
        return new HuffmanTable(table.getLengths(), table.getValues(), ac);
    }

    private void enter(int code, int length, int symbol) {
        int spare = QUICK_BITS - length;
        Arrays.fill(codes, code << spare, (code + 1) << spare, (char) (length << 8 | symbol));
        int size = symbol & 15;
        for (int bits = 0; size <= spare && bits < 1 << size; bits++) {
            int first = (code << size | bits) << (spare - size);
            Arrays.fill(quick, first, first + (1 << (spare - size)), token(length, symbol, bits));
        }
    }

    private int token(int length, int symbol, int bits) {
        int size = symbol & 15;
        int run = symbol >> 4;
        int value = 2 * bits < 1 << size ? bits + 1 - (1 << size) : bits;
        return value << 16 | (ac && size == 0 && run < 15 ? run + END_OF_BLOCK : run) << 8 | (length + size);
    }

    /** Returns the token that some bits begin with, from the highest. A code that the table lacks counts as symbol 0. */
    int decode(long bits) {
        int token = quick[(int) (bits >>> (Long.SIZE - QUICK_BITS))];
        return token != 0 ? token : decodeLong(bits);
    }

    private int decodeLong(long bits) {
        int entry = codes[(int) (bits >>> (Long.SIZE - QUICK_BITS))];
        for (int length = QUICK_BITS + 1; entry == 0; length++) {
            int code = (int) (bits >>> (Long.SIZE - length));
            if (length > LONGEST) {
                entry = length << 8;
            } else if (code < ends[length]) {
                entry = length << 8 | symbols[offsets[length] + code];
            }
        }
        return token(entry >> 8, entry & 255, (int) (bits << (entry >> 8) >>> 1 >>> (63 - (entry & 15))));
    }

    /**
     * Returns, by the bits that they begin, tokens with no value that each pass over as many symbols as those bits
     * show. Less {@link #END_OF_BLOCK}, the run says how many places the block must have left; 63 if no symbol is shown.
     */
    int[] skips() {
        if (skips.length == 0) {
            skips = new int[codes.length];
            Arrays.setAll(skips, this::skip);
        }
        return skips;
    }

    private int skip(int bits) {
        int length = 0;
        int places = 0;
        while (length < QUICK_BITS && places < 32) {
            int entry = codes[bits << length & (codes.length - 1)];
            if (entry == 0 || length + (entry >> 8) > QUICK_BITS) {
                break;
            }
            int token = token(entry >> 8, entry & 255, 0);
            length += length(token);
            if (run(token) >= END_OF_BLOCK) {
                return (places + END_OF_BLOCK) << 8 | length;
            }
            places += run(token) + 1;
        }
        return ((places - 1) & 63) << 8 | length;
    }

    static int value(int token) {
        return token >> 16;
    }

    static int run(int token) {
        return token >> 8 & 255;
    }

    static int length(int token) {
        return token & 255;
    }
}
