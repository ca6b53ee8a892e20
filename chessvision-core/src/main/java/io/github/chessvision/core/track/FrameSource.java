package io.github.chessvision.core.track;

import java.util.Optional;

/** Footage, frame after frame. Not thread-safe. */
@FunctionalInterface
public interface FrameSource extends AutoCloseable {
    /**
     * Returns the next frame, or nothing at the end. A live source waits for one, and gives its newest.
     *
     * @throws io.github.chessvision.core.image.UnreadableInputException if the footage is damaged
     */
    Optional<Frame> next();

    /** Returns the share of the footage that has been given, from 0 to 1; 0 if its length is unknown. */
    default double progress() {
        return 0;
    }

    @Override
    default void close() {}
}
