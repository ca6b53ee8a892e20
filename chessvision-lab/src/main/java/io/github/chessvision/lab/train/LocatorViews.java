package io.github.chessvision.lab.train;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.faults.Chance;
import java.util.DoubleSummaryStatistics;

/** Views of a scene like those that the locator takes: the whole picture, a zoom on a board, or a board square on. */
final class LocatorViews {
    static final int SIDE = 192;

    private LocatorViews() {}

    /** Returns a map from the view to the scene's picture. */
    static Homography random(Scene scene, Chance chance) {
        int width = scene.image().width();
        int height = scene.image().height();
        double kind = chance.between(0, 1);
        if (scene.boards().isEmpty() || kind < 0.3) {
            double span = Math.sqrt((double) width * height)
                    * (chance.of(0.4) ? 1 : chance.scale(scene.boards().isEmpty() ? 0.3 : 0.6, 1.7));
            double stray = Math.abs(span - Math.sqrt((double) width * height)) / 4;
            Point centre = new Point(width / 2.0 + chance.normal(stray), height / 2.0 + chance.normal(stray));
            return centred(span, span * chance.scale(0.87, 1.15))
                    .then(tilt(span, chance))
                    .then(shift(centre));
        }
        BoardCorners board = chance.pick(scene.boards()).corners();
        if (kind < (board.kind() == BoardKind.PHOTO ? 0.6 : 0.42)) {
            double span = chance.of(0.25) ? chance.between(7.9, 8.4) : chance.between(9, 11);
            BoardCorners upright = BoardCorners.inAnyOrder(board.points(), board.kind())
                    .turned(chance.of(0.2) ? chance.whole(1, 3) : 0);
            double error = span < 9 ? 0.03 : chance.scale(0.03, 0.5);
            return centred(chance.of(0.5) ? span : -span, span)
                    .then(shift(new Point(4, 4)))
                    .then(Corners.shaken(upright, error, chance).gridToImage());
        }
        Homography viewToScene = tilt(8 * board.squareSize(), chance).then(shift(board.centre()));
        BoardCorners seen = board.mapped(viewToScene.inverse());
        DoubleSummaryStatistics xs =
                seen.points().stream().mapToDouble(Point::x).summaryStatistics();
        DoubleSummaryStatistics ys =
                seen.points().stream().mapToDouble(Point::y).summaryStatistics();
        double room = chance.of(0.15) ? chance.between(0.95, 1.05) : chance.between(1.05, 1.5);
        double across = (xs.getMax() - xs.getMin()) * room * chance.scale(0.95, 1.05);
        double down = (ys.getMax() - ys.getMin()) * room;
        double stray = (chance.of(0.05) ? 0.3 : Math.abs(room - 1) / 5) * down;
        Point centre = new Point(
                (xs.getMin() + xs.getMax()) / 2 + chance.normal(stray),
                (ys.getMin() + ys.getMax()) / 2 + chance.normal(stray));
        return centred(chance.of(0.5) ? across : -across, down)
                .then(shift(centre))
                .then(viewToScene);
    }

    private static Homography centred(double across, double down) {
        return Homography.scaling(across / SIDE, down / SIDE, -across / 2, -down / 2);
    }

    private static Homography shift(Point to) {
        return Homography.scaling(1, 1, to.x(), to.y());
    }

    /** Returns no change, or a turn and some perspective about the origin for something {@code size} across. */
    private static Homography tilt(double size, Chance chance) {
        if (chance.of(0.45)) {
            return Homography.IDENTITY;
        }
        double angle = chance.of(0.25) ? chance.between(-Math.PI, Math.PI) : chance.normal(0.12);
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        return Homography.ofMatrix(
                cos, -sin, 0, sin, cos, 0, chance.between(-0.2, 0.2) / size, chance.between(-0.3, 0.3) / size, 1);
    }
}
