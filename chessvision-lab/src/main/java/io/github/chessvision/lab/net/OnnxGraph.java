package io.github.chessvision.lab.net;

import static io.github.chessvision.lab.net.OnnxFile.list;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import io.github.chessvision.lab.net.Ranges.Levels;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes a trained net as ONNX, in floating point or in 8 bits (as quantise and dequantise pairs). */
public final class OnnxGraph implements Graph<OnnxGraph.Value> {
    /** A tensor in the file, and the levels that it has been rounded to. */
    record Value(String name, int channels, @Nullable Levels levels) {}

    private final OnnxFile file = new OnnxFile();
    /** The height of the maps in which cells attend to each other. */
    private int rows = 8;

    private final Weights weights;
    private final Precision precision;
    private final @Nullable Ranges ranges;

    private OnnxGraph(Weights weights, Precision precision, Ranges ranges) {
        this.precision = precision;
        this.weights = weights;
        this.ranges = precision == Precision.INT8 || precision == Precision.COARSE ? ranges : null;
    }

    /** Returns the ONNX file of a net whose ranges have been measured with these weights. */
    public static byte[] write(Net net, Weights weights, Precision precision, Ranges ranges) {
        OnnxGraph graph = new OnnxGraph(weights, precision, ranges);
        net.describe(graph).forEach(output -> graph.file.output(output.name()));
        return graph.file.toBytes();
    }

    @Override
    public Value image() {
        return pixels(file.transposed(file.input("image", DataType.UINT8, -1, -1, -1, 3), 0, 3, 1, 2));
    }

    @Override
    public Tokens<Value> tokens() {
        return new OnnxTokens(this, file, precision);
    }

    @Override
    public Value row(String name, Value input, int positions) {
        int channels = input.channels() * positions;
        rows = 1;
        return rounded(
                file.transposed(file.reshaped(input.name(), 1, 1, -1, channels), 0, 3, 1, 2), channels, input.levels());
    }

    Value pixels(String planes) {
        Levels levels = new Levels(PIXEL_SCALE, PIXEL_ZERO);
        return new Value(convert("DequantizeLinear", planes, levels), 3, levels);
    }

    @Override
    public Value conv(String name, Value input, Conv conv) {
        boolean head = conv.after() == Conv.After.BIAS;
        float[] kernel = tensor(name + ".weight");
        float[] bias = tensor(name + (head ? ".bias" : ".norm.bias"));
        if (!head) {
            foldNorm(name, kernel, bias);
        }
        long[] shape = {conv.channels(), input.channels(), conv.kernel(), conv.kernel()};
        List<String> inputs = ranges == null || head
                ? List.of(input.name(), kernel(kernel, shape), file.floats(bias, bias.length))
                : quantised(input, kernel, bias, shape);
        int pad = conv.padding();
        String result = file.node(
                "Conv", inputs, list("strides", conv.stride(), conv.stride()), list("pads", pad, pad, pad, pad));
        if (head) {
            return new Value(result, conv.channels(), null);
        }
        return rounded(name, conv.after() == Conv.After.NORM_RELU ? relu(result) : result, conv.channels());
    }

    float[] tensor(String name) {
        return Objects.requireNonNull(weights.all().get(name), name).toFloatArray();
    }

    /** Stores weights in floating point. */
    String kernel(float[] kernel, long... shape) {
        return precision == Precision.FP16 ? file.halves(kernel, shape) : file.floats(kernel, shape);
    }

    /** Returns the levels of a named tensor, unless the net is written in floating point. */
    @Nullable
    Levels levels(String name) {
        return ranges == null ? null : ranges.levels(name);
    }

    private void foldNorm(String name, float[] kernel, float[] bias) {
        float[] gain = tensor(name + ".norm.weight");
        float[] mean = tensor(name + ".norm.running_mean");
        float[] variance = tensor(name + ".norm.running_var");
        for (int channel = 0; channel < bias.length; channel++) {
            gain[channel] /= (float) Math.sqrt(variance[channel] + TorchGraph.NORM_EPSILON);
            bias[channel] -= mean[channel] * gain[channel];
        }
        for (int i = 0; i < kernel.length; i++) {
            kernel[i] *= gain[i / (kernel.length / bias.length)];
        }
    }

    /** Returns a convolution's inputs, with its kernel in 8 bits at a scale for each channel. */
    private List<String> quantised(Value input, float[] kernel, float[] bias, long[] shape) {
        int channels = bias.length;
        float inputScale = Objects.requireNonNull(input.levels()).scale();
        float[] floors = new float[channels];
        for (int channel = 0; channel < channels; channel++) {
            // A dead channel's scale must still let its bias fit in 32 bits.
            floors[channel] = Math.abs(bias[channel]) / inputScale * 1e-6f;
        }
        Int8Kernel rounded = new Int8Kernel(kernel, floors, true);
        float[] biasScales = new float[channels];
        int[] biasLevels = new int[channels];
        for (int channel = 0; channel < channels; channel++) {
            biasScales[channel] = rounded.scales[channel] * inputScale;
            biasLevels[channel] = Math.round(bias[channel] / biasScales[channel]);
        }
        return List.of(
                input.name(),
                perChannel(
                        file.constant(DataType.INT8, rounded.levels, shape),
                        rounded.scales,
                        file.constant(DataType.INT8, new byte[channels], channels)),
                perChannel(file.ints(biasLevels), biasScales, file.ints(new int[channels])));
    }

    private String perChannel(String levels, float[] scales, String zeros) {
        return file.node(
                "DequantizeLinear",
                List.of(levels, file.floats(scales, scales.length), zeros),
                OnnxFile.number("axis", 0));
    }

    @Override
    public Value addRelu(String name, Value a, Value b) {
        return rounded(name, relu(file.node("Add", List.of(a.name(), b.name()))), a.channels());
    }

    @Override
    public Value maxPool(String name, Value input) {
        String pooled = file.node(
                "MaxPool",
                List.of(input.name()),
                list("kernel_shape", 3, 3),
                list("strides", 2, 2),
                list("pads", 1, 1, 1, 1));
        return rounded(pooled, input.channels(), input.levels());
    }

    @Override
    public Value upsample(String name, Value input) {
        String grown = file.node("Resize", List.of(input.name(), "", file.floats(new float[] {1, 1, 2, 2}, 4)));
        return rounded(grown, input.channels(), input.levels());
    }

    @Override
    public Value attend(String name, Value queries, Value keys, Value values, int heads) {
        long[] split = {heads, values.channels() / heads, -1};
        String scores = product(
                file.transposed(file.reshaped(keys.name(), split), 0, 2, 1), file.reshaped(queries.name(), split));
        String shares = file.transposed(
                file.node("Softmax", List.of(file.transposed(scores, 0, 2, 1)), OnnxFile.number("axis", 2)), 0, 2, 1);
        String gathered = product(file.reshaped(values.name(), split), shares);
        return rounded(name, file.reshaped(gathered, 1, values.channels(), rows, -1), values.channels());
    }

    @Override
    public Value sample(String name, Value input, int taps) {
        String matrix = file.input("sampling", DataType.FLOAT, 1, -1, 64L * taps);
        String gathered = product(file.reshaped(input.name(), 1, input.channels(), -1), matrix);
        return rounded(name, file.reshaped(gathered, 1, -1, 8, 8), input.channels() * taps);
    }

    @Override
    public Value columns(Value head, float[] scales, float[] shifts) {
        String scaled = file.node(
                "Mul",
                List.of(file.reshaped(head.name(), 1, scales.length, -1), file.floats(scales, scales.length, 1)));
        return new Value(
                file.node("Add", List.of(scaled, file.floats(shifts, scales.length, shifts.length / scales.length))),
                scales.length,
                null);
    }

    private String product(String left, String right) {
        return file.node("MatMul", List.of(left, right));
    }

    /** In 8 bits the rounding that follows starts at 0, so it does a ReLU's work. */
    private String relu(String value) {
        return ranges == null ? file.node("Relu", List.of(value)) : value;
    }

    Value rounded(String name, String value, int channels) {
        return rounded(value, channels, levels(name));
    }

    private Value rounded(String value, int channels, @Nullable Levels levels) {
        return levels == null
                ? new Value(value, channels, null)
                : new Value(
                        convert("DequantizeLinear", convert("QuantizeLinear", value, levels), levels),
                        channels,
                        levels);
    }

    String convert(String operator, String value, Levels levels) {
        return file.node(operator, List.of(value, file.floats(new float[] {levels.scale()}), zero(levels)));
    }

    String zero(Levels levels) {
        return file.constant(DataType.UINT8, new byte[] {(byte) levels.zero()});
    }
}
