package io.github.chessvision.lab.train;

import io.github.chessvision.lab.faults.Chance;
import io.github.chessvision.lab.net.Net;

/** A net and the examples that it learns from. */
interface Task {
    Net net();

    /** Returns a training example. */
    Example draw(Chance chance);

    /** Returns the same examples at every call, made from art and pictures that {@link #draw} never uses. */
    Iterable<Example> validation();

    /** Returns a layer's share of the learning rate; 0 freezes it. */
    default double pace(String layer) {
        return 1;
    }
}
