package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Castling;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.rules.internal.Attacks;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One hypothesis of all that has been seen.
 *
 * @param view how the squares lie on the cells
 * @param cost its negative log probability, in nats
 * @param unseen a bit for each square that it has changed and that has been hidden since
 * @param ahead the line that it has stepped back from, until it returns there or plays another move
 * @param rivals the other games that it has beaten to a position
 */
record Hypothesis(
        History line,
        Viewpoint view,
        double cost,
        long unseen,
        @Nullable History ahead,
        Rivals rivals) {
    /** Returns a hypothesis to which every square is new. */
    static Hypothesis fresh(History line, Viewpoint view, double cost) {
        return new Hypothesis(line, view, cost, -1L, null, Rivals.NONE);
    }

    Hypothesis withRivals(Rivals others) {
        return new Hypothesis(line, view, cost, unseen, ahead, others);
    }

    /** Returns this, mindful of other hypotheses that cost no less; if they are final, also of those with further moves. */
    Hypothesis beating(List<Hypothesis> others, boolean areFinal) {
        Rivals all = rivals;
        for (Hypothesis other : others) {
            all = all.with(line, other.line, other.cost - cost, areFinal);
        }
        return withRivals(all);
    }

    /** Hypotheses with the same state fare alike from now on, so only the cheapest is kept. */
    record State(
            Placement placement,
            Side turn,
            Set<Castling> castling,
            Optional<Square> enPassant,
            Viewpoint view,
            boolean broken) {}

    Placement placement() {
        return line.position.placement();
    }

    Placement cells() {
        return view.cells(placement());
    }

    State state() {
        Position position = line.position;
        return new State(
                position.placement(),
                position.turn(),
                position.castling(),
                position.enPassant().filter(this::mayBeTaken),
                view,
                line.isBroken());
    }

    /** A pawn that has passed a square matters only to a pawn that attacks the square. */
    private boolean mayBeTaken(Square passed) {
        Piece pawn = Piece.of(line.position.turn(), PieceType.PAWN);
        return Attacks.squaresOf(placement(), pawn).stream()
                .anyMatch(from -> Attacks.reaches(placement(), pawn, from.index(), passed.index()));
    }
}
