package io.github.chessvision.core.track;

import io.github.chessvision.core.image.Pixels;
import java.time.Duration;

/**
 * One picture of some footage.
 *
 * @param image the picture, upright
 * @param time when it is shown, from the footage's beginning
 * @param still whether it stands alone, as a photo does, and so is read without waiting for the board to settle
 */
public record Frame(Pixels image, Duration time, boolean still) {
    /** Returns a frame of moving footage. */
    public static Frame of(Pixels image, Duration time) {
        return new Frame(image, time, false);
    }
}
