package io.github.chessvision.analysis;

import io.github.chessvision.core.chess.Move;
import java.util.List;
import java.util.Optional;

/**
 * One variation that an engine found.
 *
 * @param moves at least one move; each prints as UCI
 * @param san the same moves in standard algebraic notation
 * @param score the verdict; empty if the engine named a move without one
 * @param depth the plies searched
 */
public record Line(List<Move> moves, List<String> san, Optional<Score> score, int depth) {
    /** Copies the lists. */
    public Line {
        moves = List.copyOf(moves);
        san = List.copyOf(san);
    }
}
