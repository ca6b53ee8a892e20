package io.github.chessvision.lab.net;

import static io.github.chessvision.lab.net.OnnxFile.number;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import io.github.chessvision.lab.net.OnnxGraph.Value;
import io.github.chessvision.lab.net.Ranges.Levels;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Writes a transformer's operations as ONNX, as part of a graph. Only the dense layers' products are in 8 bits. */
record OnnxTokens(OnnxGraph graph, OnnxFile file, Precision precision) implements Tokens<Value> {
    @Override
    public Value patches(int width, int height, int side) {
        String row = file.input("image", DataType.UINT8, 1, height, -1, 3);
        int channels = 3 * side * side;
        String patches = file.reshaped(
                file.transposed(file.reshaped(row, height / side, side, -1, width / side, 3L * side), 2, 0, 3, 1, 4),
                0,
                -1,
                channels);
        Value pixels = graph.pixels(patches);
        return new Value(
                file.node("Pad", List.of(pixels.name(), file.longs(0, 1, 0, 0, 0, 0))), channels, pixels.levels());
    }

    @Override
    public Value dense(String name, Value input, int channels) {
        float[] kernel = graph.tensor(name + ".weight");
        Levels levels = graph.levels(name);
        String bias = stored(name + ".bias", channels);
        if (levels != null) {
            return floats(
                    integerProduct(
                            input,
                            Objects.requireNonNullElse(input.levels(), levels),
                            rounded(input, kernel, channels),
                            bias),
                    channels);
        }
        String byInput = file.transposed(graph.kernel(kernel, channels, input.channels()), 1, 0);
        return floats(file.node("Add", List.of(file.node("MatMul", List.of(input.name(), byInput)), bias)), channels);
    }

    /** Neighbouring pixels are alike, so a patch's weights must be fine to tell them apart. */
    private Int8Kernel rounded(Value input, float[] kernel, int channels) {
        boolean pixels = input.levels() != null;
        return precision == Precision.COARSE && !pixels
                ? Int8Kernel.coarse(kernel, channels)
                : new Int8Kernel(kernel, new float[channels], pixels);
    }

    private String integerProduct(Value input, Levels levels, Int8Kernel kernel, String bias) {
        int channels = kernel.scales.length;
        byte[] byInput = new byte[kernel.levels.length];
        for (int i = 0; i < byInput.length; i++) {
            byInput[i] = kernel.levels[i % channels * input.channels() + i / channels];
        }
        return file.runtimeNode(
                "MatMulIntegerToFloat",
                List.of(
                        graph.convert("QuantizeLinear", input.name(), levels),
                        file.constant(DataType.INT8, byInput, input.channels(), channels),
                        scalar(levels.scale()),
                        file.floats(kernel.scales, channels),
                        graph.zero(levels),
                        "",
                        bias));
    }

    @Override
    public Value placed(String name, Value input, int tokens) {
        return add(input, floats(stored(name + ".bias", tokens, input.channels()), input.channels()));
    }

    @Override
    public Value normalised(String name, Value input) {
        int channels = input.channels();
        return floats(
                file.node(
                        "LayerNormalization",
                        List.of(input.name(), stored(name + ".weight", channels), stored(name + ".bias", channels)),
                        OnnxFile.fraction("epsilon", NORM_EPSILON)),
                channels);
    }

    /** ONNX Runtime fuses these nodes only in this order. */
    @Override
    public Value gelu(Value input) {
        String erf = file.node("Erf", List.of(file.node("Div", List.of(input.name(), scalar(Math.sqrt(2))))));
        String twice = file.node("Mul", List.of(input.name(), file.node("Add", List.of(erf, scalar(1)))));
        return floats(file.node("Mul", List.of(twice, scalar(0.5))), input.channels());
    }

    @Override
    public Value add(Value a, Value b) {
        return floats(file.node("Add", List.of(a.name(), b.name())), a.channels());
    }

    @Override
    public Value attend(Value input, int heads) {
        int channels = input.channels() / 3;
        int depth = channels / heads;
        String byHead = file.transposed(file.reshaped(input.name(), 0, 0, 3, heads, depth), 2, 0, 3, 1, 4);
        String scores = file.node("MatMul", List.of(part(byHead, 0), file.transposed(part(byHead, 1), 0, 1, 3, 2)));
        String shares = file.node("Softmax", List.of(file.node("Div", List.of(scores, scalar(Math.sqrt(depth))))));
        String gathered = file.node("MatMul", List.of(shares, part(byHead, 2)));
        return floats(file.reshaped(file.transposed(gathered, 0, 2, 1, 3), 0, 0, channels), channels);
    }

    private String part(String parts, int index) {
        return file.node("Gather", List.of(parts, file.constant(DataType.INT32, new byte[] {(byte) index, 0, 0, 0})));
    }

    @Override
    public Value kept(Value input, int[] tokens) {
        String indices = file.longs(Arrays.stream(tokens).asLongStream().toArray());
        return floats(file.node("Gather", List.of(input.name(), indices), number("axis", 1)), input.channels());
    }

    @Override
    public Value map(String name, Value input) {
        String map = file.transposed(file.reshaped(input.name(), 0, 1, -1, input.channels()), 0, 3, 1, 2);
        return graph.rounded(name, map, input.channels());
    }

    private String stored(String name, long... shape) {
        return file.floats(graph.tensor(name), shape);
    }

    private String scalar(double value) {
        return file.floats(new float[] {(float) value});
    }

    private static Value floats(String name, int channels) {
        return new Value(name, channels, null);
    }
}
