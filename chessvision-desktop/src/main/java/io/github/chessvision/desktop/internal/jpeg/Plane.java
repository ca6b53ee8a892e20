package io.github.chessvision.desktop.internal.jpeg;

import io.github.chessvision.core.internal.files.ImageFormat;

/** The samples of one component in the latest rows of MCUs, and their enlargement to the picture's size. */
final class Plane {
    /** A row of MCUs is enlarged with the rows above and below it. */
    private static final int BANDS = 3;

    /** At a quarter of the size, higher frequencies than these add little but aliasing, and take half of the time. */
    private static final int QUARTER_COEFFICIENTS = 10;

    private final InverseDct dct;
    private final int size;
    private final byte[][] rows;

    /** The samples that lie within the picture. */
    private final int width;

    private final int height;

    /** Pixels to a sample. */
    private final int across;

    private final int down;
    private final boolean interpolated;
    private final byte[] line;

    /** Holds a component of a picture whose finest blocks are decoded to so many pixels a side. */
    Plane(JpegFrame frame, JpegFrame.Component component, int pixels) {
        int mcuWidth = frame.across() * pixels;
        int mcuHeight = frame.down() * pixels;
        int side = pixels;
        // A coarse component is better decoded at a larger size than enlarged afterwards.
        while (side < 8
                && mcuWidth % (2 * side * component.across()) == 0
                && mcuHeight % (2 * side * component.down()) == 0) {
            side *= 2;
        }
        size = side;
        int bandHeight = size * component.down();
        if (mcuWidth % (size * component.across()) != 0 || mcuHeight % bandHeight != 0) {
            throw ImageFormat.JPEG.damaged();
        }
        across = mcuWidth / (size * component.across());
        down = mcuHeight / bandHeight;
        width = JpegFrame.parts(frame.width() * pixels, 8 * across);
        height = JpegFrame.parts(frame.height() * pixels, 8 * down);
        interpolated = pixels > 1 && across <= 2 && down <= 2 && (across == 1 || width > 2);
        dct = new InverseDct(size);
        rows = new byte[2 * Integer.highestOneBit(BANDS * bandHeight)][frame.columns() * component.across() * size];
        line = new byte[width * across];
    }

    /** Returns how many of a block's coefficients, in zigzag order, count at this size. */
    int coefficients() {
        return size == 1 ? 1 : size == 2 ? QUARTER_COEFFICIENTS : 64;
    }

    /** Takes the block in a column and a row, as {@link InverseDct#transform} does. */
    void put(int[] block, long written, int column, int row) {
        dct.transform(block, written, rows, row * size & (rows.length - 1), column * size);
    }

    /** Returns the component's value at each pixel of a row of the picture; good until the next call. */
    byte[] line(int y) {
        byte[] near = rows[y / down % rows.length];
        if (across == 1 && down == 1) {
            return near;
        } else if (!interpolated) {
            for (int x = 0; x < line.length; x++) {
                line[x] = near[x / across];
            }
        } else if (down == 1) {
            widen(near, near, 4, 8);
        } else {
            byte[] far = rows[Math.max(0, Math.min(height - 1, y / 2 + 2 * (y % 2) - 1)) % rows.length];
            if (across == 2) {
                widen(near, far, 8, 7);
            } else {
                for (int x = 0; x < width; x++) {
                    line[x] = (byte) ((mixed(near, far, x) + 1 + y % 2) >> 2);
                }
            }
        }
        return line;
    }

    /** A pixel lies a quarter of the way from the nearest sample to the next. */
    private static int mixed(byte[] near, byte[] far, int x) {
        return 3 * (near[x] & 255) + (far[x] & 255);
    }

    /** Mixes two rows, and then along the row. Neighbours are rounded opposite ways, so that no bias is left. */
    private void widen(byte[] near, byte[] far, int leftRounding, int rightRounding) {
        byte[] wide = line;
        int last = mixed(near, far, 0);
        wide[0] = (byte) ((4 * last + leftRounding) >> 4);
        for (int x = 1; x < width; x++) {
            int sample = mixed(near, far, x);
            wide[2 * x - 1] = (byte) ((3 * last + sample + rightRounding) >> 4);
            wide[2 * x] = (byte) ((3 * sample + last + leftRounding) >> 4);
            last = sample;
        }
        wide[2 * width - 1] = (byte) ((4 * last + rightRounding) >> 4);
    }
}
