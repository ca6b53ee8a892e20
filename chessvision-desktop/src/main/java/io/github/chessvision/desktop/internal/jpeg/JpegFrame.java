package io.github.chessvision.desktop.internal.jpeg;

import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.files.ImageFormat;
import io.github.chessvision.core.internal.files.JpegFile.Segment;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * What a frame header says.
 *
 * @param across the blocks in the width of an MCU, the unit in which the components take turns
 * @param down the blocks in its height
 */
record JpegFrame(boolean progressive, int width, int height, int across, int down, List<Component> components) {
    private static final int PROGRESSIVE = 0xC2;
    private static final int MOST_BLOCKS = 4;

    /** A channel, with its place among them, its blocks in each MCU, and the slot of its quantisation table. */
    record Component(int index, int id, int across, int down, int table) {}

    static JpegFrame of(Segment segment) {
        ByteBuffer body = segment.body().duplicate();
        if (body.get() != 8 || segment.marker() > PROGRESSIVE) {
            throw new UnreadableInputException(
                    "a lossless, 12-bit or arithmetic-coded JPEG is not supported; save it as an ordinary one");
        }
        int height = body.getChar();
        int width = body.getChar();
        int count = body.get();
        if (count < 1 || count == 2 || count > 4) {
            throw ImageFormat.JPEG.damaged();
        }
        List<Component> components = new ArrayList<>();
        int across = 1;
        int down = 1;
        for (int i = 0; i < count; i++) {
            int id = body.get();
            int blocks = body.get() & 255;
            if (Math.min(blocks >> 4, blocks & 15) < 1 || Math.max(blocks >> 4, blocks & 15) > MOST_BLOCKS) {
                throw ImageFormat.JPEG.damaged();
            }
            // A lone component takes no turns, whatever it says.
            components.add(
                    new Component(i, id, count == 1 ? 1 : blocks >> 4, count == 1 ? 1 : blocks & 15, body.get()));
            across = Math.max(across, components.get(i).across());
            down = Math.max(down, components.get(i).down());
        }
        return new JpegFrame(segment.marker() == PROGRESSIVE, width, height, across, down, components);
    }

    /** Returns how many parts of a size cover a length. */
    static int parts(int length, int size) {
        return (length + size - 1) / size;
    }

    /** Returns the MCUs in a row. */
    int columns() {
        return parts(width, 8 * across);
    }

    /** Returns the rows of MCUs. */
    int rows() {
        return parts(height, 8 * down);
    }
}
