package io.github.chessvision.batch;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;

/** Works on several threads, yet answers in the order given and holds only a few results at a time. */
public final class InOrder {
    private InOrder() {}

    /**
     * Applies {@code work} to each input, and passes the results to {@code sink} on the calling thread. No thread is
     * still working when this returns or throws.
     *
     * @throws CancellationException if the calling thread is interrupted
     */
    public static <I, R> void map(Iterator<I> inputs, int threads, Function<I, R> work, Consumer<R> sink) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        Deque<Future<R>> pending = new ArrayDeque<>();
        try {
            while (inputs.hasNext() || !pending.isEmpty()) {
                while (pending.size() < 2 * threads && inputs.hasNext()) {
                    I input = inputs.next();
                    pending.add(pool.submit(() -> work.apply(input)));
                }
                sink.accept(pending.remove().get());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the batch was interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        } finally {
            stop(pool);
        }
    }

    private static void stop(ExecutorService pool) {
        pool.shutdownNow();
        boolean interrupted = Thread.interrupted();
        while (!pool.isTerminated()) {
            try {
                pool.awaitTermination(1, TimeUnit.MINUTES);
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
