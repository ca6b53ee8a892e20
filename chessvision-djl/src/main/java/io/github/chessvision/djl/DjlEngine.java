package io.github.chessvision.djl;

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
import io.github.chessvision.core.read.ModelException;
import io.github.chessvision.djl.internal.OfflineDjl;
import io.github.chessvision.nets.InferenceEngine;
import io.github.chessvision.nets.Tensor;
import io.github.chessvision.nets.internal.DirectInputs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One of DJL's engines, whose jars the application supplies. */
public final class DjlEngine implements InferenceEngine {
    private final String name;

    /** Takes DJL's name for the engine, such as {@code PyTorch}. It is started at the first net. */
    public DjlEngine(String name) {
        this.name = name;
    }

    @Override
    public Session load(byte[] weights, int threads) {
        Model model = newModel();
        try {
            model.load(
                    new ByteArrayInputStream(weights),
                    Map.of("intraOpNumThreads", Integer.toString(threads), "interOpNumThreads", "1"));
        } catch (IOException | MalformedModelException | EngineException e) {
            model.close();
            throw refusal(e);
        }
        return new DjlSession(model);
    }

    /** DJL finds its engines and their libraries through the context class loader, which a plug-in's host may own. */
    private Model newModel() {
        OfflineDjl.configure();
        Thread thread = Thread.currentThread();
        ClassLoader context = thread.getContextClassLoader();
        if (!seesDjl(context)) {
            thread.setContextClassLoader(DjlEngine.class.getClassLoader());
        }
        try {
            if (!Engine.hasEngine(name)) {
                throw new IllegalArgumentException(
                        "it needs the DJL engine " + name + ", but the class path has " + Engine.getAllEngines());
            }
            return Model.newInstance("net", name);
        } catch (EngineException | LinkageError e) {
            throw new ModelException(
                    "the DJL engine " + name + " does not start: " + Objects.requireNonNullElse(e.getCause(), e), e);
        } finally {
            thread.setContextClassLoader(context);
        }
    }

    private static boolean seesDjl(@Nullable ClassLoader loader) {
        try {
            return Class.forName(Engine.class.getName(), false, loader).equals(Engine.class);
        } catch (ClassNotFoundException e) {
            return false;
        }
    }

    private static IllegalArgumentException refusal(Exception failure) {
        return new IllegalArgumentException(
                Objects.requireNonNullElse(failure.getCause(), failure).getMessage(), failure);
    }

    private record DjlSession(Model model) implements Session {
        @Override
        public List<Tensor> run(List<Tensor> inputs) {
            try (DirectInputs memory = new DirectInputs(inputs);
                    NDManager scope = model.getNDManager().newSubManager()) {
                NDList arrays = new NDList();
                for (int i = 0; i < inputs.size(); i++) {
                    Shape shape = new Shape(inputs.get(i).shape());
                    arrays.add(
                            inputs.get(i).type() == Tensor.Type.UINT8
                                    ? scope.create(memory.get(i), shape, DataType.UINT8)
                                    : scope.create(memory.get(i).asFloatBuffer(), shape, DataType.FLOAT32));
                }
                NDList outputs = model.getBlock().forward(new ParameterStore(scope, false), arrays, false);
                outputs.attach(scope);
                return outputs.stream().map(DjlSession::tensor).toList();
            } catch (EngineException e) {
                throw refusal(e);
            }
        }

        private static Tensor tensor(NDArray array) {
            NDArray floats = array.getDataType() == DataType.FLOAT32 ? array : array.toType(DataType.FLOAT32, false);
            return Tensor.ofFloats(floats.toFloatArray(), array.getShape().getShape());
        }

        @Override
        public void close() {
            model.close();
        }
    }
}
