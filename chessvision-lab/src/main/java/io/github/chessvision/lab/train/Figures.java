package io.github.chessvision.lab.train;

import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The means of the figures of many verdicts. */
final class Figures {
    private final Map<String, DoubleSummaryStatistics> sums = new LinkedHashMap<>();

    void add(Verdict verdict) {
        verdict.figures.forEach((name, value) ->
                sums.computeIfAbsent(name, unused -> new DoubleSummaryStatistics()).accept(value));
    }

    double mean(String name) {
        return sums.getOrDefault(name, new DoubleSummaryStatistics()).getAverage();
    }

    @Override
    public String toString() {
        return sums.keySet().stream()
                .map(name -> String.format(Locale.ROOT, "%s %.3f", name, mean(name)))
                .collect(Collectors.joining(", "));
    }
}
