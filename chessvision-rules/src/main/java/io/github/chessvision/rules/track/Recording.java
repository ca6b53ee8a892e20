package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The latest frames' evidence, in order. */
final class Recording {

    /** About 25 games of video, in 25 MB. */
    private static final int MOST_KEPT = 6000;

    private final List<Observation> frames = new ArrayList<>();
    private Duration beginning = Duration.ZERO;
    private @Nullable Duration forgottenUntil;

    Observation add(BoardEvidence evidence, Duration time) {
        if (frames.isEmpty()) {
            beginning = time;
        } else if (frames.size() == MOST_KEPT) {
            forgottenUntil = frames.remove(0).time;
        }
        Observation frame = new Observation(evidence, time);
        frames.add(frame);
        return frame;
    }

    /** Notes that the footage has ended. */
    void end() {
        if (!frames.isEmpty()) {
            frames.get(frames.size() - 1).last = true;
        }
    }

    List<Observation> frames() {
        return frames;
    }

    /** Returns the frames from one time to another, both included. */
    List<Observation> between(Duration from, Duration to) {
        int first = indexAt(from);
        int end = frames.size();
        while (end > first && frames.get(end - 1).time.compareTo(to) > 0) {
            end--;
        }
        return frames.subList(first, end);
    }

    /** Returns the time of the first frame, even if it is no longer kept. */
    Duration beginning() {
        return beginning;
    }

    /** Returns whether every frame from a time on is still kept. */
    boolean reaches(Duration time) {
        return !frames.isEmpty() && (forgottenUntil == null || time.compareTo(forgottenUntil) > 0);
    }

    /** Returns the index of the first frame at or after a time; the last one's, if there is none. */
    int indexAt(Duration time) {
        int index = Math.max(0, frames.size() - 1);
        while (index > 0 && frames.get(index - 1).time.compareTo(time) >= 0) {
            index--;
        }
        return index;
    }

    /** Returns the index of the first frame in a range that shows a placement about as well as any does. */
    int firstShowing(Placement placement, int from, int to) {
        Occupancy position = Occupancy.of(placement);
        double least = IntStream.rangeClosed(from, to)
                .mapToDouble(i -> frames.get(i).loss(position))
                .min()
                .orElse(0);
        return IntStream.rangeClosed(from, to)
                .filter(i -> frames.get(i).loss(position) <= least + 1)
                .findFirst()
                .orElse(from);
    }
}
