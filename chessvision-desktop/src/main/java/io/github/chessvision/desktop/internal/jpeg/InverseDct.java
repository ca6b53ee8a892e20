package io.github.chessvision.desktop.internal.jpeg;

/**
 * Turns blocks of coefficients into 8, 4, 2 or 1 samples a side; a smaller size gives the means of the full one's. The
 * multipliers are sums of cosines in 13 bits, and each pass is rounded where libjpeg rounds it, since the nets learnt
 * from its pixels.
 */
final class InverseDct {
    private static final int BITS = 13;

    /** The first pass keeps two bits more than it needs; the second drops them, and the transform's factor of 8. */
    private static final int FIRST_SHIFT = BITS - 2;

    private static final int SECOND_SHIFT = BITS + 2 + 3;

    private static final int[] ZEROS = new int[64];

    /** The sample for the low 10 bits of each result, which is centred on 0 and may overshoot. */
    private static final byte[] SAMPLES = new byte[1024];

    static {
        for (int result = -512; result < 512; result++) {
            SAMPLES[result & 1023] = (byte) Math.max(0, Math.min(255, result + 128));
        }
    }

    /** Stands for the row in the first pass, whose results go to {@link #between}. */
    private static final byte[] NO_ROW = {};

    private final int size;
    private final int[] between = new int[64];

    InverseDct(int size) {
        this.size = size;
    }

    /**
     * Writes a block's samples, and clears all of the block but its mean.
     *
     * @param block the coefficients, column by column
     * @param written a bit for each that may be other than 0
     */
    void transform(int[] block, long written, byte[][] rows, int top, int left) {
        if (written >>> 1 == 0) {
            byte level = SAMPLES[(block[0] + 4) >> 3 & 1023];
            for (int y = top; y < top + size; y++) {
                fill(rows[y], left, level);
            }
            return;
        }
        int columns = 8 - Long.numberOfLeadingZeros(written) / 8;
        if (size == 8) {
            full(block, columns, rows, top, left);
        } else if (size == 4) {
            half(block, columns, rows, top, left);
        } else {
            quarter(block, rows, top, left);
        }
        System.arraycopy(ZEROS, 0, block, 0, 64);
    }

    /** A loop would take longer to set up than to run. */
    private void fill(byte[] row, int left, byte level) {
        row[left] = level;
        row[left + size - 1] = level;
        if (size > 2) {
            row[left + 1] = level;
            row[left + 2] = level;
        }
        if (size > 4) {
            row[left + 3] = level;
            row[left + 4] = level;
            row[left + 5] = level;
            row[left + 6] = level;
        }
    }

    private void full(int[] block, int columns, byte[][] rows, int top, int left) {
        System.arraycopy(ZEROS, 0, between, 0, 64);
        for (int x = 0; x < columns; x++) {
            eight(block, 8 * x, NO_ROW, x, 8, FIRST_SHIFT);
        }
        for (int y = 0; y < 8; y++) {
            eight(between, 8 * y, rows[top + y], left, 1, SECOND_SHIFT);
        }
    }

    private void half(int[] block, int columns, byte[][] rows, int top, int left) {
        System.arraycopy(ZEROS, 0, between, 0, 32);
        for (int x = 0; x < columns; x++) {
            four(block, 8 * x, NO_ROW, x, 8, FIRST_SHIFT + 1);
        }
        for (int y = 0; y < 4; y++) {
            four(between, 8 * y, rows[top + y], left, 1, SECOND_SHIFT + 1);
        }
    }

    /** An even frequency's mean over each half of a block is 0, and those above the third are left out. */
    private void quarter(int[] block, byte[][] rows, int top, int left) {
        two(block, 0, NO_ROW, 0, 8, FIRST_SHIFT + 2);
        two(block, 8, NO_ROW, 1, 8, FIRST_SHIFT + 2);
        two(block, 24, NO_ROW, 3, 8, FIRST_SHIFT + 2);
        two(between, 0, rows[top], left, 1, SECOND_SHIFT + 2);
        two(between, 8, rows[top + 1], left, 1, SECOND_SHIFT + 2);
    }

    /** The factorisation of Loeffler, Ligtenberg and Moschytz, with 12 multiplications. */
    private void eight(int[] in, int at, byte[] out, int to, int step, int shift) {
        int f7 = in[at + 7];
        int f5 = in[at + 5];
        int f3 = in[at + 3];
        int f1 = in[at + 1];
        int rotated = 9633 * (f1 + f3 + f5 + f7);
        int of37 = rotated - 16069 * (f3 + f7);
        int of15 = rotated - 3196 * (f1 + f5);
        int of17 = 7373 * (f1 + f7);
        int of35 = 20995 * (f3 + f5);

        int f2 = in[at + 2];
        int f6 = in[at + 6];
        int mean = (in[at] << BITS) + (1 << (shift - 1));
        int f4 = in[at + 4] << BITS;
        int outer = 10703 * f2 + 4433 * f6;
        int inner = 4433 * f2 - 10704 * f6;

        pair(mean + f4 + outer, 12299 * f1 - of17 + of15, out, to, to + 7 * step, shift);
        pair(mean - f4 + inner, 25172 * f3 - of35 + of37, out, to + step, to + 6 * step, shift);
        pair(mean - f4 - inner, 16819 * f5 - of35 + of15, out, to + 2 * step, to + 5 * step, shift);
        pair(mean + f4 - outer, 2446 * f7 - of17 + of37, out, to + 3 * step, to + 4 * step, shift);
    }

    private void four(int[] in, int at, byte[] out, int to, int step, int shift) {
        int f7 = in[at + 7];
        int f5 = in[at + 5];
        int f3 = in[at + 3];
        int f1 = in[at + 1];
        int mean = (in[at] << (BITS + 1)) + (1 << (shift - 1));
        int even = 15137 * in[at + 2] - 6270 * in[at + 6];
        pair(mean + even, 20995 * f1 + 7373 * f3 - 4926 * f5 - 4176 * f7, out, to, to + 3 * step, shift);
        pair(mean - even, 8697 * f1 - 17799 * f3 + 11893 * f5 - 1730 * f7, out, to + step, to + 2 * step, shift);
    }

    private void two(int[] in, int at, byte[] out, int to, int step, int shift) {
        int odd = 29692 * in[at + 1] - 10426 * in[at + 3];
        pair((in[at] << (BITS + 2)) + (1 << (shift - 1)), odd, out, to, to + step, shift);
    }

    /** Samples that mirror each other have the same even frequencies, and opposite odd ones. */
    private void pair(int even, int odd, byte[] out, int first, int last, int shift) {
        if (shift < SECOND_SHIFT) {
            between[first] = (even + odd) >> shift;
            between[last] = (even - odd) >> shift;
        } else {
            out[first] = SAMPLES[(even + odd) >> shift & 1023];
            out[last] = SAMPLES[(even - odd) >> shift & 1023];
        }
    }
}
