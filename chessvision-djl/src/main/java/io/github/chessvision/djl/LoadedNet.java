package io.github.chessvision.djl;

import ai.djl.MalformedModelException;
import ai.djl.Model;
import ai.djl.engine.EngineException;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.training.ParameterStore;
import io.github.chessvision.core.image.Pixels;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;

/** Runs a bundle's net on its engine, loading it at first use. Thread-safe; closing waits for runs in progress. */
public final class LoadedNet implements AutoCloseable {
    private static final int INPUT_BYTES = 1 << 20;

    /** Direct memory is slow to allocate and is freed late, so each thread keeps enough for the usual input. */
    private static final ThreadLocal<ByteBuffer> INPUT = ThreadLocal.withInitial(() -> ByteBuffer.allocateDirect(INPUT_BYTES));

    private final ModelBundle bundle;
    private final int threads;
    private final ReadWriteLock lock = new ReentrantReadWriteLock();
    private @Nullable Model model;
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
        lock.readLock().lock();
        try {
            Model loaded = model();
            try (NDManager scope = loaded.getNDManager().newSubManager()) {
                NDList outputs = loaded.getBlock().forward(new ParameterStore(scope, false), tensors(input, scope), false);
                outputs.attach(scope);
                return outputs.stream().map(NDArray::toFloatArray).toList();
            }
        } finally {
            lock.readLock().unlock();
        }
    }

    private static NDList tensors(NetInput input, NDManager scope) {
        Pixels view = input.view();
        int pixelBytes = view.rgb().remaining();
        int matrixBytes = Float.BYTES * input.sampling().length;
        ByteBuffer memory =
                pixelBytes + matrixBytes <= INPUT_BYTES ? INPUT.get() : ByteBuffer.allocateDirect(pixelBytes + matrixBytes);
        NDArray image = scope.create(
                memory.slice(matrixBytes, pixelBytes).put(view.rgb()).rewind(),
                new Shape(1, view.height(), view.width(), 3),
                DataType.UINT8);
        if (matrixBytes == 0) {
            return new NDList(image);
        }
        int samples = 64 * PhotoView.TAPS;
        NDArray matrix = scope.create(
                memory.slice(0, matrixBytes).order(ByteOrder.nativeOrder()).asFloatBuffer().put(input.sampling()).rewind(),
                new Shape(1, input.sampling().length / samples, samples),
                DataType.FLOAT32);
        return new NDList(image, matrix);
    }

    private synchronized Model model() {
        if (closed) {
            throw new IllegalStateException("the model is closed");
        }
        if (model == null) {
            OfflineDjl.configure();
            byte[] weights = bundle.weights();
            Model fresh = Model.newInstance(bundle.task(), bundle.text("engine"));
            try {
                fresh.load(
                        new ByteArrayInputStream(weights),
                        Map.of("intraOpNumThreads", Integer.toString(threads), "interOpNumThreads", "1"));
            } catch (IOException | MalformedModelException | EngineException e) {
                fresh.close();
                throw bundle.refusal("the weights do not load: " + e.getMessage());
            }
            model = fresh;
        }
        return model;
    }

    @Override
    public void close() {
        lock.writeLock().lock();
        try {
            closed = true;
            if (model != null) {
                model.close();
                model = null;
            }
        } finally {
            lock.writeLock().unlock();
        }
    }
}
