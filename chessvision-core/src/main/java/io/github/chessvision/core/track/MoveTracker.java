package io.github.chessvision.core.track;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.classify.BoardEvidence;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Turns one board's evidence, frame after frame, into games. Any classifier can drive it. Not thread-safe. */
public interface MoveTracker {
    /** Takes the next evidence, whose cells are numbered as before, and returns what it shows to have happened. */
    List<GameEvent> observe(BoardEvidence evidence, Duration time);

    /** Ends the footage, and returns the last events. */
    List<GameEvent> finish();

    /** Returns the game in progress, as the events so far tell it; nothing before the first and between games. */
    Optional<Game> game();

    /** Returns the board as it is now believed to stand; nothing before a position has been seen. */
    Optional<TrackedBoard> board();

    /**
     * As {@link GameFollower#correct(int, int, Move)}, but returns only the games that have ended.
     *
     * @throws UnsupportedOperationException if this tracker keeps no evidence
     */
    default List<Game> correct(int game, int ply, Move move) {
        throw new UnsupportedOperationException("this tracker takes no corrections");
    }

    /**
     * As {@link GameFollower#correct(int, int, Position)}, but returns only the games that have ended.
     *
     * @throws UnsupportedOperationException if this tracker keeps no evidence
     */
    default List<Game> correct(int game, int ply, Position position) {
        throw new UnsupportedOperationException("this tracker takes no corrections");
    }

    /**
     * As {@link GameFollower#expect}.
     *
     * @throws UnsupportedOperationException if this tracker cannot
     */
    default void expect(Move move) {
        throw new UnsupportedOperationException("this tracker cannot expect a move");
    }
}
