package io.github.chessvision.lab.eval;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The outcomes of an evaluation, set by set. */
public record Results(Map<String, List<Outcome>> bySet) {

    /** Runs an evaluation on each set. */
    public static Results of(Evaluation evaluation, List<TestSet> sets) {
        Map<String, List<Outcome>> bySet = new LinkedHashMap<>();
        for (TestSet set : sets) {
            bySet.computeIfAbsent(set.name(), name -> new ArrayList<>()).addAll(evaluation.run(set));
        }
        return new Results(bySet);
    }

    public List<Outcome> pooled() {
        return bySet.values().stream().flatMap(List::stream).toList();
    }

    /** Returns, for each board whose position is known, whether it was read exactly. */
    public Map<String, Boolean> exactBoards() {
        return pooled().stream()
                .filter(outcome -> outcome.truth().isPresent())
                .collect(Collectors.toMap(Outcome::id, Outcome::exact, Boolean::logicalAnd));
    }

    /** Returns the failures, confident ones first. */
    public List<Outcome> failures() {
        return pooled().stream()
                .filter(Outcome::failed)
                .sorted(Comparator.comparing(outcome -> !outcome.confident() || outcome.exact()))
                .toList();
    }

    /** Returns the mean over the sets to which a measure applies. */
    public double mean(Measure measure) {
        return bySet.values().stream()
                .map(measure::of)
                .filter(share -> share.total() > 0)
                .mapToDouble(Share::value)
                .average()
                .orElse(Double.NaN);
    }

    /** Returns a row for each set and, if there are several, for all boards pooled and for the mean of the sets. */
    public Sheet summary() {
        List<List<String>> rows = new ArrayList<>();
        bySet.forEach((name, outcomes) -> rows.add(row(name, outcomes)));
        if (bySet.size() > 1) {
            rows.add(row("pooled", pooled()));
            rows.add(row("mean of sets", measure -> Share.percent(mean(measure)), "", ""));
        }
        return new Sheet("Boards", row("set", measure -> measure.title, "false boards", "exact, 95% interval"), rows);
    }

    private static List<String> row(String name, List<Outcome> outcomes) {
        Share exact = Measure.EXACT.of(outcomes);
        return row(
                name,
                measure -> measure == Measure.SQUARES
                        ? Share.percent(measure.of(outcomes).value())
                        : measure.of(outcomes).toString(),
                Long.toString(Measure.falseBoards(outcomes)),
                exact.total() == 0
                        ? "-"
                        : String.format(
                                Locale.ROOT, "%.1f-%.1f%%", 100 * Math.max(0, exact.bound(-1)), 100 * exact.bound(1)));
    }

    private static List<String> row(String name, Function<Measure, String> cell, String falseBoards, String interval) {
        List<String> row = new ArrayList<>(List.of(name));
        Arrays.stream(Measure.values()).map(cell).forEach(row::add);
        row.addAll(List.of(falseBoards, interval));
        return row;
    }
}
