package io.github.chessvision.lab.train;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.internal.geometry.BoardPose;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.faults.CaptureFaults;
import io.github.chessvision.synth.faults.Chance;
import java.util.DoubleSummaryStatistics;

/**
 * A photo as if taken again: mirrored, rolled, nearer or farther, cropped, or already squared up by other software.
 *
 * @param axis where the lens's axis is taken to meet the picture
 * @param longSide the longer side of the uncropped picture
 */
record Reprojection(Scene scene, Point axis, double longSide) {
    /** Below this lean, in squares for each square of height, a camera may be held any way round. */
    private static final double STEEP = 0.75;

    static Reprojection none(Scene scene) {
        int width = scene.image().width();
        int height = scene.image().height();
        return new Reprojection(scene, new Point(width / 2.0, height / 2.0), Math.max(width, height));
    }

    static Reprojection random(Scene scene, Chance chance) {
        Reprojection original = none(scene);
        BoardCorners board = scene.boards().get(0).corners();
        Homography imageToGrid = board.gridToImage().inverse();
        double lean = original.pose(board).lean();
        boolean steep = lean < STEEP;
        boolean squared = lean < 1.4 * STEEP && chance.of(0.12);
        double square = chance.of(0.15) ? chance.between(20, 38) : chance.between(38, 64);
        double scale = squared ? square : square / board.squareSize();
        double angle = squared
                ? chance.whole(0, 3) * Math.PI / 2
                : steep ? chance.between(0, 2 * Math.PI) : chance.normal(0.15);
        double cos = scale * Math.cos(angle);
        double sin = scale * Math.sin(angle);
        double mirror = chance.of(0.5) ? -1 : 1;
        Homography turned = (squared ? imageToGrid : Homography.IDENTITY)
                .then(Homography.ofMatrix(mirror * cos, -sin, 0, mirror * sin, cos, 0, 0, 0, 1));
        DoubleSummaryStatistics xs =
                board.mapped(turned).points().stream().mapToDouble(Point::x).summaryStatistics();
        DoubleSummaryStatistics ys =
                board.mapped(turned).points().stream().mapToDouble(Point::y).summaryStatistics();
        boolean cropped = squared || chance.of(0.15);
        double margin = square * (cropped ? chance.between(-0.05, squared ? 0.15 : 0.8) : 1.5);
        double above = cropped || steep ? margin : 2.5 * square;
        Homography forward = turned.then(Homography.scaling(1, 1, margin - xs.getMin(), above - ys.getMin()));
        Scene taken =
                CaptureFaults.viewed(scene, forward.inverse(), (int) (xs.getMax() - xs.getMin() + 2 * margin), (int)
                        (ys.getMax() - ys.getMin() + margin + above));
        return cropped ? none(taken) : new Reprojection(taken, forward.map(original.axis), original.longSide * scale);
    }

    BoardPose pose(BoardCorners corners) {
        return BoardPose.of(corners, axis, longSide);
    }
}
