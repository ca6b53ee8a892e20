package io.github.chessvision.core.track;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;

/**
 * What a tracker believes of its board.
 *
 * @param position the likeliest position
 * @param quarterTurns the clockwise turns that bring a8 to cell 0, once any mirroring is undone
 * @param mirrored whether the footage is mirrored, so that each row of cells runs backwards
 * @param confirmed whether the last evidence bore the position out and left no close rival; if not, another reading helps
 */
public record TrackedBoard(Position position, int quarterTurns, boolean mirrored, boolean confirmed) {
    /** Describes a board that is not mirrored. */
    public TrackedBoard(Position position, int quarterTurns, boolean confirmed) {
        this(position, quarterTurns, false, confirmed);
    }

    /** Returns the placement as the cells show it. */
    public Placement cells() {
        Placement turned = position.placement().turned(-quarterTurns);
        return mirrored ? turned.mirrored() : turned;
    }
}
