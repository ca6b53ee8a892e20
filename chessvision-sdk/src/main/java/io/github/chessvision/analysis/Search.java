package io.github.chessvision.analysis;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * How much an engine is to search. With both limits, it stops at the first that it meets.
 *
 * @param time how long to think
 * @param depth how many plies to look ahead
 * @param lines how many different first moves to report
 */
public record Search(Optional<Duration> time, OptionalInt depth, int lines) {
    /** Checks that the search is limited, and that each number is positive. */
    public Search {
        if (time.isEmpty() && depth.isEmpty()) {
            throw new IllegalArgumentException("a search needs a limit of time or depth");
        }
        if (time.map(Duration::toMillis).orElse(1L) < 1 || depth.orElse(1) < 1 || lines < 1) {
            throw new IllegalArgumentException("time, depth and lines must each be at least 1");
        }
    }

    /** Returns a search for one line that takes this long. */
    public static Search forTime(Duration time) {
        return new Search(Optional.of(time), OptionalInt.empty(), 1);
    }

    /** Returns a search for one line to this depth. */
    public static Search toDepth(int plies) {
        return new Search(Optional.empty(), OptionalInt.of(plies), 1);
    }

    /** Returns a copy that asks for this many lines. */
    public Search withLines(int count) {
        return new Search(time, depth, count);
    }
}
