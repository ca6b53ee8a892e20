package io.github.chessvision.desktop.internal.jpeg;

import io.github.chessvision.core.internal.files.ImageFormat;
import io.github.chessvision.core.internal.files.JpegFile.Segment;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The tables that the segments so far have defined. */
final class JpegTables {
    private static final int HUFFMAN = 0xC4;
    private static final int QUANTISATION = 0xDB;
    private static final int RESTART_INTERVAL = 0xDD;
    private static final int AC = 16;

    /** Where each coefficient of the zigzag order lies in a block that is stored column by column. */
    private static final int[] PLACES = new int[64];

    static {
        for (int diagonal = 0, k = 0; diagonal < 15; diagonal++) {
            for (int i = Math.max(0, diagonal - 7); i <= Math.min(7, diagonal); i++) {
                PLACES[k++] = diagonal % 2 == 0 ? 8 * i + diagonal - i : 8 * (diagonal - i) + i;
            }
        }
    }

    private final Map<Integer, HuffmanTable> codes = new HashMap<>();
    private final Map<Integer, int[]> steps = new HashMap<>();
    private int restartInterval;

    /** Takes what a segment defines, if anything. */
    void read(Segment segment) {
        ByteBuffer body = segment.body().duplicate();
        while (segment.marker() == HUFFMAN && body.remaining() > 16) {
            int slot = body.get();
            codes.put(slot, HuffmanTable.read(body, slot >= AC));
        }
        while (segment.marker() == QUANTISATION && body.hasRemaining()) {
            int slot = body.get();
            int[] table = new int[64];
            for (int k = 0; k < 64; k++) {
                table[k] = (slot >> 4 == 0 ? body.get() & 255 : body.getChar()) << 8 | PLACES[k];
            }
            steps.put(slot & 15, table);
        }
        if (segment.marker() == RESTART_INTERVAL) {
            restartInterval = body.getChar();
        }
    }

    HuffmanTable dc(int slot) {
        return codes.computeIfAbsent(slot, absent -> HuffmanTable.standard(slot, false));
    }

    HuffmanTable ac(int slot) {
        return codes.computeIfAbsent(AC + slot, absent -> HuffmanTable.standard(slot, true));
    }

    /** Returns the quantisation step of each coefficient in zigzag order, above a byte that holds its place in a block. */
    int[] steps(int slot, int wanted) {
        int[] table = steps.get(slot);
        if (table == null) {
            throw ImageFormat.JPEG.damaged();
        }
        // A run may lead past the wanted coefficients or the block's end, where it finds a spare place.
        int[] padded = Arrays.copyOf(table, 64 + HuffmanTable.END_OF_BLOCK + 16);
        Arrays.fill(padded, wanted, padded.length, 64);
        return padded;
    }

    /** Returns the MCUs between restart markers; 0 if there are none. */
    int restartInterval() {
        return restartInterval;
    }
}
