package io.github.chessvision.core.internal.board;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.internal.Immutable;
import io.github.chessvision.core.locate.BoardCorners;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Checks that a grid ends where the chequering does, which it does not on a draughts board or a tiled floor. */
final class BoardEdges {
    /** How far beyond an edge to look, in squares: past the error of a fit, and of a frame's line. */
    private static final double DEPTH = 0.4;

    /** Of the seven pairs of squares beyond an edge, so many must alternate. */
    private static final int LEAST_PAIRS = 6;

    /** A smaller step between squares, in grey levels, cannot be told from noise beyond the edge. */
    private static final int LEAST_STEP = 5;

    /** A third of the narrowest gap between two boards, in squares. */
    private static final double LEAST_SEAM = 0.04;

    /** A seam is looked for in so many slices, each this share of a square, to either side of a line. */
    private static final int SLICES = 10;

    private static final double SLICE = 0.025;

    private final Pixels image;
    private final Homography grid;
    private final double square;

    /** The step between the squares of the odd rows; the median of three, since pieces stand on some squares. */
    private final int inside;

    /** Looks at the edge above a board's top row. */
    BoardEdges(Pixels image, BoardCorners board) {
        this.image = image;
        grid = board.gridToImage();
        square = board.squareSize();
        inside = IntStream.range(0, 21)
                .map(i -> step(1 + i % 7, 2 * (i / 7) + 1.8))
                .sorted()
                .toArray()[10];
    }

    /** Returns the board, or the board moved by a row if the grid was a row out; empty if the chequering is larger.
     *
     * @param others the boards found so far, whose chequering is their own
     */
    static Optional<BoardCorners> confirmed(Pixels image, BoardCorners board, List<BoardCorners> others) {
        List<BoardCorners> open = openAtTop(image, board, others);
        if (open.size() != 1) {
            return open.isEmpty() ? Optional.of(board) : Optional.empty();
        }
        return Optional.of(movedDown(open.get(0), -1))
                .filter(moved ->
                        moved.isConvex() && openAtTop(image, moved, others).isEmpty());
    }

    /** Returns whether an outer row shows no chequering, though the row next to it does. */
    static boolean endsEarly(Pixels image, BoardCorners board) {
        return IntStream.range(0, 4)
                .mapToObj(turns -> new BoardEdges(image, board.turned(turns)))
                .anyMatch(edge -> edge.isChequeredAt(1.2) && edge.isPlain());
    }

    /** Returns whether the top row shows no chequering. */
    boolean isPlain() {
        return alternatingPairs(0.8) < LEAST_PAIRS / 2;
    }

    static BoardCorners movedDown(BoardCorners board, int rows) {
        return BoardCorners.of(Homography.scaling(1, 1, 0, rows).then(board.gridToImage()), board.kind());
    }

    /** Returns those of the board's four turns in which the chequering goes on above the top row. */
    private static List<BoardCorners> openAtTop(Pixels image, BoardCorners board, List<BoardCorners> others) {
        return IntStream.range(0, 4)
                .mapToObj(board::turned)
                .filter(turned -> new BoardEdges(image, turned).goesOn())
                .filter(turned -> others.stream()
                        .noneMatch(other -> other.contains(turned.gridToImage().map(4, SquareColours.REACH - 1))))
                .collect(Immutable.list());
    }

    /** Chequering beyond the edge is another board's if a seam parts them, and none runs through this board. */
    private boolean goesOn() {
        // Where pieces stand beyond the edge, only the corners of their squares show.
        if (!isChequeredAt(-DEPTH)
                && !(isChequeredAt(-SquareColours.REACH) && isChequeredAt(SquareColours.REACH - 1))) {
            return false;
        }
        double seam = dullWidth(0);
        return IntStream.range(1, 8).anyMatch(line -> seam < dullWidth(line) + LEAST_SEAM);
    }

    /** Returns whether the squares alternate along a line so many rows down, as they would on this board. */
    boolean isChequeredAt(double y) {
        return Math.abs(inside) >= LEAST_STEP && alternatingPairs(y) >= LEAST_PAIRS;
    }

    private long alternatingPairs(double y) {
        int expected = Math.floorMod((int) Math.floor(y), 2) == 1 ? inside : -inside;
        return IntStream.rangeClosed(1, 7)
                .filter(x -> step(x, y) * expected > inside * inside / 2)
                .count();
    }

    /**
     * Returns the width of the band about a line between rows in which squares do not alternate. Blur and ruled lines
     * give every line some; the gap to a neighbouring board gives more.
     */
    private double dullWidth(int line) {
        double[] widths = new double[7];
        for (int x = 1; x <= 7; x++) {
            for (int slice = -SLICES; slice <= SLICES; slice++) {
                double contrast = Math.abs(thinStep(x, line + slice * SLICE) / inside);
                widths[x - 1] += SLICE * Math.max(0, Math.min(1, 1.5 - 2 * contrast));
            }
        }
        // Pieces widen some.
        Arrays.sort(widths);
        return widths[2];
    }

    /** As {@link #step}, averaged along the row alone. */
    private double thinStep(int x, double y) {
        double change = 0;
        for (int i = 0; i < SLICES; i++) {
            double reach = SquareColours.REACH * (i + 4) / (SLICES + 4);
            Point left = grid.map(x - reach, y);
            Point right = grid.map(x + reach, y);
            change += SquareColours.grey(image, right.x(), right.y()) - SquareColours.grey(image, left.x(), left.y());
        }
        return (x % 2 == 0 ? change : -change) / SLICES;
    }

    /** Returns the change in brightness across a file's line, with a sign that is the same all along a chequered row. */
    private int step(int x, double y) {
        Point left = grid.map(x - SquareColours.REACH, y);
        Point right = grid.map(x + SquareColours.REACH, y);
        if (!SquareColours.shows(image, left) || !SquareColours.shows(image, right)) {
            return 0;
        }
        int change = SquareColours.grey(image, right, square) - SquareColours.grey(image, left, square);
        return x % 2 == 0 ? change : -change;
    }
}
