package io.github.chessvision.lab.harvest;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The positions of a broadcast in order, each with the time for which the digital board showed it. */
record Timeline(List<Stretch> stretches) {
    private static final Duration NEVER = Duration.ofDays(365);

    /** A position, and when it was shown; all of the time, if only a PGN tells of it. */
    record Stretch(Placement placement, Duration from, Duration until) {
        /** Returns how long before a time the stretch ended, or after it began; zero if the time lies within it. */
        Duration distance(Duration time) {
            return time.compareTo(from) < 0
                    ? from.minus(time)
                    : time.compareTo(until) > 0 ? time.minus(until) : Duration.ZERO;
        }
    }

    static Timeline of(List<Game> games) {
        List<Stretch> stretches = new ArrayList<>();
        Duration from = Duration.ZERO;
        for (Game game : games) {
            List<Position> positions = game.positions();
            for (int ply = 0; ply < positions.size(); ply++) {
                Duration until = ply < game.times().size() ? game.times().get(ply) : NEVER;
                stretches.add(new Stretch(positions.get(ply).placement(), from, until));
                from = until.equals(NEVER) ? from : until;
            }
        }
        return new Timeline(stretches);
    }
}
