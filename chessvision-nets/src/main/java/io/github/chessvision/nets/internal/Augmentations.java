package io.github.chessvision.nets.internal;

import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Test-time augmentations: a board mirrored or turned. A net errs differently on each, so their mean is the surer. */
public final class Augmentations {
    private Augmentations() {}

    public static BoardCorners mirrored(BoardCorners corners) {
        List<Point> points = corners.points();
        return new BoardCorners(List.of(points.get(1), points.get(0), points.get(3), points.get(2)), corners.kind());
    }

    /** Adds the nth output to the running mean of an 8 x 8 output's first channels, given where each cell lies in it. */
    public static void blend(float[] mean, float[] augmented, int channels, int nth, IntUnaryOperator cellInAugmented) {
        for (int cell = 0; cell < 64; cell++) {
            int shift = cellInAugmented.applyAsInt(cell) - cell;
            for (int i = cell; i < 64 * channels; i += 64) {
                mean[i] += (augmented[i + shift] - mean[i]) / nth;
            }
        }
    }
}
