package io.github.chessvision.cli;

import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.files.ImageHeader;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Bounds the memory of the work in flight. Work waits for its share, and work that needs more than all runs alone. */
public final class MemoryBudget {
    private static final int MEGABYTE = 1 << 20;

    /** A picture is held twice while it is decoded, at three bytes a pixel. */
    private static final int BYTES_A_PIXEL = 6;

    /** A HEIC or a PDF does not give its size cheaply, and counts as the largest picture that is kept of either. */
    private static final long UNKNOWN_PIXELS = 36_000_000;

    /** What the nets and the decoder of positions take for any picture. */
    private static final long LEAST_BYTES = 16L * MEGABYTE;

    private final int megabytes;
    private final Semaphore free;

    /** Memory that is given back when this is closed. */
    public interface Share extends AutoCloseable {
        @Override
        void close();
    }

    /** Creates a budget of so many megabytes, or of a quarter of the heap if that is less. */
    public MemoryBudget(int most) {
        megabytes = (int) Math.max(1, Math.min(most, Runtime.getRuntime().maxMemory() / 4 / MEGABYTE));
        free = new Semaphore(megabytes, true);
    }

    /** Returns a budget for {@link #reading}, in which each core can read a 12 megapixel photo. */
    public static MemoryBudget forPictures() {
        return new MemoryBudget(Math.max(400, 100 * Runtime.getRuntime().availableProcessors()));
    }

    /** Waits until so many bytes are free. */
    public Share take(long bytes) {
        int share = (int) Math.min(megabytes, bytes / MEGABYTE + 1);
        try {
            free.acquire(share);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the wait for memory was interrupted");
        }
        return () -> {
            if (share == megabytes) {
                // Else the heap grows by each such picture's garbage, up to a quarter of the machine's memory.
                System.gc();
            }
            free.release(share);
        };
    }

    /** Does the work of reading a picture's file, once the memory for its pixels is free. */
    @SuppressWarnings("try")
    public <T> T reading(byte[] file, Supplier<T> work) {
        long pixels = Math.min(Integer.MAX_VALUE, ImageHeader.pixels(file).orElse(UNKNOWN_PIXELS));
        try (Share share = take(LEAST_BYTES + file.length + BYTES_A_PIXEL * pixels)) {
            return work.get();
        } catch (OutOfMemoryError e) {
            throw UnreadableInputException.outOfMemory(e);
        }
    }
}
