package io.github.chessvision.nets.onnx;

import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import io.github.chessvision.core.read.ModelException;
import io.github.chessvision.nets.InferenceEngine;
import io.github.chessvision.nets.Tensor;
import io.github.chessvision.nets.internal.DirectInputs;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A net in ONNX Runtime. */
final class OnnxSession implements InferenceEngine.Session {
    private final OnnxRuntimeEngine.Environment environment;
    private final OrtSession session;
    private final List<String> names;

    OnnxSession(OnnxRuntimeEngine.Environment environment, OrtSession session) {
        this.environment = environment;
        this.session = session;
        this.names = new ArrayList<>(session.getInputNames());
    }

    @Override
    public List<Tensor> run(List<Tensor> inputs) {
        if (inputs.size() != names.size()) {
            throw new IllegalArgumentException("it takes the inputs " + names);
        }
        Map<String, OnnxTensor> named = new HashMap<>();
        try (DirectInputs memory = new DirectInputs(inputs)) {
            for (int i = 0; i < names.size(); i++) {
                named.put(names.get(i), wrapped(inputs.get(i), memory.get(i)));
            }
            try (OrtSession.Result result = session.run(named)) {
                List<Tensor> outputs = new ArrayList<>();
                for (Map.Entry<String, OnnxValue> output : result) {
                    if (!(output.getValue() instanceof OnnxTensor tensor)) {
                        throw new IllegalArgumentException("its output " + output.getKey() + " is not a tensor");
                    }
                    outputs.add(Tensor.ofFloats(floats(tensor), tensor.getInfo().getShape()));
                }
                return outputs;
            }
        } catch (OrtException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        } finally {
            named.values().forEach(OnnxTensor::close);
        }
    }

    private OnnxTensor wrapped(Tensor input, ByteBuffer memory) throws OrtException {
        return input.type() == Tensor.Type.UINT8
                ? OnnxTensor.createTensor(environment.ort(), memory, input.shape(), OnnxJavaType.UINT8)
                : OnnxTensor.createTensor(environment.ort(), memory.asFloatBuffer(), input.shape());
    }

    private static float[] floats(OnnxTensor tensor) {
        FloatBuffer floats = tensor.getFloatBuffer();
        float[] values = new float[(int) tensor.getInfo().getNumElements()];
        if (floats != null) {
            floats.get(values);
            return values;
        }
        OnnxJavaType type = tensor.getInfo().type;
        ByteBuffer bytes = tensor.getByteBuffer().order(ByteOrder.nativeOrder());
        for (int i = 0; i < values.length; i++) {
            values[i] = switch (type) {
                case DOUBLE -> (float) bytes.getDouble();
                case INT64 -> (float) bytes.getLong();
                case INT32 -> (float) bytes.getInt();
                case INT16 -> bytes.getShort();
                case INT8 -> bytes.get();
                default -> bytes.get() & 255;
            };
        }
        return values;
    }

    @Override
    public void close() {
        try {
            session.close();
        } catch (OrtException e) {
            throw new ModelException("ONNX Runtime cannot free a net: " + e.getMessage(), e);
        } finally {
            environment.release().run();
        }
    }
}
