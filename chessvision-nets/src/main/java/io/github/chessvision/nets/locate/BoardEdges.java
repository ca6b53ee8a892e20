package io.github.chessvision.nets.locate;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.internal.SquareColours;
import io.github.chessvision.core.locate.BoardCorners;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Checks that a grid ends where the chequering does, which it does not on a draughts board or a tiled floor. */
final class BoardEdges {
    /** How far beyond an edge to look, in squares: past the error of a fit, and of a frame's line. */
    private static final double DEPTH = 0.4;

    /** Of the seven pairs of squares beyond an edge, so many must alternate. */
    private static final int LEAST_PAIRS = 6;

    /** A smaller step between squares, about five grey levels, cannot be told from noise beyond the edge. */
    private static final int LEAST_STEP = 20;

    private BoardEdges() {}

    /** Returns the board, or the board moved by a row if the grid was a row out; empty if the chequering is larger. */
    static Optional<BoardCorners> confirmed(Pixels image, BoardCorners board) {
        List<BoardCorners> open = openAtTop(image, board);
        if (open.size() != 1) {
            return open.isEmpty() ? Optional.of(board) : Optional.empty();
        }
        Homography rowUp = Homography.scaling(1, 1, 0, -1).then(open.get(0).gridToImage());
        return Optional.of(BoardCorners.of(rowUp, board.kind()))
                .filter(moved -> moved.isConvex() && openAtTop(image, moved).isEmpty());
    }

    /** Returns those of the board's four turns in which the chequering goes on above the top row. */
    private static List<BoardCorners> openAtTop(Pixels image, BoardCorners board) {
        return IntStream.range(0, 4)
                .mapToObj(board::turned)
                .filter(turned -> goesOn(image, turned.gridToImage()))
                .toList();
    }

    private static boolean goesOn(Pixels image, Homography grid) {
        // The median of three rows, since pieces stand on some squares.
        int inside = IntStream.range(0, 21)
                .map(i -> step(image, grid, 1 + i % 7, 2 * (i / 7) + 1.8))
                .sorted()
                .toArray()[10];
        return Math.abs(inside) >= LEAST_STEP
                && IntStream.rangeClosed(1, 7)
                                .filter(x -> step(image, grid, x, -DEPTH) * inside > inside * inside / 2)
                                .count()
                        >= LEAST_PAIRS;
    }

    /** Returns the change in brightness across a file's line, with a sign that is the same all along a chequered row. */
    private static int step(Pixels image, Homography grid, int x, double y) {
        Point left = grid.map(x - SquareColours.REACH, y);
        Point right = grid.map(x + SquareColours.REACH, y);
        Box picture = new Box(0, 0, image.width(), image.height());
        if (!picture.contains(left) || !picture.contains(right)) {
            return 0;
        }
        int change = SquareColours.brightness(image, right) - SquareColours.brightness(image, left);
        return x % 2 == 0 ? change : -change;
    }
}
