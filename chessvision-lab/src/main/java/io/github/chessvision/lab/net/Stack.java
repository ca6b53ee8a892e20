package io.github.chessvision.lab.net;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A net whose layers follow one another. */
public final class Stack implements Net {
    /** A stack with no layers, to add to. */
    public static final Stack OF = new Stack(List.of());

    /** An empty entry stands for pooling. */
    private final List<Optional<Conv>> layers;

    private Stack(List<Optional<Conv>> layers) {
        this.layers = layers;
    }

    public Stack conv(int channels, int kernel, int stride) {
        return then(Optional.of(Conv.of(channels, kernel, stride)));
    }

    /** Adds max pooling, which halves the size and rounds it up. */
    public Stack pool() {
        return then(Optional.empty());
    }

    /** Adds a fully connected layer on a map of {@code side} positions a side. */
    public Stack dense(int units, int side) {
        return then(Optional.of(Conv.of(units, side, 1).padded(0)));
    }

    public Stack head(int classes) {
        return then(Optional.of(Conv.head(classes)));
    }

    private Stack then(Optional<Conv> layer) {
        return new Stack(Stream.concat(layers.stream(), Stream.of(layer)).toList());
    }

    @Override
    public <T> List<T> describe(Graph<T> graph) {
        T x = graph.image();
        for (int i = 0; i < layers.size(); i++) {
            String name = i == layers.size() - 1 ? "head" : "layer" + i;
            x = layers.get(i).isPresent() ? graph.conv(name, x, layers.get(i).get()) : graph.maxPool(name, x);
        }
        return List.of(x);
    }
}
