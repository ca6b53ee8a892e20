package io.github.chessvision.core.track;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;

/**
 * What a tracker believes of its board.
 *
 * @param position the likeliest position
 * @param quarterTurns the clockwise turns that bring a8 to cell 0
 * @param confirmed whether the last evidence bore the position out and left no close rival; if not, another look helps
 */
public record TrackedBoard(Position position, int quarterTurns, boolean confirmed) {
    /** Returns the placement as the cells show it. */
    public Placement cells() {
        return position.placement().turned(-quarterTurns);
    }
}
