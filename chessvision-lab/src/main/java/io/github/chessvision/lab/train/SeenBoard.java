package io.github.chessvision.lab.train;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.synth.SceneBoard;
import java.util.List;

/**
 * A board as a locator would give it, clockwise, with its truth cell by cell.
 *
 * @param hidden a bit for each cell under a hand
 */
record SeenBoard(BoardCorners corners, Placement cells, long hidden) {
    static SeenBoard of(SceneBoard board) {
        return of(
                board,
                BoardCorners.inAnyOrder(
                        board.corners().points(), board.corners().kind()));
    }

    /** The labels follow the true corners, which may start elsewhere and, in a mirrored picture, run the other way. */
    static SeenBoard of(SceneBoard board, BoardCorners corners) {
        List<Point> points = corners.points();
        int turns = points.indexOf(board.corners().points().get(0));
        boolean mirrored =
                !points.get((turns + 1) % 4).equals(board.corners().points().get(1));
        int[] labels = new int[64];
        long hidden = 0;
        for (int square = 0; square < 64; square++) {
            int cell = Square.turnedIndex(mirrored ? square % 8 * 8 + square / 8 : square, turns);
            labels[cell] = board.placement().orElseThrow().label(square);
            hidden |= (board.hidden() >>> square & 1) << cell;
        }
        return new SeenBoard(corners, Placement.ofLabels(cell -> labels[cell]), hidden);
    }
}
