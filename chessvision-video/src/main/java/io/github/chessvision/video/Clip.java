package io.github.chessvision.video;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The part of some footage to use. In a folder, each photo lasts a second.
 *
 * @param from where to begin
 * @param to where to stop
 * @param step every how many frames to take one; if not given, a video gives about ten a second
 */
public record Clip(Duration from, Optional<Duration> to, OptionalInt step) {
    /** All of the footage. */
    public static final Clip WHOLE = new Clip(Duration.ZERO, Optional.empty(), OptionalInt.empty());

    /** Checks the range and the step. */
    public Clip {
        if (from.isNegative() || (to.isPresent() && to.get().compareTo(from) <= 0)) {
            throw new IllegalArgumentException("a time range begins at 0 or later, and ends after it begins");
        }
        if (step.orElse(1) < 1) {
            throw new IllegalArgumentException("the frame step is at least 1, not " + step.getAsInt());
        }
    }

    /**
     * Reads a time as people type it: {@code 90}, {@code 1:30} or {@code 1:02:03.5}.
     *
     * @throws IllegalArgumentException if the text is not one
     */
    public static Duration parseTime(String text) {
        if (!text.strip().matches("\\d{1,6}(:[0-5]?\\d){0,2}(\\.\\d+)?")) {
            throw new IllegalArgumentException("'" + text + "' is not a time such as 90, 1:30 or 1:02:03.5");
        }
        double seconds = 0;
        for (String part : text.strip().split(":", -1)) {
            seconds = 60 * seconds + Double.parseDouble(part);
        }
        return Duration.ofMillis(Math.round(1000 * seconds));
    }

    /** Returns the clip with another beginning. */
    public Clip withFrom(Duration time) {
        return new Clip(time, to, step);
    }

    /** Returns the clip with another end. */
    public Clip withTo(Duration time) {
        return new Clip(from, Optional.of(time), step);
    }

    /** Returns the clip with only every so many frames. */
    public Clip withStep(int frames) {
        return new Clip(from, to, OptionalInt.of(frames));
    }

    boolean endsBefore(Duration time) {
        return to.isPresent() && to.get().compareTo(time) < 0;
    }
}
