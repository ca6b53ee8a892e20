package io.github.chessvision.lab.train;

import java.util.List;
import java.util.Map;
import io.github.chessvision.lab.faults.Chance;
import io.github.chessvision.lab.net.Net;

/** A net and the examples that it learns from. */
interface Task {
    Net net();

    /** Returns a training example. */
    Example draw(Chance chance);

    /** Returns the same examples at every call, made from art and pictures that {@link #draw} never uses. */
    List<Example> validation();

    /** Returns a layer's share of the learning rate; 0 freezes it. */
    default double pace(String layer) {
        return 1;
    }

    /** Returns what a bundle's descriptor must say for the net to be given the same input as in training. */
    default Map<String, String> descriptor() {
        return Map.of();
    }
}
