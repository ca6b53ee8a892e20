package io.github.chessvision.desktop.internal.jpeg;

import static io.github.chessvision.desktop.internal.jpeg.HuffmanTable.length;
import static io.github.chessvision.desktop.internal.jpeg.HuffmanTable.run;
import static io.github.chessvision.desktop.internal.jpeg.HuffmanTable.value;

import io.github.chessvision.core.internal.files.JpegFile;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The compressed data of a scan, without its stuffed bytes, and parted at its restart markers. */
final class ScanBits {
    /** More bytes than the longest block takes, so that the end need be looked for only between blocks. */
    private static final int SLACK = 320;

    /** A restart marker that is up to this far ahead of its turn shows that those before it were lost. */
    private static final int MOST_LOST = 2;

    private final ByteBuffer bytes;
    private int[] ends = new int[16];
    private int intervals;
    private int interval;
    private long position;
    private long end;

    /** Keeps no more than so many restart intervals. */
    ScanBits(ByteBuffer stuffed, int mostIntervals) {
        byte[] plain = new byte[stuffed.limit() + SLACK];
        int length = 0;
        for (int at = 0; at < stuffed.limit(); ) {
            int escape = JpegFile.nextEscape(stuffed, at);
            stuffed.get(at, plain, length, escape - at);
            length += escape - at;
            int code = escape + 1 < stuffed.limit() ? stuffed.get(escape + 1) & 255 : 0xFF;
            at = escape + (code == 0xFF ? 1 : 2);
            if (code == 0) {
                plain[length++] = -1;
            } else if (JpegFile.isRestart(code) && intervals < mostIntervals) {
                int lost = (code - intervals) & 7;
                for (int i = 0; i <= (lost <= MOST_LOST ? lost : 0); i++) {
                    endInterval(length);
                }
            }
        }
        endInterval(length);
        bytes = ByteBuffer.wrap(plain);
        end = 8L * ends[0];
    }

    private void endInterval(int length) {
        ends = intervals < ends.length ? ends : Arrays.copyOf(ends, 2 * intervals);
        ends[intervals++] = length;
    }

    /** Goes to the next restart interval; past the last, to an empty one. */
    void restart() {
        position = end;
        end = ++interval < intervals ? 8L * ends[interval] : end;
    }

    /** Returns whether more was read than the interval holds. No block may be begun then. */
    boolean isOverrun() {
        return position > end;
    }

    private long peek() {
        return bytes.getLong((int) (position >>> 3)) << (position & 7);
    }

    /** Returns the next few bits as a number. */
    int take(int count) {
        int value = (int) (peek() >>> 1 >>> (63 - count));
        position += count;
        return value;
    }

    /** Returns the next token. */
    int next(HuffmanTable table) {
        int token = table.decode(peek());
        position += length(token);
        return token;
    }

    /**
     * Reads a sequential block's AC coefficients into zeros, multiplied by their steps, and passes over those from a
     * place in the zigzag order on. Most of a large photo's time is spent here, so the bits are kept in a register and
     * topped up without a branch.
     *
     * @return a bit for each place in the block that was written
     */
    long readAc(HuffmanTable table, int[] steps, int[] block, int unwanted) {
        ByteBuffer source = bytes;
        int next = (int) (position >>> 3) + 7;
        int count = 56 - (int) (position & 7);
        long bits = peek();
        long written = 0;
        int k = 1;
        while (k < unwanted) {
            int token = table.decode(bits);
            count -= length(token);
            bits = bits << token | source.getLong(next) >>> count;
            next += (63 - count) >>> 3;
            count |= 56;
            k += run(token);
            int step = steps[k++];
            block[step & 127] = value(token) * (step >> 8);
            written |= 1L << step;
        }
        if (k < 64) {
            int[] skips = table.skips();
            do {
                int token = skips[(int) (bits >>> (Long.SIZE - HuffmanTable.QUICK_BITS))];
                if (k + (run(token) & 63) > 63) {
                    token = table.decode(bits);
                }
                count -= length(token);
                bits = bits << token | source.getLong(next) >>> count;
                next += (63 - count) >>> 3;
                count |= 56;
                k += run(token) + 1;
            } while (k < 64);
        }
        position = 8L * next - count;
        return written;
    }
}
