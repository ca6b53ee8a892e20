package io.github.chessvision.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C into an interruption of the working thread, and gives that thread a moment to say what it found. */
final class GracefulStop implements AutoCloseable {
    private static final int GRACE_SECONDS = 5;

    private final CountDownLatch done = new CountDownLatch(1);
    private final Thread hook;
    private volatile boolean stopping;

    GracefulStop() {
        Thread worker = Thread.currentThread();
        hook = new Thread(() -> stop(worker));
        Runtime.getRuntime().addShutdownHook(hook);
    }

    private void stop(Thread worker) {
        stopping = true;
        worker.interrupt();
        try {
            done.await(GRACE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        done.countDown();
        if (!stopping) {
            Runtime.getRuntime().removeShutdownHook(hook);
        }
    }
}
