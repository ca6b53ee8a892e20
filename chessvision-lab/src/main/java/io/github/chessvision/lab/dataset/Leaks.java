package io.github.chessvision.lab.dataset;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.lab.data.DataSet;
import io.github.chessvision.lab.data.NearDuplicates;
import io.github.chessvision.lab.data.Sample;
import io.github.chessvision.lab.data.Split;
import io.github.chessvision.lab.data.Use;
import io.github.chessvision.lab.eval.Sheet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Counts the positions that recur within a set, and those that it shares with other sets, which may be its splits. */
final class Leaks {
    private Leaks() {}

    static Sheet among(List<DataSet> sets) {
        List<Sample> all = new ArrayList<>();
        List<DataSet> owners = new ArrayList<>();
        for (DataSet set : sets) {
            all.addAll(set.samples(Split.ALL));
            owners.addAll(Collections.nCopies(set.samples(Split.ALL).size(), set));
        }
        List<List<Integer>> neighbours = NearDuplicates.among(all);
        List<List<String>> rows = new ArrayList<>();
        for (DataSet set : sets) {
            List<Integer> own = IntStream.rangeClosed(owners.indexOf(set), owners.lastIndexOf(set))
                    .filter(index -> index >= 0)
                    .boxed()
                    .toList();
            List<Placement> placements = set.samples(Split.ALL).stream().flatMap(sample -> sample.placement().stream()).toList();
            List<String> row = new ArrayList<>(List.of(set.name(), set.use() == Use.TRAIN ? "train" : "evaluate only"));
            Stream.of(
                            own.stream(),
                            placements.stream(),
                            own.stream().filter(index -> all.get(index).hasCorners()),
                            own.stream().filter(index -> !all.get(index).boxes().isEmpty()),
                            placements.stream().skip(placements.stream().distinct().count()),
                            own.stream().filter(index -> neighbours.get(index).stream().map(owners::get).anyMatch(set::equals)),
                            own.stream().filter(index -> !neighbours.get(index).stream().map(owners::get).allMatch(set::equals)))
                    .forEach(counted -> row.add(Long.toString(counted.count())));
            rows.add(row);
        }
        return new Sheet(
                "Pictures (near: within two moves, however turned or mirrored)",
                List.of("set", "use", "pictures", "with FEN", "with corners", "with boxes", "repeats", "near one in the set", "near one in another"),
                rows);
    }
}
