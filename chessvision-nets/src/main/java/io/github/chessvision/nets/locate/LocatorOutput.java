package io.github.chessvision.nets.locate;

import io.github.chessvision.nets.internal.Logits;

/**
 * The locator net's output. It has a position for each 8 x 8 pixels, and four channels for each map, which hold that
 * position's 2 x 2 cells.
 */
public final class LocatorOutput {
    /** Pixels to a cell of a map, unless a descriptor gives another stride than 8. */
    public static final int CELL = 4;

    /** The map of the 49 points where four squares meet. */
    public static final int INNER = 0;

    /** The map of the 32 lattice points on a board's edge. */
    public static final int EDGE = 1;

    /** The map of boards' areas. */
    public static final int AREA = 2;

    /** The map that says, within a board, whether it is a physical one. */
    public static final int PHOTO = 3;

    /** The number of channels. */
    public static final int CHANNELS = 16;

    private LocatorOutput() {}

    /** Returns where a map's cell lies in the output, for maps of the given size in cells. */
    public static int index(int map, int x, int y, int width, int height) {
        return ((map * 4 + (y & 1) * 2 + (x & 1)) * (height / 2) + y / 2) * (width / 2) + x / 2;
    }

    static BoardMaps maps(float[] output, int width, int height, int cell) {
        return new BoardMaps(
                map(output, INNER, width / cell, height / cell, cell),
                map(output, EDGE, width / cell, height / cell, cell),
                map(output, AREA, width / cell, height / cell, cell),
                map(output, PHOTO, width / cell, height / cell, cell));
    }

    private static HeatMap map(float[] output, int map, int width, int height, int cell) {
        float[] values = new float[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                float logit = output[index(map, x, y, width, height)];
                values[y * width + x] = logit < -6 ? 0 : Logits.sigmoid(logit);
            }
        }
        return new HeatMap(width, height, cell, values);
    }
}
