package io.github.chessvision.desktop.internal.jpeg;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.internal.files.ImageFormat;
import io.github.chessvision.core.internal.files.JpegFile;
import io.github.chessvision.core.internal.files.JpegFile.Segment;
import io.github.chessvision.core.internal.files.UprightRows;
import io.github.chessvision.desktop.internal.jpeg.JpegFrame.Component;
import java.nio.BufferUnderflowException;
import java.util.Arrays;

/**
 * Decodes one JPEG, a row of MCUs at a time. Corrupt data is shown as a viewer would show it, but a file with no end
 * marker must have all its data, or it is taken for one that was cut short.
 */
public final class JpegDecoder {
    /** Encoders write about ten. Each takes a pass over the picture, for as little as a few bytes of the file. */
    private static final int MOST_SCANS = 100;

    private final JpegFile file;
    private final JpegFrame frame;
    private final JpegTables tables = new JpegTables();
    private final Plane[] planes;
    private final int[][] steps;
    private final int[] block = new int[128];
    private final JpegColours colours;
    private final UprightRows picture;
    private final int height;
    private final int bandHeight;

    private JpegDecoder(JpegFile file, JpegFrame frame, int reduction, long orientation) {
        this.file = file;
        this.frame = frame;
        planes = new Plane[frame.components().size()];
        for (Component component : frame.components()) {
            planes[component.index()] = new Plane(frame, component, 8 / reduction);
        }
        steps = new int[planes.length][0];
        int width = JpegFrame.parts(frame.width(), reduction);
        height = JpegFrame.parts(frame.height(), reduction);
        bandHeight = 8 / reduction * frame.down();
        colours = new JpegColours(file, frame, width);
        picture = new UprightRows(width, height, orientation);
    }

    /** Returns a file's picture upright, and smaller by a factor of 1, 2, 4 or 8. */
    public static Pixels decode(JpegFile file, int reduction, long orientation) {
        try {
            int frame = 0;
            while (!file.segments().get(frame).isFrame()) {
                frame++;
            }
            JpegDecoder decoder =
                    new JpegDecoder(file, JpegFrame.of(file.segments().get(frame)), reduction, orientation);
            if (file.oneScan()) {
                decoder.decodeOneScan();
            } else {
                decoder.decodeScans();
            }
            return decoder.picture.pixels();
        } catch (IndexOutOfBoundsException | BufferUnderflowException e) {
            throw ImageFormat.JPEG.damaged();
        }
    }

    private void decodeOneScan() {
        for (Segment segment : file.segments()) {
            tables.read(segment);
        }
        Scan scan = begin(file.segments().get(file.segments().size() - 1));
        Scan.BlockReader reader = (channel, column, row) -> {
            int index = channel.component.index();
            Plane plane = planes[index];
            plane.put(block, scan.readWhole(channel, steps[index], block, plane.coefficients()), column, row);
        };
        for (int band = 0; band < frame.rows(); band++) {
            scan.readRow(band, reader);
            requireWhole(!scan.isOverrun());
            finish(band);
        }
    }

    private Scan begin(Segment segment) {
        Scan scan = new Scan(segment, frame, tables);
        for (Scan.Channel channel : scan.channels()) {
            int index = channel.component.index();
            // A later table in the same slot is for the components that are still to come.
            if (steps[index].length == 0) {
                steps[index] = tables.steps(channel.component.table(), planes[index].coefficients());
            }
        }
        return scan;
    }

    private void requireWhole(boolean whole) {
        if (!whole && !file.closed()) {
            throw ImageFormat.JPEG.truncated();
        }
    }

    private void decodeScans() {
        short[][][] coefficients = new short[planes.length][][];
        for (Component component : frame.components()) {
            coefficients[component.index()] =
                    new short[frame.rows() * component.down()][64 * frame.columns() * component.across()];
        }
        long[] completed = new long[planes.length];
        int scans = 0;
        for (Segment segment : file.segments()) {
            tables.read(segment);
            if (segment.marker() == JpegFile.START_OF_SCAN) {
                if (++scans > MOST_SCANS) {
                    throw ImageFormat.JPEG.damaged();
                }
                Scan scan = begin(segment);
                Scan.BlockReader reader = (channel, column, row) ->
                        scan.readPart(channel, coefficients[channel.component.index()][row], 64 * column);
                for (int row = 0; row < scan.rows(); row++) {
                    scan.readRow(row, reader);
                }
                requireWhole(!scan.isOverrun());
                scan.channels().forEach(channel -> completed[channel.component.index()] |= scan.completed());
            }
        }
        requireWhole(Arrays.stream(completed).allMatch(bits -> bits == -1));
        for (int band = 0; band < frame.rows(); band++) {
            for (Component component : frame.components()) {
                for (int row = band * component.down(); row < (band + 1) * component.down(); row++) {
                    transform(coefficients[component.index()][row], component.index(), row);
                }
            }
            finish(band);
        }
    }

    private void transform(short[] blocks, int index, int row) {
        int[] table = steps[index];
        for (int at = 0; at < blocks.length; at += 64) {
            long written = 0;
            for (int k = 0, end = planes[index].coefficients(); k < end; k++) {
                block[table[k] & 63] = blocks[at + k] * (table[k] >> 8);
                written |= (long) Math.min(1, blocks[at + k] & 0xFFFF) << table[k];
            }
            planes[index].put(block, written, at / 64, row);
        }
    }

    /** Writes the picture's rows as far as a row of MCUs settles them: its last pixels also draw on the next. */
    private void finish(int band) {
        int end = band == frame.rows() - 1 ? height : band * bandHeight;
        for (int y = Math.max(0, band - 1) * bandHeight; y < end; y++) {
            picture.put(y, colours.row(planes, y), 0);
        }
    }
}
