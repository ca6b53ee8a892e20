package io.github.chessvision.video;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.core.track.FrameSource;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Frames that one thread offers and another follows. Only the newest is kept, so a follower that falls behind drops
 * frames and never lags. Thread-safe.
 */
public final class LiveFrames implements FrameSource {
    private final long began = System.nanoTime();
    private final Runnable onClose;
    private @Nullable Frame newest;
    private @Nullable UnreadableInputException failure;
    private boolean ended;

    /** Creates a source whose clock starts now. */
    public LiveFrames() {
        this(() -> {});
    }

    LiveFrames(Runnable onClose) {
        this.onClose = onClose;
    }

    /** Offers a picture taken just now, with today's date, in place of any that is still waiting. Never blocks. */
    public void offer(Pixels image) {
        offer(Frame.of(image, Duration.ofNanos(System.nanoTime() - began))
                .withDate(LocalDate.now(ZoneId.systemDefault())));
    }

    /** Offers a frame in place of any that is still waiting. Never blocks. */
    public synchronized void offer(Frame frame) {
        if (!ended) {
            newest = frame;
            notifyAll();
        }
    }

    /** Ends the footage with a failure, which the follower gets after the last frame. */
    synchronized void fail(UnreadableInputException cause) {
        failure = ended ? failure : cause;
        ended = true;
        notifyAll();
    }

    /**
     * {@inheritDoc}
     *
     * @throws CancellationException if the thread is interrupted
     */
    @Override
    public synchronized Optional<Frame> next() {
        while (newest == null && !ended) {
            try {
                wait();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException("waiting for a frame was interrupted");
            }
        }
        if (newest == null && failure != null) {
            throw failure;
        }
        Optional<Frame> frame = Optional.ofNullable(newest);
        newest = null;
        return frame;
    }

    /** Ends the footage, from any thread. A frame that is waiting is still given. */
    @Override
    public synchronized void close() {
        ended = true;
        notifyAll();
        onClose.run();
    }
}
