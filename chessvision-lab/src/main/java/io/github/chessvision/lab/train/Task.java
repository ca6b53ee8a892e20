package io.github.chessvision.lab.train;

import io.github.chessvision.lab.net.Net;
import io.github.chessvision.synth.faults.Chance;
import java.util.List;
import java.util.Map;

/** A net and the samples that it learns from. */
interface Task {
    Net net();

    /** Returns a training sample. */
    TrainingSample draw(Chance chance);

    /** Returns the same samples at every call, made from art and pictures that {@link #draw} never uses. */
    List<TrainingSample> validation();

    /** Returns what a bundle's descriptor must say for the net to be used as it was trained. */
    Map<String, String> descriptor();
}
