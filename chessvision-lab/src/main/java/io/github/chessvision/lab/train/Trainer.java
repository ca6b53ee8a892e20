package io.github.chessvision.lab.train;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import io.github.chessvision.lab.net.Optimiser;
import io.github.chessvision.lab.net.TorchGraph;
import io.github.chessvision.lab.net.Weights;
import io.github.chessvision.nets.bundle.NetInput;
import io.github.chessvision.synth.faults.Chance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** The training loop. A run lives in a folder, and goes on from that folder's checkpoint if there is one. */
record Trainer(Task task, Weights weights, Plan plan, Path folder) {
    /** The name of the latest weights in a run's folder. */
    static final String WEIGHTS = "weights.safetensors";

    /** The name of the weights with the lowest validation loss. */
    static final String BEST = "best.safetensors";

    private static final String PROGRESS = "progress";
    private static final String MOMENTS = "optimiser.safetensors";

    /**
     * Returns the lowest validation loss.
     *
     * @throws CancellationException once {@code stop} is true, with the run saved
     */
    double run(BooleanSupplier stop, IntConsumer progress, Consumer<Checkpoint> report) throws IOException {
        Files.createDirectories(folder);
        try (Weights moments = new Weights(0)) {
            if (Files.exists(folder.resolve(MOMENTS))) {
                weights.load(Files.readAllBytes(folder.resolve(WEIGHTS)));
                moments.load(Files.readAllBytes(folder.resolve(MOMENTS)));
            }
            NDArray state = moments.get(PROGRESS, new Shape(3), 0, 0);
            int step = (int) state.getFloat(0);
            float lowest = step == 0 ? Float.POSITIVE_INFINITY : state.getFloat(1);
            int sinceLowest = (int) state.getFloat(2);
            Chance chance = new Chance(new SplittableRandom(plan.seed() * 1_000_003 + step));
            Optimiser optimiser = new Optimiser(weights, moments);
            List<TrainingSample> validation = task.validation();
            Figures training = new Figures();
            while (step < plan.steps() && (plan.patience() == 0 || sinceLowest < plan.patience())) {
                learn(
                        Stream.generate(() -> task.draw(chance))
                                .limit(plan.batch())
                                .toList(),
                        training);
                double rate = plan.rateAt(++step);
                optimiser.step(name -> rate * plan.pace(task.net(), name));
                progress.accept(step);
                if (step % plan.every() == 0 || step == plan.steps()) {
                    Checkpoint checkpoint =
                            new Checkpoint(step, training, Figures.of(validation, i -> output(validation.get(i))));
                    sinceLowest++;
                    if (checkpoint.validationLoss() < lowest) {
                        lowest = (float) checkpoint.validationLoss();
                        sinceLowest = 0;
                        weights.save(folder.resolve(BEST), DataType.FLOAT32);
                    }
                    save(moments, step, lowest, sinceLowest);
                    report.accept(checkpoint);
                    training = new Figures();
                }
                if (stop.getAsBoolean()) {
                    save(moments, step, lowest, sinceLowest);
                    throw new CancellationException(
                            "stopped after step " + step + "; the same command goes on from there");
                }
            }
            return lowest;
        }
    }

    private void save(Weights moments, float... progress) throws IOException {
        moments.put(PROGRESS, progress);
        weights.save(folder.resolve(WEIGHTS), DataType.FLOAT32);
        moments.save(folder.resolve(MOMENTS), DataType.FLOAT32);
    }

    private void learn(List<TrainingSample> batch, Figures figures) {
        List<NetInput> inputs = batch.stream().map(TrainingSample::input).toList();
        try (TorchGraph graph = new TorchGraph(weights, inputs, layer -> plan.pace(task.net(), layer) > 0)) {
            graph.backPropagate(task.net(), outputs -> {
                int size = outputs.length / batch.size();
                float[] gradient = new float[outputs.length];
                for (int i = 0; i < batch.size(); i++) {
                    Loss loss = batch.get(i).judged(Arrays.copyOfRange(outputs, i * size, (i + 1) * size));
                    figures.add(loss);
                    System.arraycopy(loss.gradient, 0, gradient, i * size, size);
                }
                return gradient;
            });
        }
    }

    private float[] output(TrainingSample sample) {
        try (TorchGraph graph = new TorchGraph(weights, List.of(sample.input()), layer -> false)) {
            return graph.run(task.net());
        }
    }
}
