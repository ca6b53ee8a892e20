package io.github.chessvision.core.chess;

/** Applies the rules of chess to any position, legal or not. Implementations are thread-safe. */
@FunctionalInterface
public interface PositionInterpreter {
    /** Returns what the rules say of a position; never throws. */
    Report interpret(Position position);

    /** Returns the position with an assumed side to move replaced by the side that is in check, if just one is. */
    default Position withTurnFromCheck(Position position) {
        if (position.turnBasis() != Basis.ASSUMED) {
            return position;
        }
        Report report = interpret(position);
        boolean white = report.inCheck(Side.WHITE);
        return white == report.inCheck(Side.BLACK)
                ? position
                : position.withTurn(white ? Side.WHITE : Side.BLACK, Basis.SEEN);
    }
}
