package io.github.chessvision.lab.train;

import ai.djl.ndarray.types.DataType;
import io.github.chessvision.djl.LoadedNet;
import io.github.chessvision.djl.ModelBundle;
import io.github.chessvision.djl.NetInput;
import io.github.chessvision.lab.faults.Chance;
import io.github.chessvision.lab.net.OnnxGraph;
import io.github.chessvision.lab.net.Ranges;
import io.github.chessvision.lab.net.Weights;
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

/** Writes trained weights as a model bundle, and measures the bundle on the task's validation examples. */
record Exporter(String name, Task task, Weights weights) {
    private static final String FILE = "model.onnx";

    /** Returns the bundle's size, speed and validation figures. */
    String write(Path folder, boolean quantised) throws IOException {
        Chance chance = new Chance(new SplittableRandom(2));
        List<List<NetInput>> batches = Stream.generate(() ->
                        Stream.generate(() -> task.draw(chance).input()).limit(4).toList())
                .limit(24)
                .toList();
        Ranges ranges = new Ranges(task.net(), weights, batches);
        Files.createDirectories(folder);
        Files.write(folder.resolve(FILE), OnnxGraph.write(task.net(), weights, quantised ? ranges : null));
        describe(folder, 1);
        List<Example> examples = task.validation();
        List<float[]> outputs;
        long nanos;
        try (LoadedNet net = new LoadedNet(ModelBundle.open(folder), name, 1)) {
            net.run(examples.get(0).input());
            long start = System.nanoTime();
            outputs = examples.stream().map(example -> net.run(example.input()).get(0)).toList();
            nanos = System.nanoTime() - start;
        }
        double temperature = IntStream.rangeClosed(10, 40)
                .mapToObj(twentieths -> Map.entry(twentieths / 20.0, loss(judged(examples, outputs, twentieths / 20.0))))
                .min(Comparator.comparingDouble(Map.Entry::getValue))
                .orElseThrow()
                .getKey();
        describe(folder, temperature);
        return String.format(
                Locale.ROOT,
                "%s: %.2f MB, %.2f ms, temperature %.2f | %s",
                folder,
                Files.size(folder.resolve(FILE)) / 1e6,
                nanos / 1e6 / examples.size(),
                temperature,
                judged(examples, outputs, temperature));
    }

    /** Writes the weights in half precision, for training to go on from. */
    void writeCheckpoint(Path file) throws IOException {
        weights.save(file, DataType.FLOAT16);
    }

    private static double loss(Map<String, Figures> groups) {
        return groups.values().stream().mapToDouble(figures -> figures.mean("loss")).sum();
    }

    private static Map<String, Figures> judged(List<Example> examples, List<float[]> outputs, double temperature) {
        Map<String, Figures> groups = new TreeMap<>();
        for (int i = 0; i < examples.size(); i++) {
            float[] cooled = outputs.get(i).clone();
            for (int k = 0; k < cooled.length; k++) {
                cooled[k] /= (float) temperature;
            }
            groups.computeIfAbsent(examples.get(i).group(), unused -> new Figures()).add(examples.get(i).judged(cooled));
        }
        return groups;
    }

    private void describe(Path folder, double temperature) throws IOException {
        Map<String, String> entries = new TreeMap<>(task.descriptor());
        entries.putAll(Map.of(
                "format", Integer.toString(ModelBundle.FORMAT),
                "task", name,
                "engine", "OnnxRuntime",
                "weights", FILE,
                "temperature", Double.toString(temperature)));
        Files.write(
                folder.resolve(ModelBundle.DESCRIPTOR),
                entries.entrySet().stream().map(entry -> entry.getKey() + "=" + entry.getValue()).toList());
    }
}
