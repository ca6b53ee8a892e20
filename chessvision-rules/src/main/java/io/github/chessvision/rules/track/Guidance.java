package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Position;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the search has been told: the move that is expected, and the move that was given in a correction. */
final class Guidance {

    private @Nullable Position expectedIn;
    private @Nullable Move expected;

    /** The line whose {@linkplain History#given given} move every hypothesis must make. */
    private @Nullable History corrected;

    void expect(Position position, Move move) {
        expectedIn = position;
        expected = move;
    }

    Optional<Move> expectedIn(Position position) {
        return Optional.ofNullable(expected).filter(move -> position.equals(expectedIn));
    }

    /** Requires a line to go on by a move. */
    void require(History line, Move move) {
        line.given = move;
        corrected = line;
    }

    /** Leaves the players free again, to take the given move back too. */
    void release() {
        corrected = null;
    }

    boolean isRequiring() {
        return corrected != null;
    }

    boolean allows(History line) {
        return corrected == null || line.obeys || isWaiting(line);
    }

    /** Returns whether a line has yet to make the given move. */
    boolean isWaiting(History line) {
        return line.equals(corrected);
    }

    /** Returns a line with the given move, if it has yet to make it. */
    History obeying(History line, Duration time) {
        return isWaiting(line) && line.given != null ? line.after(line.given, time) : line;
    }
}
