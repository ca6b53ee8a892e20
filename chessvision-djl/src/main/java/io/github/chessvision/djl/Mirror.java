package io.github.chessvision.djl;

import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import java.util.List;

/** A second look at a board, from right to left. A net errs differently on it, so the mean of the two is the surer. */
final class Mirror {
    private Mirror() {}

    static BoardCorners of(BoardCorners corners) {
        List<Point> points = corners.points();
        return new BoardCorners(List.of(points.get(1), points.get(0), points.get(3), points.get(2)), corners.kind());
    }

    /** Replaces the first channels of an 8 x 8 output with their mean over both looks. */
    static void blend(float[] output, float[] mirrored, int channels) {
        for (int i = 0; i < 64 * channels; i++) {
            output[i] = (output[i] + mirrored[i ^ 7]) / 2;
        }
    }
}
