package io.github.chessvision.nets.adapt;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.nets.bundle.ModelBundle;
import io.github.chessvision.nets.internal.Logits;
import java.util.Optional;

/** Which label each of a net's classes stands for, and how its scores become probabilities. */
final class ClassOrder {
    /** The label of a class that is neither a piece nor an empty square. */
    static final int OTHER = -1;

    private final int[] labels;
    private final ModelBundle bundle;
    private volatile boolean logits;

    /** Whether the trial board is being read, and each square's scores so far have been a distribution. */
    private volatile boolean suspect = true;

    private final double temperature;

    /** @param usualOutput what the scores are if the descriptor does not say */
    ClassOrder(ModelBundle bundle, String usualOutput) {
        this.bundle = bundle;
        labels = bundle.items("classes").stream()
                .mapToInt(name -> label(name, bundle))
                .toArray();
        logits = bundle.word("output", usualOutput, usualOutput.equals("logits") ? "probabilities" : "logits")
                .equals("logits");
        temperature = bundle.temperature();
    }

    private static int label(String name, ModelBundle bundle) {
        return switch (name) {
            case "empty" -> Placement.EMPTY;
            case "other" -> OTHER;
            default ->
                Optional.of(name)
                        .filter(letter -> letter.length() == 1)
                        .flatMap(letter -> Piece.ofLetter(letter.charAt(0)))
                        .orElseThrow(() -> bundle.refusal(
                                "'classes' has '" + name + "'; expected FEN letters, 'empty' or 'other'"))
                        .label();
        };
    }

    /** Ends the trial. A second softmax would leave no square sure, so scores that are probabilities are taken as such. */
    void endTrial() {
        if (logits && suspect && !bundle.task().equals("detector")) {
            bundle.warn("the net gives probabilities, which 'output' declares as logits; write output=probabilities");
            logits = false;
        }
        suspect = false;
    }

    private boolean sumsToOne(float[] scores, int first, int step) {
        double sum = 0;
        for (int i = 0; i < labels.length; i++) {
            sum += scores[first + i * step] < 0 ? Double.NaN : scores[first + i * step];
        }
        return Math.abs(sum - 1) < 2e-3;
    }

    int count() {
        return labels.length;
    }

    int label(int index) {
        return labels[index];
    }

    /** Returns the probability for a detector's score, which stands by itself. */
    double chance(float score) {
        return logits ? Logits.sigmoid((float) (score / temperature)) : Math.max(0, Math.min(1, score));
    }

    /** Returns the probabilities of the 13 labels, from one square's scores: the first, and others a step apart. */
    float[] chances(float[] scores, int first, int step) {
        if (suspect) {
            suspect = sumsToOne(scores, first, step);
        }
        float[] softmax = Logits.softmaxOf(scores, first, step, labels.length, temperature);
        float[] chances = new float[Placement.LABELS];
        float sum = 0;
        for (int i = 0; i < labels.length; i++) {
            float weight = (logits ? softmax[i] : (float) chance(scores[first + i * step])) + 1e-9f;
            // What is none of the known things could be any of them.
            for (int label = 0; label < chances.length; label++) {
                chances[label] += labels[i] == OTHER ? weight / chances.length : labels[i] == label ? weight : 0;
            }
            sum += weight;
        }
        for (int label = 0; label < chances.length; label++) {
            chances[label] /= sum;
        }
        return chances;
    }
}
