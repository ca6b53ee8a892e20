package io.github.chessvision.lab.net;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.image.Point;
import java.util.Arrays;
import java.util.List;

/** A small piece detector: the locator's layers, with their 16 channels read as a box and 12 scores, as in YOLOv8. */
public final class BoxNet implements Net {
    /** The side of the net's view, in pixels. */
    public static final int SIZE = 320;

    /** The anchors along a side. */
    public static final int SIDE = SIZE / 8;

    /** The rows of the output that hold a box: its centre's x and y, its width and its height. */
    public static final int BOX = 4;

    /** What one unit of the last layer is worth in a box, in pixels. */
    public static final float UNIT = 16;

    /** Most anchors hold nothing, so the scores start low. */
    private static final float SCORE_BIAS = -5;

    /** Returns the point of the view that an anchor looks at. */
    public static Point anchor(int index) {
        return new Point(8 * (index % SIDE) + 4, 8 * Math.floorDiv(index, SIDE) + 4);
    }

    @Override
    public <T> List<T> describe(Graph<T> graph) {
        int anchors = SIDE * SIDE;
        float[] scales = new float[BOX + Piece.ALL.size()];
        float[] shifts = new float[scales.length * anchors];
        Arrays.fill(scales, 1);
        Arrays.fill(scales, 0, BOX, UNIT);
        Arrays.fill(shifts, SCORE_BIAS);
        Arrays.fill(shifts, 0, BOX * anchors, 2 * UNIT);
        for (int i = 0; i < anchors; i++) {
            shifts[i] = (float) anchor(i).x();
            shifts[anchors + i] = (float) anchor(i).y();
        }
        return List.of(graph.columns(new LocatorNet().describe(graph).get(0), scales, shifts));
    }
}
