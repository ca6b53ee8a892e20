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

    /** Returns these with one more, unless its game is the same, or goes on from this one and may yet be caught up with. */
    Rivals with(History line, History other, double margin, boolean isFinal) {
        if (margin >= OUT_OF_SIGHT) {
            return this;
        }
        boolean alike = line.isBroken() && line.start.position.equals(other.start.position);
        History ours = alike ? line : line.unbroken();
        History theirs = alike ? other : other.unbroken();
        boolean sameStart = ours.start.position.placement().equals(theirs.start.position.placement());
        boolean sameLength = ours.ply == theirs.ply;
        History last = ours;
        boolean goesOn = isFinal && sameStart && theirs.ply > ours.ply && ours.ply > 0;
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
        if (parting == null) {
            return goesOn ? with(last, new Rival(margin, Doubt.SEQUEL, Optional.empty())) : this;
        }
        Doubt doubt =
                !sameStart ? Doubt.START : sameLength && ourMoves.containsAll(theirMoves) ? Doubt.ORDER : Doubt.MOVE;
        return with(parting, new Rival(margin, doubt, Optional.ofNullable(sameStart ? instead : null)));
    }

    private Rivals with(History line, Rival rival) {
        if (at(line).filter(known -> known.margin() <= rival.margin()).isPresent()) {
            return this;
        }
        Map<Ply, Rival> more = new HashMap<>(nearest);
        more.put(new Ply(line.ply, line.move), rival);
        return new Rivals(more);
    }
}
