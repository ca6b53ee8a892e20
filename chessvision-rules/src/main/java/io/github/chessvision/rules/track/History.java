package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.MoveConfidence;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.internal.Immutable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A history of the board, as its last step. Lines share their earlier steps. */
final class History {
    /** How a step came about. All but a legal move break the game off and begin another. */
    enum Step {
        LEGAL,
        /** A move that would be legal if it did not leave its own king in check. */
        IGNORED_CHECK,
        ILLEGAL,
        /** A position that nothing explains. */
        JUMP,
        /** The pieces were set up, or seen for the first time. */
        SET_UP
    }

    /** How far a position that no move led to may be doubted later. */
    enum Source {
        KNOWN,
        /** It was read from a photo, so its pieces may be of other types. */
        GUESSED,
        /** It is the standard start without some pieces, which may be there after all. */
        ODDS
    }

    final Step step;
    final @Nullable Move move;
    final Position position;
    final Duration time;
    private @Nullable History parent;

    /** The latest step that was no legal move; this one, if it was not. */
    final History start;

    final Source source;

    /** Whether a frame has shown the {@linkplain #lastSquares last moves} as made. */
    boolean borneOut;

    /** The legal moves since {@link #start}. */
    final int ply;

    /** The confidence that this move keeps, since it was given or lies before one that was. */
    @Nullable
    MoveConfidence settled;

    /** The move that was given as the next one. */
    @Nullable
    Move given;

    /** Whether this step or an earlier one made a {@linkplain #given given} move. */
    final boolean obeys;

    private @Nullable Occupancy occupancy;

    History(@Nullable History parent, Step step, @Nullable Move move, Position position, Duration time) {
        this(parent, step, move, position, time, Source.KNOWN);
    }

    private History(
            @Nullable History parent, Step step, @Nullable Move move, Position position, Duration time, Source source) {
        this.source = source;
        this.parent = parent;
        this.step = step;
        this.move = move;
        this.position = position;
        this.time = time;
        this.start = parent != null && step == Step.LEGAL ? parent.start : this;
        ply = parent != null && step == Step.LEGAL ? parent.ply + 1 : 0;
        boolean wasGiven = parent != null && step == Step.LEGAL && move != null && move.equals(parent.given);
        obeys = wasGiven || (parent != null && parent.obeys);
        settled = wasGiven ? MoveConfidence.CERTAIN : null;
        borneOut = wasGiven;
    }

    static History guessed(@Nullable History parent, Step step, Position position, Duration time) {
        return new History(parent, step, null, position, time, Source.GUESSED);
    }

    static History odds(@Nullable History parent, Position position, Duration time) {
        return new History(parent, Step.SET_UP, null, position, time, Source.ODDS);
    }

    /** Returns the first plies of a game that was followed, as they stand. */
    static History of(Game game, int plies, Duration begun) {
        History line = new History(null, Step.SET_UP, null, game.start(), begun);
        for (int ply = 0; ply < plies; ply++) {
            line = line.after(game.moves().get(ply), game.times().get(ply));
            line.settled = game.confidences().get(ply);
            line.borneOut = true;
        }
        return line;
    }

    /** Returns the line with one more legal move. */
    History after(Move legal, Duration when) {
        return new History(this, Step.LEGAL, legal, position.after(legal), when);
    }

    @Nullable
    History parent() {
        return parent;
    }

    Occupancy occupancy() {
        if (occupancy == null) {
            occupancy = Occupancy.of(position.placement());
        }
        return occupancy;
    }

    /** Drops the earlier steps, once their game has been told. */
    void forgetPast() {
        parent = null;
    }

    /** Returns whether a break lies between the game being told and this step. */
    boolean isBroken() {
        return start.parent != null;
    }

    /** Returns the last step of the game being told: the one before the first break. */
    History unbroken() {
        History line = this;
        while (line.start.parent != null) {
            line = line.start.parent;
        }
        return line;
    }

    /** Returns a bit for each square of the last move, and of those that were found together with it. */
    long lastSquares() {
        long squares = 0;
        for (History line = this; line != null && line.move != null && line.time.equals(time); line = line.parent) {
            squares |= LineSearch.squaresOf(line.move);
        }
        return squares;
    }

    /** Returns the line without its last legal moves, as far as no frame has borne them out. */
    History witnessed() {
        History line = this;
        while (line.step == Step.LEGAL && !line.borneOut && line.parent != null) {
            line = line.parent;
        }
        return line;
    }

    /** Returns the steps, the earliest first. */
    List<History> steps() {
        List<History> steps = new ArrayList<>();
        for (History line = this; line != null; line = line.parent) {
            steps.add(line);
        }
        Collections.reverse(steps);
        return steps;
    }

    /** Returns the steps since the latest break, all of which are legal moves. */
    List<History> plies() {
        List<History> steps = steps();
        return steps.subList(steps.size() - ply, steps.size());
    }

    /** Returns the legal moves since the latest break. */
    Game game() {
        List<History> plies = plies();
        return new Game(
                start.position,
                plies.stream().map(line -> Objects.requireNonNull(line.move)).collect(Immutable.list()),
                plies.stream().map(line -> line.time).collect(Immutable.list()),
                Map.of());
    }

    /** Returns whether this line's moves are the beginning of a game, or the whole of it. */
    boolean begins(Optional<Game> whole) {
        Game game = game();
        return whole.filter(
                        other -> Narrator.shared(other, game) == game.moves().size())
                .isPresent();
    }
}
