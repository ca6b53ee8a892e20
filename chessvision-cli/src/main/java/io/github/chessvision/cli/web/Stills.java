package io.github.chessvision.cli.web;

import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.track.Frame;
import java.time.Duration;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The frames that a follower has read, by their times, so that each move can be shown with its own. */
final class Stills {
    /** As large as a camera's frames, since the page has them read again if the server has lost a game. */
    private static final int SIDE = 1280;

    /** About 200 frames; those of moves are kept beyond it. */
    private static final int MOST_BYTES = 24 << 20;

    private final Rectifier rectifier;
    private final NavigableMap<Long, Preview> stills = new TreeMap<>();

    Stills(Rectifier rectifier) {
        this.rectifier = rectifier;
    }

    /** Keeps a frame, if it is new, and makes room by dropping the oldest that are not at the wanted times. */
    void keep(Frame frame, Supplier<Set<Long>> wanted) {
        if (stills.containsKey(frame.time().toMillis())) {
            return;
        }
        stills.put(frame.time().toMillis(), Preview.of(frame.picture(), SIDE, rectifier));
        long bytes = stills.values().stream()
                .mapToLong(still -> still.url().length())
                .sum();
        if (bytes > MOST_BYTES) {
            Set<Long> times = wanted.get();
            List<Long> spare = stills.keySet().stream()
                    .filter(time -> !times.contains(time))
                    .toList();
            // A move is told some frames after its own, so the newer half stays.
            spare.subList(0, Math.max(0, Math.min(spare.size() / 2, spare.size() - 20)))
                    .forEach(stills::remove);
        }
    }

    Optional<Preview> at(Duration time) {
        return Optional.ofNullable(stills.get(time.toMillis()));
    }
}
