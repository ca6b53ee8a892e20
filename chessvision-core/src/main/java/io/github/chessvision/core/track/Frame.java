package io.github.chessvision.core.track;

import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.Pixels;
import java.time.Duration;

/**
 * One picture of some footage.
 *
 * @param picture the picture, upright, with the size that it had before any reduction; given corners count in that size
 * @param time when it is shown, from the footage's beginning
 * @param still whether it stands alone, as a photo does, and so is read without waiting for the board to settle
 */
public record Frame(DecodedImage picture, Duration time, boolean still) {
    /** Creates a frame that has not been reduced. */
    public Frame(Pixels image, Duration time, boolean still) {
        this(DecodedImage.whole(image), time, still);
    }

    /** Returns a frame of moving footage. */
    public static Frame of(Pixels image, Duration time) {
        return new Frame(image, time, false);
    }

    /** Returns the picture's pixels. */
    public Pixels image() {
        return picture.pixels();
    }
}
