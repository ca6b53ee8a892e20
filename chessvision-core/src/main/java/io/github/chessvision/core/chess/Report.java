package io.github.chessvision.core.chess;

import java.util.List;
import java.util.Set;

/**
 * What the rules say of a position. Where the side to move is only assumed, the report covers both sides.
 *
 * @param problems every reason why no game could reach the position
 * @param attacks every check, on either king
 * @param checkmated the side that is mated, if one is
 * @param stalemated the sides that may be to move, are not in check and have no move
 */
public record Report(List<Problem> problems, List<Attack> attacks, Set<Side> checkmated, Set<Side> stalemated) {
    /** Copies the collections. */
    public Report {
        problems = List.copyOf(problems);
        attacks = List.copyOf(attacks);
        checkmated = Set.copyOf(checkmated);
        stalemated = Set.copyOf(stalemated);
    }

    /** Returns whether the position has no problem. */
    public boolean legal() {
        return problems.isEmpty();
    }

    /** Returns whether a side's king is attacked. */
    public boolean inCheck(Side side) {
        return attacks.stream().anyMatch(attack -> attack.king() == side);
    }

    /** Returns whether a side is mated. */
    public boolean checkmate() {
        return !checkmated.isEmpty();
    }

    /** Returns whether a side is stalemated. */
    public boolean stalemate() {
        return !stalemated.isEmpty();
    }
}
