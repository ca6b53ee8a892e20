package io.github.chessvision.lab.train;

import java.util.Map;
import java.util.TreeMap;

/** The figures of a run at one step: on the samples since the last checkpoint, and on each validation group. */
record Checkpoint(int step, Figures training, Map<String, Figures> validation) {
    double validationLoss() {
        return Figures.loss(validation);
    }

    /** Returns every figure under a name such as {@code training/loss}. */
    Map<String, Double> metrics() {
        Map<String, Double> metrics = new TreeMap<>(Map.of("validation/loss", validationLoss()));
        training.means().forEach((name, mean) -> metrics.put("training/" + name, mean));
        validation.forEach((group, figures) ->
                figures.means().forEach((name, mean) -> metrics.put("validation/" + group + "/" + name, mean)));
        return metrics;
    }

    @Override
    public String toString() {
        return "step " + step + " | training: " + training + " | " + Figures.text(validation);
    }
}
