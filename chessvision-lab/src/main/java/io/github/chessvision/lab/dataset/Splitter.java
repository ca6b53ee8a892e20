package io.github.chessvision.lab.dataset;

import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.lab.data.DataSet;
import io.github.chessvision.lab.data.HeldBack;
import io.github.chessvision.lab.data.Sample;
import io.github.chessvision.lab.data.Split;
import io.github.chessvision.synth.Use;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Divides data sets into two, {@code train} and {@code test}, whose labels point at the pictures where they are.
 *
 * @param heldOut the sets that are the test part; if none is named, about an eighth of the games are
 * @param byFolder whether each folder of pictures is a game; if not, games are told by their positions
 * @param completion what is done to each sample on the way
 */
record Splitter(List<String> heldOut, boolean byFolder, UnaryOperator<Sample> completion) {
    /** Writes the two sets into a folder, and returns a line about each. */
    List<String> write(List<DataSet> sets, Path folder) throws IOException {
        if (sets.isEmpty() || !sets.stream().map(DataSet::name).toList().containsAll(heldOut)) {
            throw new IllegalArgumentException("name folders to split, and among them each set to hold out");
        }
        Path trainFolder = folder.resolve("train");
        Path testFolder = folder.resolve("test");
        if (Files.exists(trainFolder) || Files.exists(testFolder)) {
            throw new IllegalArgumentException(folder + " already has a 'train' or a 'test' in it");
        }
        Path base = Files.createDirectories(folder).toRealPath().resolve("train");
        List<Sample> train = new ArrayList<>();
        List<Sample> test = new ArrayList<>();
        for (DataSet set : sets) {
            (set.use() == Use.TRAIN && !heldOut.contains(set.name()) ? train : test).addAll(seenFrom(base, set));
        }
        if (heldOut.isEmpty()) {
            HeldBack byGame = byFolder ? HeldBack.byFolder(train) : new HeldBack(train);
            test.addAll(byGame.part(true));
            train = byGame.part(false);
        }
        if (train.isEmpty() || test.isEmpty()) {
            throw new IllegalArgumentException(
                    "the split would leave nothing to " + (train.isEmpty() ? "train" : "test") + " on");
        }
        Optional<BoardKind> kind = sets.stream().map(DataSet::kind).distinct().count() == 1
                ? sets.get(0).kind()
                : Optional.empty();
        String origin = "Split from " + sets.stream().map(DataSet::name).collect(Collectors.joining(", ")) + ".";
        DataSet.write(trainFolder, train, origin, Use.TRAIN, kind);
        DataSet.write(testFolder, test, origin, Use.EVALUATE_ONLY, kind);
        return List.of(summary(train, trainFolder), summary(test, testFolder));
    }

    private List<Sample> seenFrom(Path base, DataSet set) throws IOException {
        if (set.samples(Split.ALL).stream().anyMatch(Sample::isMosaic)) {
            throw new IllegalArgumentException(set.name() + " holds single tiles, which have no games to split by");
        }
        Path pictures = set.folder().toRealPath();
        return set.samples(Split.ALL).stream()
                .map(completion)
                .map(sample -> sample.named(base.relativize(pictures.resolve(sample.name()))
                        .toString()
                        .replace(File.separatorChar, '/')))
                .toList();
    }

    private static String summary(List<Sample> samples, Path folder) {
        return samples.size() + " pictures in " + folder + ", "
                + samples.stream().filter(Sample::hasCorners).count() + " with corners";
    }
}
