package io.github.chessvision.lab.train;

import io.github.chessvision.lab.net.OnnxGraph;
import io.github.chessvision.lab.net.Precision;
import io.github.chessvision.lab.net.Ranges;
import io.github.chessvision.lab.net.Weights;
import io.github.chessvision.nets.bundle.LoadedNet;
import io.github.chessvision.nets.bundle.ModelBundle;
import io.github.chessvision.synth.faults.Chance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes trained weights as model bundles, and measures each on the task's validation samples. */
final class Exporter {
    static final String FILE = "model.onnx";

    private final Task task;
    private final Weights weights;
    private final Ranges ranges;
    private final List<TrainingSample> samples;

    Exporter(Task task, Weights weights) {
        this.task = task;
        this.weights = weights;
        Chance chance = new Chance(new SplittableRandom(2));
        ranges = new Ranges(
                task.net(),
                weights,
                Stream.generate(() -> Stream.generate(() -> task.draw(chance).input())
                                .limit(4)
                                .toList())
                        .limit(24)
                        .toList());
        samples = task.validation();
    }

    /** Returns the bundle's size, speed and validation figures. */
    String write(Path folder, Precision precision, @Nullable Double givenTemperature) throws IOException {
        Files.createDirectories(folder);
        Files.write(folder.resolve(FILE), OnnxGraph.write(task.net(), weights, precision, ranges));
        describe(folder, 1);
        List<float[]> outputs;
        long nanos;
        ModelBundle bundle = ModelBundle.open(folder);
        try (LoadedNet net = new LoadedNet(bundle, bundle.task(), 1)) {
            net.run(samples.get(0).input());
            long start = System.nanoTime();
            outputs = samples.stream()
                    .map(sample -> net.run(sample.input()).get(0))
                    .toList();
            nanos = System.nanoTime() - start;
        }
        boolean classifies = samples.get(0).judged(outputs.get(0)).figures.containsKey("wrong");
        double temperature = givenTemperature != null ? givenTemperature : classifies ? bestTemperature(outputs) : 1;
        describe(folder, temperature);
        return String.format(
                Locale.ROOT,
                "%.2f MB, %.2f ms, temperature %.2f | %s",
                Files.size(folder.resolve(FILE)) / 1e6,
                nanos / 1e6 / samples.size(),
                temperature,
                Figures.text(judged(outputs, temperature)));
    }

    /** A temperature below 1 would trust a small validation set that happens to hold no error. */
    private double bestTemperature(List<float[]> outputs) {
        return IntStream.rangeClosed(10, 25)
                .mapToObj(tenths -> Map.entry(tenths / 10.0, Figures.loss(judged(outputs, tenths / 10.0))))
                .min(Comparator.comparingDouble(Map.Entry::getValue))
                .orElseThrow()
                .getKey();
    }

    private Map<String, Figures> judged(List<float[]> outputs, double temperature) {
        return Figures.of(samples, i -> {
            float[] cooled = outputs.get(i).clone();
            for (int k = 0; k < cooled.length; k++) {
                cooled[k] /= (float) temperature;
            }
            return cooled;
        });
    }

    private void describe(Path folder, double temperature) throws IOException {
        Map<String, String> entries = new TreeMap<>(task.descriptor());
        entries.putAll(Map.of(
                "format",
                Integer.toString(ModelBundle.FORMAT),
                "engine",
                "OnnxRuntime",
                "weights",
                FILE,
                "temperature",
                Double.toString(temperature)));
        Files.write(
                folder.resolve(ModelBundle.DESCRIPTOR),
                entries.entrySet().stream()
                        .map(entry -> entry.getKey() + "=" + entry.getValue())
                        .toList());
    }
}
