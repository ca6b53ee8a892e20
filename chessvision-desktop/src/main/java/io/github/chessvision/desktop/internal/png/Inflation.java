package io.github.chessvision.desktop.internal.png;

import io.github.chessvision.core.internal.files.ImageFormat;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Reads a zlib stream (RFC 1950 and 1951). A screenshot's is nearly all long repeats, which the JDK's
 * {@code Inflater} copies byte by byte: it takes 37 ms for a 4K screen. Damage throws {@code UnreadableInputException}
 * or, where it leads beyond the data, {@link IndexOutOfBoundsException}.
 */
final class Inflation {
    /** So many bytes must follow the stream, since it is read eight at a time. */
    static final int SLACK = Long.BYTES;

    private static final int WINDOW = 1 << 15;
    private static final int FULL = 4 * WINDOW;
    private static final int LONGEST_MATCH = 258;
    private static final int END_OF_BLOCK = 256;

    /** A peek gives 57 bits, and a code takes up to 15. */
    private static final int SPARE_BITS = 57 - 15;

    private static final int[] LENGTH_ORDER = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};
    private static final PrefixCode FIXED_LITERALS = new PrefixCode(fixed(144, 8, 112, 9, 24, 7, 8, 8));
    private static final PrefixCode FIXED_DISTANCES = new PrefixCode(fixed(30, 5));

    private final ByteBuffer stream;
    private final byte[] window = new byte[FULL + LONGEST_MATCH];
    private long position;
    private int written;
    private int given;
    private boolean lastBlock;
    private boolean inCodedBlock;
    private int storedBytes;
    private PrefixCode literals = FIXED_LITERALS;
    private PrefixCode distances = FIXED_DISTANCES;

    Inflation(ByteBuffer stream) {
        this.stream = stream.order(ByteOrder.LITTLE_ENDIAN);
        if ((take(16) & 0x200F) != 8) {
            throw ImageFormat.PNG.damaged();
        }
    }

    /** Returns the code lengths that pairs of a count and a length give. */
    private static byte[] fixed(int... runs) {
        byte[] lengths = new byte[288];
        for (int i = 0, at = 0; i < runs.length; at += runs[i], i += 2) {
            Arrays.fill(lengths, at, at + runs[i], (byte) runs[i + 1]);
        }
        return lengths;
    }

    /** Fills an array from a place to its end. */
    void read(byte[] bytes, int from) {
        for (int at = from; at < bytes.length; ) {
            if (given == written) {
                inflate();
            }
            int count = Math.min(bytes.length - at, written - given);
            System.arraycopy(window, given, bytes, at, count);
            given += count;
            at += count;
        }
    }

    private void inflate() {
        if (written >= FULL) {
            System.arraycopy(window, written - WINDOW, window, 0, WINDOW);
            written = WINDOW;
            given = WINDOW;
        }
        if (inCodedBlock) {
            decode();
        } else if (storedBytes > 0) {
            int count = Math.min(storedBytes, FULL - written);
            stream.get((int) (position >>> 3), window, written, count);
            position += 8L * count;
            written += count;
            storedBytes -= count;
        } else {
            beginBlock();
        }
    }

    private long peek(long bit) {
        return stream.getLong((int) (bit >>> 3)) >>> (bit & 7);
    }

    private int take(int count) {
        int value = (int) peek(position) & ((1 << count) - 1);
        position += count;
        return value;
    }

    private void beginBlock() {
        int kind = lastBlock ? -1 : take(3);
        lastBlock = (kind & 1) != 0;
        inCodedBlock = kind > 1;
        switch (kind >> 1) {
            case 0 -> {
                position = (position + 7) & ~7;
                storedBytes = take(16);
                if (storedBytes + take(16) != 0xFFFF) {
                    throw ImageFormat.PNG.damaged();
                }
            }
            case 1 -> {
                literals = FIXED_LITERALS;
                distances = FIXED_DISTANCES;
            }
            case 2 -> readCodes();
            default -> throw ImageFormat.PNG.damaged();
        }
    }

    private void readCodes() {
        int literalCount = take(5) + 257;
        byte[] lengths = new byte[literalCount + take(5) + 1];
        byte[] lengthsOfLengths = new byte[LENGTH_ORDER.length];
        for (int i = 0, count = take(4) + 4; i < count; i++) {
            lengthsOfLengths[LENGTH_ORDER[i]] = (byte) take(3);
        }
        PrefixCode code = new PrefixCode(lengthsOfLengths);
        for (int at = 0; at < lengths.length; ) {
            int entry = code.decode(peek(position));
            position += entry & 255;
            int symbol = entry >> 8;
            int repeats = symbol < 16 ? 1 : symbol == 18 ? 11 + take(7) : 3 + take(symbol - 14);
            Arrays.fill(lengths, at, at + repeats, symbol < 16 ? (byte) symbol : symbol == 16 ? lengths[at - 1] : 0);
            at += repeats;
        }
        literals = new PrefixCode(Arrays.copyOf(lengths, literalCount));
        distances = new PrefixCode(Arrays.copyOfRange(lengths, literalCount, lengths.length));
    }

    /** Decodes until the window is full or the block ends. */
    private void decode() {
        byte[] out = window;
        int at = written;
        long bit = position;
        long bits = 0;
        for (int used = Long.SIZE; at < FULL; ) {
            if (used > SPARE_BITS) {
                bits = peek(bit);
                used = 0;
            }
            int entry = literals.decode(bits >>> used);
            int start = used;
            used += entry & 255;
            int symbol = entry >> 8;
            if (symbol < END_OF_BLOCK) {
                out[at++] = (byte) symbol;
            } else if (symbol == END_OF_BLOCK) {
                bit += used - start;
                inCodedBlock = false;
                break;
            } else {
                bit += used - start;
                bits = peek(bit);
                start = 0;
                used = 0;
                int length = LONGEST_MATCH;
                if (symbol != 285) {
                    int extra = Math.max(0, (symbol - 261) >> 2);
                    length = 3 + ((symbol - 257 - 4 * extra) << extra) + ((int) (bits >>> used) & ((1 << extra) - 1));
                    used += extra;
                }
                entry = distances.decode(bits >>> used);
                used += entry & 255;
                int extra = Math.max(0, (entry >> 9) - 1);
                int distance = 1 + (((entry >> 8) - 2 * extra) << extra) + ((int) (bits >>> used) & ((1 << extra) - 1));
                used += extra;
                repeat(out, at, distance, length);
                at += length;
            }
            bit += used - start;
        }
        written = at;
        position = bit;
    }

    /** Writes at a place what lies so far before it, over and over if that is less than the length. */
    static void repeat(byte[] bytes, int at, int distance, int length) {
        int from = at - distance;
        if (distance == 1) {
            Arrays.fill(bytes, at, at + length, bytes[from]);
            return;
        }
        for (int done = 0; done < length; ) {
            int count = Math.min(length - done, distance + done);
            System.arraycopy(bytes, from, bytes, at + done, count);
            done += count;
        }
    }
}
