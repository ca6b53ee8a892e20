package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.MoveConfidence.Doubt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The other games that came close to a hypothesis, as the nearest one for each ply at which any parts from it. They are
 * remembered because the beam keeps only the cheapest way to a position. Immutable.
 */
final class Rivals {

    static final Rivals NONE = new Rivals(Map.of());

    /** A game that costs so many nats more is no rival. */
    static final double OUT_OF_SIGHT = 12;

    /**
     * Another game.
     *
     * @param margin how much more it costs, in nats
     * @param move what it has in place of the ply
     */
    record Rival(double margin, Doubt doubt, Optional<Move> move) {}

    private record Ply(int number, @Nullable Move move) {}

    private final Map<Ply, Rival> nearest;

    private Rivals(Map<Ply, Rival> nearest) {
        this.nearest = nearest;
    }

    /** Returns the nearest rival that parts from a line at its last ply. */
    Optional<Rival> at(History line) {
        return Optional.ofNullable(nearest.get(new Ply(line.ply, line.move)));
    }

    /** Returns these with one more, unless its game is the same or goes on from this one. */
    Rivals with(History line, History other, double margin) {
        if (margin >= OUT_OF_SIGHT) {
            return this;
        }
        boolean alike = line.isBroken() && line.start.position.equals(other.start.position);
        History ours = alike ? line : line.unbroken();
        History theirs = alike ? other : other.unbroken();
        boolean sameStart = ours.start.position.placement().equals(theirs.start.position.placement());
        boolean sameLength = ours.ply == theirs.ply;
        History parting = null;
        while (theirs.ply > ours.ply) {
            theirs = Objects.requireNonNull(theirs.parent());
        }
        for (; ours.ply > theirs.ply; ours = Objects.requireNonNull(ours.parent())) {
            parting = ours;
        }
        Move instead = null;
        List<@Nullable Move> ourMoves = new ArrayList<>();
        List<@Nullable Move> theirMoves = new ArrayList<>();
        while (ours.ply > 0 && !ours.equals(theirs)) {
            if (!sameStart || !Objects.equals(ours.move, theirs.move)) {
                parting = ours;
                instead = theirs.move;
                ourMoves.add(ours.move);
                theirMoves.add(theirs.move);
            }
            ours = Objects.requireNonNull(ours.parent());
            theirs = Objects.requireNonNull(theirs.parent());
        }
        if (parting == null
                || at(parting).filter(known -> known.margin() <= margin).isPresent()) {
            return this;
        }
        Doubt doubt =
                !sameStart ? Doubt.START : sameLength && ourMoves.containsAll(theirMoves) ? Doubt.ORDER : Doubt.MOVE;
        Map<Ply, Rival> more = new HashMap<>(nearest);
        more.put(
                new Ply(parting.ply, parting.move),
                new Rival(margin, doubt, Optional.ofNullable(sameStart ? instead : null)));
        return new Rivals(more);
    }
}
