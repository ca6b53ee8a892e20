package io.github.chessvision.lab.net;

import ai.djl.util.Float16Utils;
import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.OperatorSetIdProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorShapeProto;
import ai.onnx.proto.OnnxMl.TypeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import com.google.protobuf.ByteString;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

/** An ONNX file under construction. Its methods return the name of the value that they add. */
final class OnnxFile {
    private static final int IR_VERSION = 8;
    private static final int OPSET = 17;
    private static final String RUNTIME_DOMAIN = "com.microsoft";

    private final GraphProto.Builder graph = GraphProto.newBuilder().setName("chessvision");
    private int values;

    /** Adds an input; a negative size is a free one. */
    String input(String name, TensorProto.DataType type, long... shape) {
        TensorShapeProto.Builder sizes = TensorShapeProto.newBuilder();
        for (int axis = 0; axis < shape.length; axis++) {
            if (shape[axis] < 0) {
                sizes.addDimBuilder().setDimParam(name + axis);
            } else {
                sizes.addDimBuilder().setDimValue(shape[axis]);
            }
        }
        graph.addInput(info(
                name,
                TypeProto.Tensor.newBuilder().setElemType(type.getNumber()).setShape(sizes)));
        return name;
    }

    void output(String name) {
        graph.addOutput(info(name, TypeProto.Tensor.newBuilder().setElemType(TensorProto.DataType.FLOAT_VALUE)));
    }

    private static ValueInfoProto.Builder info(String name, TypeProto.Tensor.Builder type) {
        return ValueInfoProto.newBuilder()
                .setName(name)
                .setType(TypeProto.newBuilder().setTensorType(type));
    }

    String node(String operator, List<String> inputs, AttributeProto... attributes) {
        String name = "v" + values++;
        graph.addNode(NodeProto.newBuilder()
                .setOpType(operator)
                .addAllInput(inputs)
                .addOutput(name)
                .addAllAttribute(List.of(attributes)));
        return name;
    }

    /** Adds one of ONNX Runtime's own operators. */
    String runtimeNode(String operator, List<String> inputs) {
        String name = node(operator, inputs);
        graph.getNodeBuilder(graph.getNodeCount() - 1).setDomain(RUNTIME_DOMAIN);
        return name;
    }

    String reshaped(String value, long... shape) {
        return node("Reshape", List.of(value, longs(shape)));
    }

    String transposed(String value, long... order) {
        return node("Transpose", List.of(value), list("perm", order));
    }

    static AttributeProto fraction(String name, float value) {
        return AttributeProto.newBuilder()
                .setName(name)
                .setType(AttributeProto.AttributeType.FLOAT)
                .setF(value)
                .build();
    }

    static AttributeProto list(String name, long... values) {
        return AttributeProto.newBuilder()
                .setName(name)
                .setType(AttributeProto.AttributeType.INTS)
                .addAllInts(Arrays.stream(values).boxed().toList())
                .build();
    }

    static AttributeProto number(String name, int value) {
        return AttributeProto.newBuilder()
                .setName(name)
                .setType(AttributeProto.AttributeType.INT)
                .setI(value)
                .build();
    }

    String floats(float[] data, long... shape) {
        byte[] bytes = new byte[Float.BYTES * data.length];
        littleEndian(bytes).asFloatBuffer().put(data);
        return constant(TensorProto.DataType.FLOAT, bytes, shape);
    }

    /** Stores numbers in half precision, and returns them widened. */
    String halves(float[] data, long... shape) {
        byte[] bytes = new byte[Short.BYTES * data.length];
        ByteBuffer halves = littleEndian(bytes);
        for (float value : data) {
            halves.putShort(Float16Utils.floatToHalf(value));
        }
        return node(
                "Cast",
                List.of(constant(TensorProto.DataType.FLOAT16, bytes, shape)),
                number("to", TensorProto.DataType.FLOAT_VALUE));
    }

    String ints(int[] data) {
        byte[] bytes = new byte[Integer.BYTES * data.length];
        littleEndian(bytes).asIntBuffer().put(data);
        return constant(TensorProto.DataType.INT32, bytes, data.length);
    }

    String longs(long... data) {
        byte[] bytes = new byte[Long.BYTES * data.length];
        littleEndian(bytes).asLongBuffer().put(data);
        return constant(TensorProto.DataType.INT64, bytes, data.length);
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    String constant(TensorProto.DataType type, byte[] data, long... shape) {
        String name = "c" + values++;
        graph.addInitializer(TensorProto.newBuilder()
                .setName(name)
                .setDataType(type.getNumber())
                .addAllDims(Arrays.stream(shape).boxed().toList())
                .setRawData(ByteString.copyFrom(data)));
        return name;
    }

    byte[] toBytes() {
        return ModelProto.newBuilder()
                .setIrVersion(IR_VERSION)
                .addOpsetImport(OperatorSetIdProto.newBuilder().setVersion(OPSET))
                .addOpsetImport(OperatorSetIdProto.newBuilder()
                        .setDomain(RUNTIME_DOMAIN)
                        .setVersion(1))
                .setGraph(graph)
                .build()
                .toByteArray();
    }
}
