package io.github.chessvision.lab.net;

import java.util.List;

/** A net's architecture. */
public interface Net {
    /** Builds the net in a graph and returns its outputs; the first is the one that is trained. */
    <T> List<T> describe(Graph<T> graph);

    /** Returns whether a layer stays fixed when only the head is trained. */
    default boolean isBackbone(String layer) {
        return !layer.startsWith("head");
    }

    /** Returns a layer's share of the learning rate when training starts from weights that already see. */
    default double tuningPace(String layer) {
        return 1;
    }
}
