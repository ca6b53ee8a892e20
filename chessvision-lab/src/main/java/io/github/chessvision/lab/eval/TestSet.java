package io.github.chessvision.lab.eval;

import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.lab.data.DataSet;
import io.github.chessvision.lab.data.Sample;
import io.github.chessvision.lab.data.Split;
import io.github.chessvision.synth.SceneSource;
import io.github.chessvision.synth.Use;
import java.util.AbstractList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Pictures to measure on.
 *
 * @param name what its row in a report is called; sets of one name share a row
 * @param prefix what goes before a sample's name to tell it from those of other sets
 * @param kind what they show, if the set says
 * @param lessons the pictures that calibration may choose from
 */
public record TestSet(
        String name, String prefix, Optional<BoardKind> kind, List<Sample> samples, List<Sample> lessons) {

    /** Returns a part of a data set, without the pictures that have a hand over the board. */
    public static TestSet of(DataSet set, Split split) {
        return new TestSet(
                set.name() + (split == Split.ALL ? "" : split == Split.TRAIN ? " (training part)" : " (held back)"),
                set.name() + "/",
                set.kind(),
                unobstructed(set.samples(split)),
                unobstructed(set.samples(split == Split.HELD_BACK ? Split.TRAIN : split)));
    }

    /** Returns what is fair to measure on: all of a set, unless it says that it is trained on. */
    public static TestSet of(DataSet set) {
        return of(set, set.declaredUse().equals(Optional.of(Use.TRAIN)) ? Split.HELD_BACK : Split.ALL);
    }

    /** Returns so many scenes of a source, each drawn when it is needed. */
    public static TestSet of(String name, SceneSource source, BoardKind kind, int count, long seed) {
        long[] seeds = new SplittableRandom(seed).longs(count).toArray();
        List<Sample> samples = new AbstractList<>() {
            @Override
            public Sample get(int index) {
                return Sample.of(
                        String.format(Locale.ROOT, "%05d", index), source.next(new SplittableRandom(seeds[index])));
            }

            @Override
            public int size() {
                return count;
            }
        };
        return new TestSet(name, name + "/", Optional.of(kind), samples, List.of());
    }

    public TestSet named(String rowName) {
        return new TestSet(rowName, prefix, kind, samples, lessons);
    }

    private static List<Sample> unobstructed(List<Sample> samples) {
        return samples.stream().filter(sample -> !sample.isObstructed()).toList();
    }
}
