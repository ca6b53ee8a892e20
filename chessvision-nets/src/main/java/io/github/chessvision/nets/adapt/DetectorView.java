package io.github.chessvision.nets.adapt;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** The square view that a detector is given; what lies beyond the picture is grey, as in a letterbox. */
public enum DetectorView {
    /** The whole picture. */
    PICTURE,
    /** The board, with room for the pieces that stand on it. */
    BOARD;

    private static final double ROOM = 1.2;

    /** Returns where each point of a view of {@code size} pixels a side lies in the picture. */
    public Homography toImage(Pixels image, BoardCorners corners, int size) {
        List<Point> shown =
                this == BOARD ? corners.points() : List.of(new Point(0, 0), new Point(image.width(), image.height()));
        DoubleSummaryStatistics xs = shown.stream().mapToDouble(Point::x).summaryStatistics();
        DoubleSummaryStatistics ys = shown.stream().mapToDouble(Point::y).summaryStatistics();
        double span = Math.max(xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin()) * (this == BOARD ? ROOM : 1);
        return Homography.scaling(
                span / size,
                span / size,
                (xs.getMin() + xs.getMax() - span) / 2,
                (ys.getMin() + ys.getMax() - span) / 2);
    }
}
