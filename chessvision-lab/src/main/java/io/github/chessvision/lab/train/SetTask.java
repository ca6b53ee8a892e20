package io.github.chessvision.lab.train;

import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.lab.data.DataSet;
import io.github.chessvision.lab.data.Sample;
import io.github.chessvision.lab.data.Split;
import io.github.chessvision.lab.net.Net;
import io.github.chessvision.synth.faults.Chance;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Teaches a net on labelled sets, and validates it on their held-back parts. Memory does not grow with the sets. */
final class SetTask implements Task {
    /** So many decoded pictures are kept. */
    private static final int KEPT = 300;

    private static final int MOST_VALIDATED = 100;

    /** A batch of tiles is drawn from this many boards. */
    private static final int SHUFFLED_BOARDS = 16;

    private record Entry(String set, Sample sample, BoardKind kind) {
        Labelled decoded() {
            return Labelled.of(sample, kind);
        }
    }

    private final Net net;
    private final Lesson lesson;
    private final boolean augmented;
    private final List<Entry> training;
    private final List<Entry> heldBack;
    private final Map<Integer, Labelled> decoded = new HashMap<>();
    private final List<TrainingSample> waiting = new ArrayList<>();
    private int examplesPerPicture = 1;

    /** @param usual what the pictures of a set that does not say are taken to show */
    SetTask(Net net, Lesson lesson, List<DataSet> sets, BoardKind usual, boolean augmented) {
        this.net = net;
        this.lesson = lesson;
        this.augmented = augmented;
        training = entries(sets, Split.TRAIN, usual);
        heldBack = entries(sets, Split.HELD_BACK, usual);
        if (training.isEmpty() || heldBack.isEmpty()) {
            throw new IllegalArgumentException(
                    "training needs about ten pictures of different positions with corners and labels, but has "
                            + (training.size() + heldBack.size())
                            + "; 'lab dataset SET --complete -o DIR' finds missing corners");
        }
    }

    private List<Entry> entries(List<DataSet> sets, Split split, BoardKind usual) {
        return sets.stream()
                .flatMap(set -> set.samples(split).stream()
                        .filter(sample -> sample.labels().size() == 1
                                && sample.hasCorners()
                                && !sample.isObstructed()
                                && lesson.suits(sample))
                        .map(sample -> new Entry(set.name(), sample, set.kind().orElse(usual))))
                .toList();
    }

    @Override
    public Net net() {
        return net;
    }

    @Override
    public Map<String, String> descriptor() {
        return lesson.descriptor();
    }

    @Override
    public TrainingSample draw(Chance chance) {
        while (waiting.size() <= (examplesPerPicture - 1) * SHUFFLED_BOARDS) {
            int index = chance.whole(0, training.size() - 1);
            Labelled picture = training.size() > KEPT
                    ? training.get(index).decoded()
                    : decoded.computeIfAbsent(index, at -> training.get(at).decoded());
            List<TrainingSample> samples = augmented ? lesson.augmented(picture, chance) : lesson.plain("", picture);
            examplesPerPicture = samples.size();
            waiting.addAll(samples);
        }
        return waiting.remove(chance.whole(0, waiting.size() - 1));
    }

    @Override
    public List<TrainingSample> validation() {
        int count = Math.min(MOST_VALIDATED, heldBack.size());
        return IntStream.range(0, count)
                .mapToObj(i -> heldBack.get(i * heldBack.size() / count))
                .flatMap(entry -> lesson.plain(entry.set(), entry.decoded()).stream())
                .toList();
    }
}
