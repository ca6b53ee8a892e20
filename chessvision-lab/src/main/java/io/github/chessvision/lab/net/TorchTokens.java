package io.github.chessvision.lab.net;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.core.Linear;
import ai.djl.nn.norm.LayerNorm;

/** Runs a transformer's operations with PyTorch, as part of a graph. */
record TorchTokens(TorchGraph graph) implements Tokens<NDArray> {
    private static final double DEVIATION = 0.02;

    @Override
    public NDArray patches(int width, int height, int side) {
        long line = 3L * side;
        NDArray patches = graph.pixels()
                .reshape(-1, height / side, side, graph.cropsInRow(width), width / side, line)
                .transpose(0, 3, 1, 4, 2, 5)
                .reshape(-1, (long) (height / side) * (width / side), side * line);
        return patches.get(":, :1").zerosLike().concat(patches, 1);
    }

    @Override
    public NDArray dense(String name, NDArray input, int channels) {
        return Linear.linear(
                        graph.seen(name, input),
                        graph.parameter(name, ".weight", new Shape(channels, channels(input)), 0, DEVIATION),
                        graph.parameter(name, ".bias", new Shape(channels), 0, 0))
                .head();
    }

    @Override
    public NDArray placed(String name, NDArray input, int tokens) {
        return input.add(graph.parameter(name, ".bias", new Shape(tokens, channels(input)), 0, DEVIATION));
    }

    @Override
    public NDArray normalised(String name, NDArray input) {
        Shape shape = new Shape(channels(input));
        return LayerNorm.layerNorm(
                        input,
                        shape,
                        graph.parameter(name, ".weight", shape, 1, 0),
                        graph.parameter(name, ".bias", shape, 0, 0),
                        NORM_EPSILON)
                .head();
    }

    @Override
    public NDArray gelu(NDArray input) {
        return Activation.gelu(input);
    }

    @Override
    public NDArray add(NDArray a, NDArray b) {
        return a.add(b);
    }

    @Override
    public NDArray attend(NDArray input, int heads) {
        long tokens = input.getShape().get(1);
        long depth = channels(input) / 3 / heads;
        NDList parts = input.reshape(-1, tokens, 3L * heads, depth)
                .transpose(0, 2, 1, 3)
                .split(3, 1);
        NDArray scores = parts.get(0).matMul(parts.get(1).transpose(0, 1, 3, 2));
        return graph.widened(scores)
                .div(Math.sqrt((double) depth))
                .softmax(3)
                .matMul(parts.get(2))
                .transpose(0, 2, 1, 3)
                .reshape(-1, tokens, heads * depth);
    }

    @Override
    public NDArray kept(NDArray input, int[] tokens) {
        NDArray choice =
                input.getManager().create(tokens).oneHot((int) input.getShape().get(1));
        return graph.widened(choice.matMul(input));
    }

    @Override
    public NDArray map(String name, NDArray input) {
        return graph.seen(name, input.expandDims(1).transpose(0, 3, 1, 2));
    }

    private static long channels(NDArray tokens) {
        return tokens.getShape().get(2);
    }
}
