package io.github.chessvision.desktop.internal.jpeg;

import static io.github.chessvision.desktop.internal.jpeg.HuffmanTable.END_OF_BLOCK;
import static io.github.chessvision.desktop.internal.jpeg.HuffmanTable.run;
import static io.github.chessvision.desktop.internal.jpeg.HuffmanTable.value;

import io.github.chessvision.core.internal.files.ImageFormat;
import io.github.chessvision.core.internal.files.JpegFile.Segment;
import io.github.chessvision.desktop.internal.jpeg.JpegFrame.Component;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** One pass over the blocks of some components: all their coefficients, or in a progressive file some bits of some. */
final class Scan {
    /** A component in this scan. */
    static final class Channel {
        final Component component;
        private final HuffmanTable dc;
        private final HuffmanTable ac;
        private int predicted;

        Channel(Component component, HuffmanTable dc, HuffmanTable ac) {
            this.component = component;
            this.dc = dc;
            this.ac = ac;
        }
    }

    /** Reads a block, given its column and row among those of its component. */
    interface BlockReader {
        void read(Channel channel, int column, int row);
    }

    private final List<Channel> channels = new ArrayList<>();

    /** The coefficients from the first to the last, in zigzag order, get their bits down to this one. */
    private final int first;

    private final int last;
    private final int lowestBit;
    private final boolean refining;
    private final boolean progressive;
    private final int columns;
    private final int rows;
    private final int restartInterval;
    private final ScanBits bits;
    private int untilRestart;
    private int emptyBlocks;
    private boolean overrun;

    Scan(Segment segment, JpegFrame frame, JpegTables tables) {
        ByteBuffer body = segment.body().duplicate();
        List<Component> unused = new ArrayList<>(frame.components());
        for (int count = body.get(); count > 0; count--) {
            int id = body.get();
            int slots = body.get() & 255;
            int place = 0;
            while (unused.get(place).id() != id) {
                place++;
            }
            channels.add(new Channel(unused.remove(place), tables.dc(slots >> 4), tables.ac(slots & 15)));
        }
        // Some phones leave these fields at zero in a sequential file.
        progressive = frame.progressive();
        first = progressive ? body.get() & 255 : 0;
        last = progressive ? body.get() & 255 : 63;
        int approximation = progressive ? body.get() & 255 : 0;
        lowestBit = approximation & 15;
        refining = approximation >> 4 != 0;
        if (first > last || last > 63 || (progressive && (first == 0 ? last > 0 : channels.size() > 1))) {
            throw ImageFormat.JPEG.damaged();
        }
        Component lone = channels.get(0).component;
        boolean interleaved = channels.size() > 1;
        columns = interleaved ? frame.columns() : JpegFrame.parts(frame.width() * lone.across(), 8 * frame.across());
        rows = interleaved ? frame.rows() : JpegFrame.parts(frame.height() * lone.down(), 8 * frame.down());
        restartInterval = tables.restartInterval();
        untilRestart = restartInterval;
        bits = new ScanBits(segment.data(), restartInterval == 0 ? 0 : columns * rows / restartInterval);
    }

    List<Channel> channels() {
        return channels;
    }

    int rows() {
        return rows;
    }

    /** Returns a bit for each coefficient whose last bit is in this scan. */
    long completed() {
        return lowestBit > 0 ? 0 : -1L >>> (63 - last) & -1L << first;
    }

    /** Returns whether the data ended before the blocks that have been read. */
    boolean isOverrun() {
        return overrun || bits.isOverrun();
    }

    /** Passes on the blocks of the next row of MCUs, in the order of the data. */
    void readRow(int row, BlockReader reader) {
        Channel[] turns = channels.toArray(new Channel[0]);
        for (int column = 0; column < columns; column++) {
            if (restartInterval > 0 && untilRestart-- == 0) {
                restart();
            }
            for (Channel channel : turns) {
                int across = turns.length > 1 ? channel.component.across() : 1;
                int down = turns.length > 1 ? channel.component.down() : 1;
                for (int y = row * down; y < (row + 1) * down; y++) {
                    for (int x = column * across; x < (column + 1) * across; x++) {
                        reader.read(channel, x, y);
                    }
                }
            }
        }
    }

    private void restart() {
        overrun = isOverrun();
        bits.restart();
        untilRestart = restartInterval - 1;
        emptyBlocks = 0;
        for (Channel channel : channels) {
            channel.predicted = 0;
        }
    }

    /** Reads a whole block as {@link ScanBits#readAc} does, and its mean. Where data is missing it is grey. */
    long readWhole(Channel channel, int[] steps, int[] block, int unwanted) {
        if (bits.isOverrun()) {
            block[0] = 0;
            return 0;
        }
        channel.predicted += value(bits.next(channel.dc));
        block[0] = channel.predicted * (steps[0] >> 8);
        return bits.readAc(channel.ac, steps, block, unwanted);
    }

    /** Adds this scan's part of a block to its coefficients, which lie in zigzag order from a place on. */
    void readPart(Channel channel, short[] block, int at) {
        if (bits.isOverrun()) {
            return;
        }
        if (first == 0 && refining) {
            block[at] |= (short) (bits.take(1) << lowestBit);
        } else if (first == 0) {
            channel.predicted += value(bits.next(channel.dc));
            block[at] = (short) (channel.predicted << lowestBit);
        }
        if (last > 0 && refining) {
            refine(channel.ac, block, at + first, at + last);
        } else if (last > 0) {
            readBand(channel.ac, block, at + Math.max(1, first), at + last);
        }
    }

    private void readBand(HuffmanTable table, short[] block, int from, int to) {
        for (int k = from; k <= to && emptyBlocks == 0; k++) {
            int token = bits.next(table);
            k += run(token);
            if (run(token) >= END_OF_BLOCK) {
                readEmptyBlocks(token);
            } else if (k <= to) {
                block[k] = (short) (value(token) << lowestBit);
            }
        }
        emptyBlocks = Math.max(0, emptyBlocks - 1);
    }

    /** Notes how many blocks, this one included, have no further new coefficient. */
    private void readEmptyBlocks(int token) {
        int size = progressive ? run(token) - END_OF_BLOCK : 0;
        emptyBlocks = (1 << size) + bits.take(size);
    }

    private void refine(HuffmanTable table, short[] block, int from, int to) {
        int k = from;
        while (k <= to && emptyBlocks == 0) {
            int token = bits.next(table);
            if (run(token) >= END_OF_BLOCK) {
                readEmptyBlocks(token);
            } else {
                k = correct(block, k, to, run(token));
                if (k <= to) {
                    block[k++] = (short) (value(token) << lowestBit);
                }
            }
        }
        if (emptyBlocks > 0) {
            correct(block, k, to, END_OF_BLOCK);
            emptyBlocks--;
        }
    }

    /** Gives one more bit to each coefficient that has some, past so many zeros, and returns the next zero's place. */
    private int correct(short[] block, int from, int to, int zeros) {
        int k = from;
        for (int left = zeros; k <= to; k++) {
            if (block[k] != 0) {
                block[k] += (short) ((bits.take(1) * Integer.signum(block[k])) << lowestBit);
            } else if (left-- == 0) {
                break;
            }
        }
        return k;
    }
}
