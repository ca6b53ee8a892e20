package io.github.chessvision.nets.bundle;

import io.github.chessvision.core.read.ModelException;
import io.github.chessvision.nets.InferenceEngine;
import io.github.chessvision.nets.Tensor;
import java.util.List;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs a bundle's net on its engine, loading it at first use. Thread-safe; closing waits for runs in progress. */
public final class LoadedNet implements AutoCloseable {

    private final ModelBundle bundle;
    private final int threads;
    private final ReadWriteLock lock = new ReentrantReadWriteLock();
    private InferenceEngine.@Nullable Session session;
    private boolean closed;

    /** Checks that the bundle is for the task; {@code threads} is the most that one run may use. */
    public LoadedNet(ModelBundle bundle, String task, int threads) {
        if (!bundle.task().equals(task)) {
            throw bundle.refusal("expected a " + task + " model, but found a " + bundle.task() + " model");
        }
        this.bundle = bundle;
        this.threads = threads;
    }

    /** Returns the net's outputs for one input. */
    public List<float[]> run(NetInput input) {
        return values(run(input.tensors()));
    }

    /** Returns the outputs for one input, of which the first must be a map of this many channels, rows and columns. */
    public List<float[]> run(NetInput input, int channels, int rows, int columns) {
        List<Tensor> outputs = run(input.tensors());
        if (!outputs.get(0).is(channels, rows, columns)) {
            throw wrongOutput(Tensor.text(1, channels, rows, columns), outputs.get(0));
        }
        return values(outputs);
    }

    /** Returns the net's outputs for any inputs, both in the order in which the net declares them. */
    public List<Tensor> run(List<Tensor> inputs) {
        lock.readLock().lock();
        try {
            return session().run(inputs);
        } catch (IllegalArgumentException e) {
            throw bundle.refusal(
                    "expected a net that takes "
                            + inputs.stream().map(Tensor::toString).collect(Collectors.joining(" and "))
                            + ", but found: " + oneLine(e),
                    e);
        } finally {
            lock.readLock().unlock();
        }
    }

    private static List<float[]> values(List<Tensor> outputs) {
        return outputs.stream().map(Tensor::values).collect(Collectors.toList());
    }

    /** Returns the exception for an output that has another shape than the one expected. */
    public ModelException wrongOutput(String expected, Tensor found) {
        return bundle.refusal("expected an output of shape " + expected + ", but found " + Tensor.text(found.shape()));
    }

    private static String oneLine(Exception failure) {
        return String.valueOf(failure.getMessage()).replaceAll("\\s+", " ").trim();
    }

    private synchronized InferenceEngine.Session session() {
        if (closed) {
            throw new IllegalStateException("the model is closed");
        }
        if (session == null) {
            try {
                session = bundle.engine().load(bundle.weights(), threads);
            } catch (IllegalArgumentException e) {
                throw bundle.refusal("the weights do not load: " + oneLine(e), e);
            }
        }
        return session;
    }

    @Override
    public void close() {
        lock.writeLock().lock();
        try {
            closed = true;
            if (session != null) {
                session.close();
                session = null;
            }
        } finally {
            lock.writeLock().unlock();
        }
    }
}
