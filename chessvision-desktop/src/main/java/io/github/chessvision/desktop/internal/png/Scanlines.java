package io.github.chessvision.desktop.internal.png;

import io.github.chessvision.core.internal.files.ImageFormat;
import java.util.Arrays;

/** The rows of a PNG, or of one pass of an interlaced one, with their filters undone. */
final class Scanlines {
    /** Where a row's samples begin. The zeros before them stand for the pixel to the left of the first. */
    static final int START = 8;

    /** So many bytes are worked out one by one before a flat stretch is looked for again. */
    private static final int STRETCH = 48;

    private static final int NONE = 0;
    private static final int SUB = 1;
    private static final int UP = 2;
    private static final int AVERAGE = 3;
    private static final int PAETH = 4;

    private final Inflation stream;

    /** The bytes to a pixel, or 1 if it takes less. */
    private final int step;

    private final byte[] zeros;
    private byte[] row;
    private byte[] above;

    Scanlines(Inflation stream, int width, int bitsAPixel) {
        this.stream = stream;
        step = Math.max(1, bitsAPixel / Byte.SIZE);
        zeros = new byte[START + (width * bitsAPixel + 7) / Byte.SIZE];
        row = zeros.clone();
        above = zeros.clone();
    }

    /** Returns the next row, which is good until the one after next is asked for. */
    byte[] next() {
        byte[] spare = above;
        above = row;
        row = spare;
        stream.read(row, START - 1);
        int filter = row[START - 1];
        row[START - 1] = 0;
        if (filter < NONE || filter > PAETH) {
            throw ImageFormat.PNG.damaged();
        }
        for (int at = START; filter != NONE && at < row.length; ) {
            at += copyFlat(filter, at);
            int end = Math.min(row.length, at + STRETCH);
            switch (filter) {
                case SUB -> addLeft(row, at, end, step);
                case UP -> addAbove(row, above, at, end);
                case AVERAGE -> addAverage(row, above, at, end, step);
                default -> addPaeth(row, above, at, end, step);
            }
            at = end;
        }
        return row;
    }

    /** Returns how many bytes of the latest row, from a place on, are as in the row above. */
    int unchangedFrom(int at) {
        return alike(row, above, at);
    }

    private static int alike(byte[] one, byte[] other, int from) {
        int count = Arrays.mismatch(one, from, one.length, other, from, other.length);
        return count < 0 ? one.length - from : count;
    }

    /** Where the residuals are zero, most predictors only copy. Does so, and returns for how many bytes. */
    private int copyFlat(int filter, int at) {
        if (row[at] != 0 || filter == AVERAGE) {
            return 0;
        }
        // Paeth's predictor picks the byte above wherever the byte to the left equals the one above that.
        if (filter == PAETH && !Arrays.equals(row, at - step, at, above, at - step, at)) {
            return 0;
        }
        int count = alike(row, zeros, at);
        if (filter == SUB) {
            Inflation.repeat(row, at, step, count);
        } else {
            System.arraycopy(above, at, row, at, count);
        }
        return count;
    }

    private static void addLeft(byte[] row, int from, int end, int step) {
        for (int at = from; at < end; at++) {
            row[at] += row[at - step];
        }
    }

    private static void addAbove(byte[] row, byte[] above, int from, int end) {
        for (int at = from; at < end; at++) {
            row[at] += above[at];
        }
    }

    private static void addAverage(byte[] row, byte[] above, int from, int end, int step) {
        for (int at = from; at < end; at++) {
            row[at] += (byte) (((row[at - step] & 255) + (above[at] & 255)) >> 1);
        }
    }

    /** Chooses by masks, since branches on a photo's noise cannot be predicted. */
    private static void addPaeth(byte[] row, byte[] above, int from, int end, int step) {
        for (int at = from; at < end; at++) {
            int left = row[at - step] & 255;
            int up = above[at] & 255;
            int corner = above[at - step] & 255;
            int low = Math.min(left, up);
            int high = left + up - low;
            int pivot = 3 * corner - left - up;
            int lowOrCorner = low + ((corner - low) & (pivot - high) >> 31);
            row[at] += (byte) (high + ((lowOrCorner - high) & (low - pivot) >> 31));
        }
    }
}
