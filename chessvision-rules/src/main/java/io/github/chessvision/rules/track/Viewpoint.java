package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.internal.Immutable;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How the squares lie on the cells.
 *
 * @param turns the clockwise quarter turns that bring a8 to cell 0, once any mirroring is undone
 * @param mirrored whether each row of cells runs backwards
 */
record Viewpoint(int turns, boolean mirrored) {
    /** The viewpoint from which each cell is the square of its number. */
    static final Viewpoint CELLS = new Viewpoint(0, false);

    static final List<Viewpoint> ALL = IntStream.range(0, 8)
            .mapToObj(index -> new Viewpoint(index % 4, index >= 4))
            .collect(Immutable.list());

    private static final int[][] CELL = IntStream.range(0, 4)
            .mapToObj(turns -> IntStream.range(0, 64)
                    .map(square -> Square.turnedIndex(square, -turns))
                    .toArray())
            .toArray(int[][]::new);

    /** Returns the place in {@link #ALL}. */
    int index() {
        return turns + (mirrored ? 4 : 0);
    }

    int cell(int square) {
        return CELL[turns][square] ^ (mirrored ? 7 : 0);
    }

    /** Returns a placement as the cells show it. */
    Placement cells(Placement placement) {
        Placement turned = placement.turned(-turns);
        return mirrored ? turned.mirrored() : turned;
    }

    /** Returns the viewpoint from which each cell is the square across the board from the one that it is here. */
    Viewpoint reflected() {
        return new Viewpoint(-turns & 3, !mirrored);
    }

    Viewpoint withTurns(int others) {
        return new Viewpoint(others & 3, mirrored);
    }
}
