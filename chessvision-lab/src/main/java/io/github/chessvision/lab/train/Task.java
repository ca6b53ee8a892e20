package io.github.chessvision.lab.train;

import io.github.chessvision.lab.faults.Chance;
import io.github.chessvision.lab.net.Net;
import java.util.List;
import java.util.Map;

/** A net and the examples that it learns from. */
interface Task {
    Net net();

    /** Returns a training example. */
    Example draw(Chance chance);

    /** Returns the same examples at every call, made from art and pictures that {@link #draw} never uses. */
    List<Example> validation();

    /** Returns what a bundle's descriptor must say for the net to be used as it was trained. */
    Map<String, String> descriptor();
}
