package io.github.chessvision.lab.train;

import io.github.chessvision.lab.data.Sample;
import io.github.chessvision.synth.faults.Chance;
import java.util.List;
import java.util.Map;

/** How a labelled picture becomes samples for one kind of net. */
interface Lesson {
    /** Returns what a bundle's descriptor must say for the net to be given the same input. */
    Map<String, String> descriptor();

    /** Returns the samples that a picture gives as it is. */
    List<TrainingSample> plain(String group, Labelled picture);

    /** Returns the samples of one random variation of a picture. */
    default List<TrainingSample> augmented(Labelled picture, Chance chance) {
        return plain("", picture.spoilt(chance));
    }

    /** Returns whether a sample has the labels that the lesson needs. */
    default boolean suits(Sample sample) {
        return sample.placement().isPresent();
    }
}
