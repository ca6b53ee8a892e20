package io.github.chessvision.lab.train;

import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;

/**
 * Tells a run of Ctrl-C, and holds the JVM's exit back until it is closed. The run can then save itself, and PyTorch is
 * not unloaded in the middle of a step, which would crash.
 */
final class StopSignal implements BooleanSupplier, AutoCloseable {
    private final Semaphore closed = new Semaphore(0);
    private volatile boolean raised;

    StopSignal() {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            raised = true;
            closed.acquireUninterruptibly();
        }));
    }

    @Override
    public boolean getAsBoolean() {
        return raised;
    }

    @Override
    public void close() {
        closed.release();
    }
}
