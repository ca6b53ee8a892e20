package io.github.chessvision.lab.train;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** The means of the figures of many losses. */
final class Figures {
    private final Map<String, DoubleSummaryStatistics> sums = new TreeMap<>();

    /** Judges an output for each sample, and groups the figures as the samples are grouped. */
    static Map<String, Figures> of(List<TrainingSample> samples, IntFunction<float[]> outputs) {
        Map<String, Figures> groups = new TreeMap<>();
        for (int i = 0; i < samples.size(); i++) {
            groups.computeIfAbsent(samples.get(i).group(), unused -> new Figures())
                    .add(samples.get(i).judged(outputs.apply(i)));
        }
        return groups;
    }

    /** Returns the mean of the groups' losses. */
    static double loss(Map<String, Figures> groups) {
        return groups.values().stream()
                .mapToDouble(figures -> figures.means().getOrDefault("loss", 0.0))
                .average()
                .orElseThrow();
    }

    static String text(Map<String, Figures> groups) {
        return groups.entrySet().stream()
                .map(group -> group.getKey() + ": " + group.getValue())
                .collect(Collectors.joining(" | "));
    }

    void add(Loss loss) {
        loss.figures.forEach((name, value) -> sums.computeIfAbsent(name, unused -> new DoubleSummaryStatistics())
                .accept(value));
    }

    Map<String, Double> means() {
        Map<String, Double> means = new TreeMap<>();
        sums.forEach((name, sum) -> means.put(name, sum.getAverage()));
        return means;
    }

    @Override
    public String toString() {
        return means().entrySet().stream()
                .map(mean -> String.format(Locale.ROOT, "%s %.3f", mean.getKey(), mean.getValue()))
                .collect(Collectors.joining(", "));
    }
}
