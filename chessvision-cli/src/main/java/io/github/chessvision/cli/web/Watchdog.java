package io.github.chessvision.cli.web;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Runs the server's exchanges, and drops a client that keeps one waiting. The JDK's server has only a limit on the whole
 * request, set for the whole process. It reads from channels, which close when their thread is interrupted.
 */
final class Watchdog implements Executor, AutoCloseable {
    /** Most of these only wait for clients; memory limits those that work. */
    private static final int THREADS = 64;

    private final Duration patience;
    private final Map<Thread, Long> waitingSince = new ConcurrentHashMap<>();
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final ThreadPoolExecutor threads =
            new ThreadPoolExecutor(THREADS, THREADS, 1, TimeUnit.MINUTES, new LinkedBlockingQueue<>());

    @SuppressWarnings("FutureReturnValueIgnored")
    Watchdog(Duration patience) {
        this.patience = patience;
        threads.allowCoreThreadTimeOut(true);
        timer.scheduleWithFixedDelay(this::dropSlowClients, 0, patience.toMillis() / 10, TimeUnit.MILLISECONDS);
    }

    private void dropSlowClients() {
        for (Thread waiting : waitingSince.keySet()) {
            // Within the map's lock, so that no thread is interrupted once it has been released.
            waitingSince.computeIfPresent(waiting, (thread, since) -> {
                if (System.nanoTime() - since > patience.toNanos()) {
                    thread.interrupt();
                }
                return since;
            });
        }
    }

    @Override
    public void execute(Runnable exchange) {
        threads.execute(() -> {
            try {
                awaitClient();
                exchange.run();
            } finally {
                release();
            }
        });
    }

    /** Gives the calling thread's client its time for the next step. */
    void awaitClient() {
        waitingSince.put(Thread.currentThread(), System.nanoTime());
    }

    /** Stops the clock, since what follows is the server's own work. */
    void release() {
        waitingSince.remove(Thread.currentThread());
        Thread.interrupted();
    }

    @Override
    public void close() {
        timer.shutdownNow();
        threads.shutdownNow();
    }
}
