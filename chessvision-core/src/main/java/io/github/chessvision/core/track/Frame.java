package io.github.chessvision.core.track;

import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.Pixels;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Optional;

/**
 * One picture of some footage.
 *
 * @param picture the picture, upright, with the size that it had before any reduction; given corners count in that size
 * @param time when it is shown, from the footage's beginning
 * @param still whether it stands alone, as a photo does, and so is read without waiting for the board to settle
 * @param date the day on which it was taken, if that is known, as it is of a camera; a game takes its first move's
 */
public record Frame(DecodedImage picture, Duration time, boolean still, Optional<LocalDate> date) {
    /** Creates a frame of an unknown date. */
    public Frame(DecodedImage picture, Duration time, boolean still) {
        this(picture, time, still, Optional.empty());
    }

    /** Creates a frame that has not been reduced. */
    public Frame(Pixels image, Duration time, boolean still) {
        this(DecodedImage.whole(image), time, still);
    }

    /** Returns a frame of moving footage. */
    public static Frame of(Pixels image, Duration time) {
        return new Frame(image, time, false);
    }

    /** Returns a copy that was taken on this day. */
    public Frame withDate(LocalDate day) {
        return new Frame(picture, time, still, Optional.of(day));
    }

    /** Returns the picture's pixels. */
    public Pixels image() {
        return picture.pixels();
    }
}
