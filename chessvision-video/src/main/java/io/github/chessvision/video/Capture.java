package io.github.chessvision.video;

import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.track.FrameSource;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.global.avutil;

/** Decodes a live input on a thread of its own, so that the driver's or the network's queue never fills. */
final class Capture {
    /** Frames are passed on at most this often. */
    private static final long INTERVAL_NANOS = 90_000_000;

    private final String name;
    private final Consumer<Capture> work;
    private final Thread thread;
    private final LiveFrames frames;

    private Capture(String name, Consumer<Capture> work) {
        this.name = name;
        this.work = work;
        thread = new Thread(this::run, "chessvision " + name);
        frames = new LiveFrames(thread::interrupt);
    }

    /** Starts work that relays inputs. Closing the source interrupts it; if it ends by itself, the source fails. */
    static FrameSource start(String name, Consumer<Capture> work) {
        Capture capture = new Capture(name, work);
        capture.thread.setDaemon(true);
        capture.thread.start();
        return capture.frames;
    }

    private void run() {
        try {
            work.accept(this);
        } catch (UnreadableInputException e) {
            frames.fail(e.in(name));
        } catch (CancellationException e) {
            frames.close();
        } finally {
            frames.fail(new UnreadableInputException("it has stopped sending frames").in(name));
        }
    }

    /** Passes on an input's frames until it ends, and closes it. */
    void relay(Demuxer input, Runnable atEachFrame) {
        AVFrame frame = avutil.av_frame_alloc();
        try (input;
                Upright upright = new Upright(input)) {
            long due = System.nanoTime();
            while (input.next(frame)) {
                atEachFrame.run();
                if (System.nanoTime() - due >= 0) {
                    due = System.nanoTime() + INTERVAL_NANOS;
                    frames.offer(upright.of(frame));
                }
            }
        } finally {
            avutil.av_frame_free(frame);
        }
    }
}
