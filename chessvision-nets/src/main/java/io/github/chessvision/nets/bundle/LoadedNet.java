package io.github.chessvision.nets.bundle;

import ai.djl.MalformedModelException;
import ai.djl.Model;
import ai.djl.engine.Engine;
import ai.djl.engine.EngineException;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.training.ParameterStore;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.nets.photo.PhotoView;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs a bundle's net on its engine, loading it at first use. Thread-safe; closing waits for runs in progress. */
public final class LoadedNet implements AutoCloseable {
    private static final int INPUT_BYTES = 1 << 20;

    /** Direct memory is slow to allocate and is freed late, so each thread keeps enough for its largest input. */
    private static final ThreadLocal<ByteBuffer> INPUT =
            ThreadLocal.withInitial(() -> ByteBuffer.allocateDirect(INPUT_BYTES));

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
        return run(scope -> tensors(input, scope)).stream()
                .map(tensor -> tensor.values)
                .toList();
    }

    /** Returns the outputs for one input, of which the first must be a map of this many channels, rows and columns. */
    public List<float[]> run(NetInput input, int channels, int rows, int columns) {
        List<Tensor> outputs = run(scope -> tensors(input, scope));
        if (!outputs.get(0).is(channels, rows, columns)) {
            throw wrongOutput(new Shape(1, channels, rows, columns), outputs.get(0));
        }
        return outputs.stream().map(tensor -> tensor.values).toList();
    }

    public UnreadableInputException wrongOutput(Object expected, Tensor found) {
        return bundle.refusal("expected an output of shape " + expected + ", but found " + found.shape);
    }

    public List<Tensor> run(Function<NDManager, NDList> input) {
        lock.readLock().lock();
        try {
            Model loaded = model();
            try (NDManager scope = loaded.getNDManager().newSubManager()) {
                NDList inputs = input.apply(scope);
                try {
                    NDList outputs = loaded.getBlock().forward(new ParameterStore(scope, false), inputs, false);
                    outputs.attach(scope);
                    return outputs.stream().map(Tensor::new).toList();
                } catch (EngineException | IllegalArgumentException e) {
                    throw bundle.refusal(
                            "expected a net that takes " + inputs.head().getDataType() + " of shape "
                                    + Arrays.toString(inputs.getShapes()) + ", but found: " + cause(e));
                }
            }
        } finally {
            lock.readLock().unlock();
        }
    }

    /** Returns the engine's own words, on one line. */
    private static String cause(Exception failure) {
        Throwable inner = Objects.requireNonNullElse(failure.getCause(), failure);
        return String.valueOf(inner.getMessage()).replaceAll("\\s+", " ").strip();
    }

    /** Returns direct memory in the machine's byte order, good until this thread next asks. */
    public static ByteBuffer inputMemory(int bytes) {
        if (INPUT.get().capacity() < bytes) {
            INPUT.set(ByteBuffer.allocateDirect(bytes));
        }
        return INPUT.get().slice(0, bytes).order(ByteOrder.nativeOrder());
    }

    private static NDList tensors(NetInput input, NDManager scope) {
        Pixels view = input.view();
        int pixelBytes = view.rgb().remaining();
        int matrixBytes = Float.BYTES * input.sampling().length;
        ByteBuffer memory = inputMemory(pixelBytes + matrixBytes);
        NDArray image = scope.create(
                memory.slice(matrixBytes, pixelBytes).put(view.rgb()).rewind(),
                new Shape(1, view.height(), view.width(), 3),
                DataType.UINT8);
        if (matrixBytes == 0) {
            return new NDList(image);
        }
        int samples = 64 * PhotoView.TAPS;
        NDArray matrix = scope.create(
                memory.slice(0, matrixBytes)
                        .order(ByteOrder.nativeOrder())
                        .asFloatBuffer()
                        .put(input.sampling())
                        .rewind(),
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
            if (!Engine.hasEngine(bundle.engine())) {
                throw bundle.refusal("it needs the DJL engine " + bundle.engine() + ", but the class path has "
                        + Engine.getAllEngines());
            }
            Model fresh = Model.newInstance(bundle.task(), bundle.engine());
            try {
                fresh.load(
                        new ByteArrayInputStream(weights),
                        Map.of("intraOpNumThreads", Integer.toString(threads), "interOpNumThreads", "1"));
            } catch (IOException | MalformedModelException | EngineException e) {
                fresh.close();
                throw bundle.refusal("the weights do not load: " + cause(e));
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
