package io.github.chessvision.lab.net;

import java.util.List;

/** A net's architecture. */
public interface Net {
    /** Builds the net in a graph and returns its outputs; the first is the one that is trained. */
    <T> List<T> describe(Graph<T> graph);
}
