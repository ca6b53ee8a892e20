package io.github.chessvision.synth.film;

import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import java.util.List;
import java.util.Optional;

/**
 * One stretch of a hand's work: it carries a piece from one square to another, or off the board.
 *
 * @param player whose hand it is
 * @param before the board before the piece is picked up
 * @param to where the piece is put down; nothing for a captured one
 * @param after the board once it is
 */
public record Handling(Side player, Placement before, Square from, Optional<Square> to, Placement after) {
    /** Returns how a move is made: castling in two steps, and by choice a capture (the victim first) or a promotion (the pawn first). */
    public static List<Handling> of(Position position, Move move, boolean inTwoSteps) {
        Side player = position.turn();
        Placement before = position.placement();
        Placement after = position.after(move).placement();
        Placement carried = before.with(move.from(), null)
                .with(move.to(), after.at(move.to()).orElseThrow());
        Optional<Square> to = Optional.of(move.to());
        if (inTwoSteps && move.promotion().isPresent()) {
            Placement pushed = carried.with(move.to(), before.at(move.from()).orElseThrow());
            return List.of(
                    new Handling(player, before, move.from(), to, pushed),
                    new Handling(player, pushed, move.to(), to, after));
        }
        if (inTwoSteps && before.at(move.to()).isPresent()) {
            Placement cleared = before.with(move.to(), null);
            return List.of(
                    new Handling(player, before, move.to(), Optional.empty(), cleared),
                    new Handling(player, cleared, move.from(), to, after));
        }
        Handling first = new Handling(player, before, move.from(), to, carried);
        return carried.equals(after)
                ? List.of(first)
                : List.of(
                        first,
                        new Handling(
                                player, carried, onlyIn(carried, after).orElseThrow(), onlyIn(after, carried), after));
    }

    private static Optional<Square> onlyIn(Placement one, Placement other) {
        return Square.ALL.stream()
                .filter(square -> one.at(square).isPresent() && other.at(square).isEmpty())
                .findFirst();
    }

    /** Returns the board while the piece is in the air. */
    public Placement lifted() {
        return before.with(from, null);
    }
}
