package io.github.chessvision.lab.train;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.synth.faults.Chance;

/** Imitates a locator's errors. */
final class Corners {
    private Corners() {}

    /** Moves each corner by itself, and all together, by about {@code error} squares. */
    static BoardCorners shaken(BoardCorners corners, double error, Chance chance) {
        BoardCorners grid = BoardCorners.of(Homography.IDENTITY, corners.kind());
        double dx = chance.normal(error / 2);
        double dy = chance.normal(error / 2);
        return new BoardCorners(
                        grid.points().stream()
                                .map(p ->
                                        new Point(p.x() + dx + chance.normal(error), p.y() + dy + chance.normal(error)))
                                .toList(),
                        corners.kind())
                .mapped(corners.gridToImage());
    }
}
