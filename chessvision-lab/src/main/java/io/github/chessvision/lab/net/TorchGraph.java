package io.github.chessvision.lab.net;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.jni.JniUtils;
import io.github.chessvision.nets.bundle.NetInput;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Runs a net on one batch with PyTorch. What it computes lives until it is closed. */
public final class TorchGraph implements Graph<NDArray>, AutoCloseable {
    static final float NORM_EPSILON = 1e-5f;
    private static final float NORM_MOMENTUM = 0.03f;
    private static final int NEAREST = 0;

    private final NDManager scope = Torch.newManager();
    private final Weights weights;
    private final List<NetInput> batch;
    private final Predicate<String> learning;
    private int cropsInRow;
    private BiConsumer<String, NDArray> observer = (name, tensor) -> {};

    /** @param learning the layers whose weights get gradients, and whose statistics follow the batch */
    public TorchGraph(Weights weights, List<NetInput> batch, Predicate<String> learning) {
        this.weights = weights;
        this.batch = batch;
        this.learning = learning;
    }

    /** Shows each operation's result to an observer. */
    public TorchGraph observed(BiConsumer<String, NDArray> newObserver) {
        observer = newObserver;
        return this;
    }

    /** Returns the net's first output, for the whole batch. */
    public float[] run(Net net) {
        JniUtils.setGradMode(false);
        return widened(net.describe(this).get(0)).toFloatArray();
    }

    /** Runs the net and adds to the weights' gradients, given how to get the loss's gradient from the first output. */
    public void backPropagate(Net net, UnaryOperator<float[]> lossGradient) {
        JniUtils.setGradMode(true);
        try {
            NDArray output = widened(net.describe(this).get(0));
            NDArray gradient = scope.create(lossGradient.apply(output.toFloatArray()), output.getShape());
            JniUtils.backward((PtNDArray) output, (PtNDArray) gradient, false, false);
        } finally {
            JniUtils.setGradMode(false);
        }
    }

    /** Returns a tensor in single precision without asking for its type, which DJL cannot name if it is bfloat16. */
    NDArray widened(NDArray tensor) {
        return tensor.add(scope.zeros(new Shape(1)));
    }

    /** The transposed view is channels-last in memory, which is the faster layout. */
    @Override
    public NDArray image() {
        return pixels().transpose(0, 3, 1, 2);
    }

    @Override
    public Tokens<NDArray> tokens() {
        return new TorchTokens(this);
    }

    /** Returns how many crops of a width lie side by side in an input, and remembers that for {@link #row}. */
    int cropsInRow(int width) {
        cropsInRow = batch.get(0).view().width() / width;
        return cropsInRow;
    }

    /** Returns the scaled input pictures, channels last. */
    NDArray pixels() {
        Shape shape = new Shape(
                batch.size(), batch.get(0).view().height(), batch.get(0).view().width(), 3);
        ByteBuffer bytes = scope.allocateDirect((int) shape.size());
        batch.forEach(input -> bytes.put(input.view().rgb()));
        return scope.create(bytes.rewind(), shape, DataType.UINT8)
                .toType(DataType.FLOAT32, false)
                .subi(PIXEL_ZERO)
                .muli(PIXEL_SCALE);
    }

    @Override
    public NDArray row(String name, NDArray input, int positions) {
        return input.reshape(-1, 1, cropsInRow, input.getShape().get(1) * positions)
                .transpose(0, 3, 1, 2);
    }

    @Override
    public NDArray conv(String name, NDArray input, Conv conv) {
        boolean head = conv.after() == Conv.After.BIAS;
        Shape shape = new Shape(conv.channels(), input.getShape().get(1), conv.kernel(), conv.kernel());
        double deviation = (head ? 0.1 : 1) * Math.sqrt(2.0 * conv.channels() / shape.size());
        Shape perChannel = new Shape(conv.channels());
        NDArray bias = parameter(name, head ? ".bias" : ".norm.bias", perChannel, 0, 0);
        NDArray x = input.getNDArrayInternal()
                .convolution(
                        input,
                        parameter(name, ".weight", shape, 0, deviation),
                        head ? bias : null,
                        new Shape(conv.stride(), conv.stride()),
                        new Shape(conv.padding(), conv.padding()),
                        new Shape(1, 1),
                        1)
                .head();
        if (head) {
            return x;
        }
        boolean relu = conv.after() == Conv.After.NORM_RELU;
        x = x.getNDArrayInternal()
                .batchNorm(
                        x,
                        weights.get(name + ".norm.running_mean", perChannel, 0, 0),
                        weights.get(name + ".norm.running_var", perChannel, 1, 0),
                        parameter(name, ".norm.weight", perChannel, relu ? 1 : 0.5, 0),
                        bias,
                        -1,
                        1 - NORM_MOMENTUM,
                        NORM_EPSILON,
                        learning.test(name))
                .head();
        return seen(name, relu ? Activation.relu(x) : x);
    }

    NDArray parameter(String layer, String part, Shape shape, double mean, double deviation) {
        NDArray tensor = weights.get(layer + part, shape, mean, deviation);
        if (learning.test(layer) && !tensor.hasGradient()) {
            tensor.setRequiresGradient(true);
        }
        return tensor;
    }

    @Override
    public NDArray addRelu(String name, NDArray a, NDArray b) {
        return seen(name, Activation.relu(a.add(b)));
    }

    @Override
    public NDArray maxPool(String name, NDArray input) {
        return input.getNDArrayInternal().maxPool(new Shape(3, 3), new Shape(2, 2), new Shape(1, 1), false);
    }

    @Override
    public NDArray upsample(String name, NDArray input) {
        long[] size = {2 * input.getShape().get(2), 2 * input.getShape().get(3)};
        return input.getNDArrayInternal().interpolation(size, NEAREST, false);
    }

    @Override
    public NDArray attend(String name, NDArray queries, NDArray keys, NDArray values, int heads) {
        Shape map = values.getShape();
        Shape split = new Shape(map.get(0), heads, map.get(1) / heads, map.get(2) * map.get(3));
        NDArray scores = keys.reshape(split).transpose(0, 1, 3, 2).matMul(queries.reshape(split));
        NDArray shares = widened(scores).softmax(2);
        return seen(name, channelsLast(values.reshape(split).matMul(shares), map));
    }

    @Override
    public NDArray sample(String name, NDArray input, int taps) {
        int size = batch.get(0).sampling().length;
        float[] sampling = new float[batch.size() * size];
        for (int i = 0; i < batch.size(); i++) {
            System.arraycopy(batch.get(i).sampling(), 0, sampling, i * size, size);
        }
        NDArray matrix = scope.create(sampling, new Shape(batch.size(), size / (64L * taps), 64L * taps));
        return seen(
                name,
                channelsLast(
                        input.reshape(batch.size(), input.getShape().get(1), -1).matMul(matrix),
                        new Shape(batch.size(), -1, 8, 8)));
    }

    @Override
    public NDArray columns(NDArray head, float[] scales, float[] shifts) {
        return widened(head)
                .reshape(batch.size(), scales.length, -1)
                .mul(scope.create(scales).reshape(-1, 1))
                .add(scope.create(shifts).reshape(scales.length, -1));
    }

    /** Reshapes to a map. Flattening the transposed view copies it, which restores the faster layout. */
    private static NDArray channelsLast(NDArray cells, Shape map) {
        return cells.reshape(map.get(0), -1, map.get(2) * map.get(3))
                .transpose(0, 2, 1)
                .reshape(-1)
                .reshape(map.get(0), map.get(2), map.get(3), -1)
                .transpose(0, 3, 1, 2);
    }

    NDArray seen(String name, NDArray tensor) {
        observer.accept(name, tensor);
        return tensor;
    }

    @Override
    public void close() {
        scope.close();
    }
}
