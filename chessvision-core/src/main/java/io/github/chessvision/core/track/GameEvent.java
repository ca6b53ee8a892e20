package io.github.chessvision.core.track;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.MoveConfidence;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Something that happened at the board. Applying the events in order gives the game as it now stands. */
public sealed interface GameEvent {
    /** Returns when in the footage it happened. */
    Duration time();

    /** A game began, from the starting position or the one first seen. */
    record Started(Duration time, Position position) implements GameEvent {}

    /**
     * A move was made.
     *
     * @param time when it was first seen
     * @param ply its place in the game, from 1
     * @param move the move
     * @param san the move in standard algebraic notation
     * @param position the position after it
     * @param confidence how far it can be trusted so far
     */
    record Moved(Duration time, int ply, Move move, String san, Position position, MoveConfidence confidence)
            implements GameEvent {

        /** Tells of a move that is not in doubt. */
        public Moved(Duration time, int ply, Move move, String san, Position position) {
            this(time, ply, move, san, position, MoveConfidence.CERTAIN);
        }
    }

    /**
     * Later frames have raised a doubt about a move that stands, or laid one to rest.
     *
     * @param time when they did
     * @param ply the move's place in the game, from 1
     * @param confidence how far it can be trusted now
     */
    record Reassessed(Duration time, int ply, MoveConfidence confidence) implements GameEvent {}

    /**
     * The move just told is not the one that was {@linkplain GameFollower#expect expected}. It stands until it is taken
     * back.
     *
     * @param time when it was first seen
     * @param expected the move that should have been made
     * @param made the move that was
     */
    record Unexpected(Duration time, Move expected, Move made) implements GameEvent {}

    /**
     * Later frames showed the last moves to be misread. The right ones follow as {@link Moved} events.
     *
     * @param time when that became clear
     * @param withdrawn the moves that no longer stand
     * @param position the position without them
     */
    record Corrected(Duration time, List<Move> withdrawn, Position position) implements GameEvent {
        /** Copies the moves. */
        public Corrected {
            withdrawn = List.copyOf(withdrawn);
        }
    }

    /**
     * The board went back to an earlier position.
     *
     * @param time when that was seen
     * @param withdrawn the moves that no longer stand
     * @param position the position without them
     */
    record TakenBack(Duration time, List<Move> withdrawn, Position position) implements GameEvent {
        /** Copies the moves. */
        public TakenBack {
            withdrawn = List.copyOf(withdrawn);
        }
    }

    /**
     * The board shows a position that no legal moves lead to.
     *
     * @param time when it was first seen
     * @param illegalMove the move that was made, if one move explains it
     * @param seen what stands on the board
     */
    record Lost(Duration time, Optional<Move> illegalMove, Placement seen) implements GameEvent {}

    /**
     * The game is followed again: the same one if the pieces were put back, else, after a {@link GameOver}, a new one.
     *
     * @param time when it goes on
     * @param position where it goes on from
     */
    record Recovered(Duration time, Position position) implements GameEvent {}

    /** A game of at least one move ended: by mate or stalemate, an illegal move, a reset or the footage's end. */
    record GameOver(Duration time, Game game) implements GameEvent {}
}
