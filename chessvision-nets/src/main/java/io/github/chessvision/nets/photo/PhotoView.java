package io.github.chessvision.nets.photo;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.internal.geometry.BoardPose;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.nets.bundle.NetInput;
import io.github.chessvision.nets.internal.Contrast;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;

/**
 * How the photo net sees a board: a view that holds the squares and the tops of the pieces, and a matrix that gathers
 * the net's features at each square's foot and at two heights above it.
 */
public enum PhotoView {
    /** The board is seen square on, so that tall pieces lie smeared over the squares behind them. */
    RECTIFIED,
    /** The photo is only cropped and scaled. */
    UNWARPED;

    /** The samples gathered for each square. */
    public static final int TAPS = 3;

    /** The side of the view, and the pixels to a position of the features, unless a descriptor gives others. */
    static final int SIZE = 352;

    static final int STRIDE = 16;

    /** The heights of the taps, and of a tall king, in squares. */
    private static final double[] HEIGHTS = {0.1, 0.65, 1.25};

    private static final double TALLEST = 1.7;

    /** Room around the board and the pieces, and the most that the pieces may add, as shares of the board's extent. */
    private static final double ROOM = 0.035;

    private static final double MOST_OVERHANG = 0.33;

    /** Returns the net's input for a board in a pose. */
    public NetInput of(Pixels image, BoardCorners corners, BoardPose pose, Rectifier rectifier) {
        return of(image, corners, pose, rectifier, SIZE, STRIDE);
    }

    /** Returns the input of a net that takes so many pixels a side, and has features at every so many. */
    public NetInput of(Pixels image, BoardCorners corners, BoardPose pose, Rectifier rectifier, int size, int stride) {
        int positions = size / stride;
        Homography imageToPlane = this == RECTIFIED ? corners.gridToImage().inverse() : Homography.IDENTITY;
        Homography imageToView = imageToPlane.then(fitted(pose, imageToPlane, size));
        float[] sampling = new float[positions * positions * TAPS * 64];
        for (int tap = 0; tap < TAPS; tap++) {
            for (int cell = 0; cell < 64; cell++) {
                int row = cell / 8;
                spread(
                        imageToView.map(pose.project(cell % 8 + 0.5, row + 0.5, HEIGHTS[tap])),
                        tap * 64 + cell,
                        sampling,
                        positions,
                        stride);
            }
        }
        Pixels view = rectifier.warp(image, imageToView.inverse(), size, size);
        return new NetInput(Contrast.stretched(view, size / 8), sampling);
    }

    /** Returns the scaling that fits the board and its pieces into the view. */
    private static Homography fitted(BoardPose pose, Homography imageToPlane, int size) {
        DoubleSummaryStatistics[] extents = new DoubleSummaryStatistics[4];
        Arrays.setAll(extents, unused -> new DoubleSummaryStatistics());
        for (int corner = 0; corner < 4; corner++) {
            int x = corner % 2;
            int y = corner / 2;
            Point foot = imageToPlane.map(pose.project(8 * x, 8 * y, 0));
            Point top = imageToPlane.map(pose.project(0.4 + 7.2 * x, 0.4 + 7.2 * y, TALLEST));
            extents[0].accept(foot.x());
            extents[1].accept(top.x());
            extents[2].accept(foot.y());
            extents[3].accept(top.y());
        }
        Span across = Span.of(extents[0], extents[1]);
        Span down = Span.of(extents[2], extents[3]);
        return Homography.scaling(across.length() / size, down.length() / size, across.start(), down.start())
                .inverse();
    }

    private record Span(double start, double length) {
        static Span of(DoubleSummaryStatistics feet, DoubleSummaryStatistics tops) {
            double board = feet.getMax() - feet.getMin();
            double before = ROOM * board + Math.max(0, Math.min(MOST_OVERHANG * board, feet.getMin() - tops.getMin()));
            double after = ROOM * board + Math.max(0, Math.min(MOST_OVERHANG * board, tops.getMax() - feet.getMax()));
            return new Span(feet.getMin() - before, before + board + after);
        }
    }

    /** Writes a sample's bilinear weights. A ResNet's features lie over the first pixel of each stride. */
    private static void spread(Point point, int sample, float[] sampling, int positions, int stride) {
        double x = Math.max(0, Math.min(positions - 1.001, point.x() / stride));
        double y = Math.max(0, Math.min(positions - 1.001, point.y() / stride));
        for (int row = (int) y; row <= (int) y + 1; row++) {
            for (int column = (int) x; column <= (int) x + 1; column++) {
                sampling[(row * positions + column) * TAPS * 64 + sample] =
                        (float) ((1 - Math.abs(x - column)) * (1 - Math.abs(y - row)));
            }
        }
    }
}
