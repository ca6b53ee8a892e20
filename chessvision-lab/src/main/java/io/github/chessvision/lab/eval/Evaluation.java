package io.github.chessvision.lab.eval;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.calibrate.Profile;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.lab.data.Label;
import io.github.chessvision.lab.data.Sample;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads a set's pictures and pairs what was read with the labels.
 *
 * @param trueCorners whether the labelled corners are given, which measures the classifier alone
 * @param calibrate whether each set is first learnt from one of its photos, which is then not measured
 * @param every the stride through each set's pictures
 * @param remarks takes what the reader of the results should know
 */
public record Evaluation(
        ChessVision vision, boolean trueCorners, boolean calibrate, int every, Consumer<String> remarks) {

    /** Returns the plain evaluation: every picture, whole, with nothing given. */
    public static Evaluation of(ChessVision vision) {
        return new Evaluation(vision, false, false, 1, remark -> {});
    }

    public List<Outcome> run(TestSet set) {
        Optional<Sample> lesson = calibrate ? lesson(set) : Optional.empty();
        ReadOptions options = lesson.map(sample -> calibrated(set, sample)).orElse(ReadOptions.DEFAULT);
        List<Outcome> outcomes = new ArrayList<>();
        for (int index = 0; index < set.samples().size(); index += every) {
            Sample sample = set.samples().get(index);
            if (lesson.filter(sample::equals).isEmpty()) {
                int again = index;
                outcomes.addAll(
                        measure(set, sample, () -> set.samples().get(again).image(), options));
            }
        }
        return outcomes;
    }

    /** Chooses the first starting position, or else the first of the fullest boards. */
    private Optional<Sample> lesson(TestSet set) {
        Optional<Sample> lesson = set.lessons().stream()
                .filter(sample -> sample.placement().isPresent() && !set.kind().equals(Optional.of(BoardKind.DIAGRAM)))
                .max(Comparator.comparing(Evaluation::showsStart)
                        .thenComparingInt(
                                sample -> sample.placement().orElseThrow().differences(Placement.NONE)));
        remarks.accept(lesson.map(sample -> "calibrating on " + set.prefix() + sample.name()
                        + (showsStart(sample) ? "" : ", the fullest board, as there is no starting position"))
                .orElse(set.name() + " has no photo to calibrate on"));
        return lesson;
    }

    private static boolean showsStart(Sample sample) {
        return IntStream.range(0, 4)
                .mapToObj(Placement.START::turned)
                .anyMatch(sample.placement().orElseThrow()::equals);
    }

    private ReadOptions calibrated(TestSet set, Sample lesson) {
        try {
            ReadOptions given =
                    trueCorners ? given(ReadOptions.DEFAULT, lesson.labels().get(0)) : ReadOptions.DEFAULT;
            Profile profile =
                    vision.calibrate(lesson.image(), lesson.placement().orElseThrow(), given);
            return ReadOptions.DEFAULT.withProfile(profile);
        } catch (UnreadableInputException e) {
            remarks.accept(set.name() + " is read without calibration: " + e.reason());
            return ReadOptions.DEFAULT;
        }
    }

    /** The corners go in picture order, so that they do not give the orientation away. */
    private static ReadOptions given(ReadOptions options, Label label) {
        return !label.corners().isEmpty()
                ? options.withCorners(BoardCorners.inAnyOrder(label.corners(), BoardKind.PHOTO)
                        .points())
                : options;
    }

    private List<Outcome> measure(TestSet set, Sample sample, Supplier<Pixels> picture, ReadOptions options) {
        Pixels image = sample.image();
        long start = System.nanoTime();
        List<Reading> readings = new ArrayList<>();
        if ((trueCorners || sample.isMosaic())
                && sample.hasCorners()
                && !sample.labels().isEmpty()) {
            sample.labels().forEach(label -> readings.addAll(vision.read(image, given(options, label))));
        } else {
            readings.addAll(vision.read(image, options));
        }
        double millis = (System.nanoTime() - start) / 1e6;
        List<Outcome> outcomes = new ArrayList<>();
        for (int i = 0; i < sample.labels().size() || !readings.isEmpty(); i++) {
            Optional<Label> label = sample.labels().stream().skip(i).findFirst();
            Optional<Reading> reading =
                    label.isPresent() ? match(set, label.get(), readings) : Optional.of(readings.get(0));
            reading.ifPresent(readings::remove);
            int turns = label.isPresent() && reading.isPresent() ? turns(set, label.get(), reading.get()) : 0;
            String id = set.prefix() + sample.name() + (i == 0 ? "" : " board " + (i + 1));
            outcomes.add(new Outcome(set.name(), id, picture, options, label, reading, turns, millis));
        }
        return outcomes;
    }

    private static Optional<Reading> match(TestSet set, Label label, List<Reading> readings) {
        return readings.stream()
                .filter(reading -> label.corners(reading.kind())
                        .map(corners -> corners.contains(reading.corners().centre()))
                        .orElse(true))
                .min(Comparator.comparingInt(reading -> differences(label, reading, turns(set, label, reading))));
    }

    private static int turns(TestSet set, Label label, Reading reading) {
        boolean photo = set.kind().orElse(reading.kind()) == BoardKind.PHOTO;
        return (photo ? Stream.of(0, 1, 2, 3) : Stream.of(0, 2))
                .min(Comparator.comparingInt(turns -> differences(label, reading, turns)))
                .orElseThrow();
    }

    private static int differences(Label label, Reading reading, int turns) {
        return label.placement()
                .map(reading.placement().turned(turns)::differences)
                .orElse(0);
    }
}
