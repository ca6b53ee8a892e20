package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Castling;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.rules.internal.Attacks;
import java.util.Optional;
import java.util.Set;

/**
 * One hypothesis of all that has been seen.
 *
 * @param turns the clockwise quarter turns that bring a8 to cell 0
 * @param cost its negative log probability, in nats
 * @param unseen a bit for each square that it has changed and that has been hidden since
 * @param retreating whether its latest step took a move back
 */
record Hypothesis(History line, int turns, double cost, long unseen, boolean retreating) {
    /** Returns a hypothesis to which every square is new. */
    static Hypothesis fresh(History line, int turns, double cost) {
        return new Hypothesis(line, turns, cost, -1L, false);
    }

    /** Hypotheses with the same state fare alike from now on, so only the cheapest is kept. */
    record State(
            Placement placement,
            Side turn,
            Set<Castling> castling,
            Optional<Square> enPassant,
            int turns,
            boolean broken) {}

    Placement placement() {
        return line.position.placement();
    }

    State state() {
        Position position = line.position;
        return new State(
                position.placement(),
                position.turn(),
                position.castling(),
                position.enPassant().filter(this::mayBeTaken),
                turns,
                line.isBroken());
    }

    /** A pawn that has passed a square matters only to a pawn that attacks the square. */
    private boolean mayBeTaken(Square passed) {
        Piece pawn = Piece.of(line.position.turn(), PieceType.PAWN);
        return Attacks.squaresOf(placement(), pawn).stream()
                .anyMatch(from -> Attacks.reaches(placement(), pawn, from.index(), passed.index()));
    }
}
