package io.github.chessvision.lab.dataset;

import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.lab.data.DataSet;
import io.github.chessvision.lab.data.NearDuplicates;
import io.github.chessvision.lab.data.Sample;
import io.github.chessvision.lab.data.Split;
import io.github.chessvision.lab.eval.Sheet;
import io.github.chessvision.synth.Use;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Counts what recurs within a set, and what it shares with other sets, which may be its splits. */
final class Leaks {
    private final List<Sample> all = new ArrayList<>();
    private final List<DataSet> owners = new ArrayList<>();
    private final List<List<Integer>> nearPositions;
    private final List<List<Integer>> sameFiles = new ArrayList<>();

    private Leaks(List<DataSet> sets) throws IOException {
        Map<List<Long>, List<Integer>> byContent = new HashMap<>();
        for (DataSet set : sets) {
            for (Sample sample : set.samples(Split.ALL)) {
                Path file = set.folder().resolve(sample.name());
                List<Integer> copies = Files.isRegularFile(file)
                        ? byContent.computeIfAbsent(fingerprint(file), unused -> new ArrayList<>())
                        : new ArrayList<>();
                copies.add(all.size());
                sameFiles.add(copies);
                all.add(sample);
                owners.add(set);
            }
        }
        nearPositions = NearDuplicates.among(all);
    }

    private static List<Long> fingerprint(Path file) throws IOException {
        CRC32 sum = new CRC32();
        sum.update(ImageFiles.read(file));
        return List.of(Files.size(file), sum.getValue());
    }

    static List<Sheet> among(List<DataSet> sets) throws IOException {
        Leaks leaks = new Leaks(sets);
        return List.of(
                new Sheet(
                        "Pictures",
                        List.of("set", "use", "pictures", "with FEN", "with corners", "with boxes"),
                        sets.stream().map(Leaks::contents).toList()),
                new Sheet(
                        "Duplicates and leaks (near: within two moves, however turned or mirrored)",
                        List.of(
                                "set",
                                "same file in the set",
                                "near position in the set",
                                "same file in another",
                                "near position in another"),
                        sets.stream().map(leaks::shared).toList()));
    }

    private static List<String> contents(DataSet set) {
        List<String> row = new ArrayList<>(List.of(set.name(), set.use() == Use.TRAIN ? "train" : "evaluate only"));
        Stream.<Predicate<Sample>>of(
                        sample -> true,
                        sample -> sample.placement().isPresent(),
                        sample -> !sample.labels().isEmpty() && sample.hasCorners(),
                        sample -> !sample.boxes().isEmpty())
                .forEach(test -> row.add(Long.toString(
                        set.samples(Split.ALL).stream().filter(test).count())));
        return row;
    }

    private List<String> shared(DataSet set) {
        return List.of(
                set.name(),
                count(set, sameFiles, true),
                count(set, nearPositions, true),
                count(set, sameFiles, false),
                count(set, nearPositions, false));
    }

    /** Counts a set's pictures that are linked to another picture, within the set or outside it. */
    private String count(DataSet set, List<List<Integer>> links, boolean within) {
        return Long.toString(IntStream.range(0, all.size())
                .filter(index -> owners.get(index).equals(set))
                .filter(index -> links.get(index).stream()
                        .anyMatch(other -> other != index && owners.get(other).equals(set) == within))
                .count());
    }
}
