package io.github.chessvision.lab.train;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import io.github.chessvision.djl.NetInput;
import io.github.chessvision.lab.faults.Chance;
import io.github.chessvision.lab.net.Optimiser;
import io.github.chessvision.lab.net.TorchGraph;
import io.github.chessvision.lab.net.Weights;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** The training loop. A run lives in a folder, and goes on from that folder's checkpoint if there is one. */
final class Trainer {
    /** The name of the weights in a run's folder. */
    static final String WEIGHTS = "weights.safetensors";

    private static final String MOMENTS = "optimiser.safetensors";
    private static final String STEP = "step";
    private static final int WARM_UP_STEPS = 60;

    /** The share of the run for which the rate stays at its peak, before it falls to 0. */
    private static final double PLATEAU = 0.25;

    /** @param every steps between checkpoints, each with a validation */
    record Plan(int steps, int batch, double rate, int every, long seed) {}

    private final Task task;
    private final Weights weights;
    private final Plan plan;
    private final Path folder;

    Trainer(Task task, Weights weights, Plan plan, Path folder) {
        this.task = task;
        this.weights = weights;
        this.plan = plan;
        this.folder = folder;
    }

    void run(IntConsumer progress, Consumer<String> report) throws IOException {
        Files.createDirectories(folder);
        try (Weights moments = new Weights(0)) {
            if (Files.exists(folder.resolve(MOMENTS))) {
                weights.load(folder.resolve(WEIGHTS));
                moments.load(folder.resolve(MOMENTS));
            }
            NDArray counter = moments.get(STEP, new Shape(1), 0, 0);
            int step = (int) counter.getFloat(0);
            Chance chance = new Chance(new SplittableRandom(plan.seed() * 1_000_003 + step));
            Optimiser optimiser = new Optimiser(weights, moments);
            List<Example> validation = task.validation();
            Figures training = new Figures();
            while (step < plan.steps()) {
                learn(Stream.generate(() -> task.draw(chance)).limit(plan.batch()).toList(), training);
                double rate = rateAt(++step);
                optimiser.step(name -> rate * task.pace(name));
                progress.accept(step);
                if (step % plan.every() == 0 || step == plan.steps()) {
                    counter.set(new float[] {step});
                    weights.save(folder.resolve(WEIGHTS), DataType.FLOAT32);
                    moments.save(folder.resolve(MOMENTS), DataType.FLOAT32);
                    StringBuilder line = new StringBuilder("step " + step + " | training: " + training);
                    validate(validation).forEach((group, figures) -> line.append(" | " + group + ": " + figures));
                    Files.writeString(folder.resolve("log.txt"), line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
                    report.accept(line.toString());
                    training = new Figures();
                }
            }
        }
    }

    private double rateAt(int step) {
        double falling = (1 - (step - 1.0) / plan.steps()) / (1 - PLATEAU);
        return plan.rate() * Math.min(Math.min(1, falling), (double) step / WARM_UP_STEPS);
    }

    private void learn(List<Example> batch, Figures figures) {
        List<NetInput> inputs = batch.stream().map(Example::input).toList();
        try (TorchGraph graph = new TorchGraph(weights, inputs, layer -> task.pace(layer) > 0)) {
            graph.backPropagate(task.net(), outputs -> {
                int size = outputs.length / batch.size();
                float[] gradient = new float[outputs.length];
                for (int i = 0; i < batch.size(); i++) {
                    Verdict verdict = batch.get(i).judged(Arrays.copyOfRange(outputs, i * size, (i + 1) * size));
                    figures.add(verdict);
                    System.arraycopy(verdict.gradient, 0, gradient, i * size, size);
                }
                return gradient;
            });
        }
    }

    private Map<String, Figures> validate(List<Example> examples) {
        Map<String, Figures> groups = new TreeMap<>();
        for (Example example : examples) {
            try (TorchGraph graph = new TorchGraph(weights, List.of(example.input()), layer -> false)) {
                Verdict verdict = example.judged(graph.run(task.net()));
                groups.computeIfAbsent(example.group(), unused -> new Figures()).add(verdict);
            }
        }
        return groups;
    }
}
