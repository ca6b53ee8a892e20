package io.github.chessvision.lab.train;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.nets.internal.Logits;
import java.util.LinkedHashMap;
import java.util.Map;

/** The loss of one output, its gradient, and figures for people to read. */
final class Loss {
    final float[] output;
    final float[] gradient;
    final Map<String, Double> figures = new LinkedHashMap<>();

    Loss(float[] output) {
        this.output = output;
        this.gradient = new float[output.length];
    }

    void add(String figure, double value) {
        figures.merge(figure, value, Double::sum);
    }

    /** Returns the cross entropy of a yes-or-no output, and adds its gradient; the truth may lie between. */
    double binary(int index, double truth, double weight) {
        float chance = Logits.sigmoid(output[index]);
        gradient[index] += (float) (weight * (chance - truth));
        return -weight * (truth * Math.log(chance + 1e-7) + (1 - truth) * Math.log(1 - chance + 1e-7));
    }

    /** As {@link #binary}, for one answer that is the mean of so many outputs. */
    double binaryOfMean(int first, int count, double truth, double weight) {
        float chance = Logits.sigmoid(Logits.mean(output, first, count));
        for (int i = first; i < first + count; i++) {
            gradient[i] += (float) (weight * (chance - truth) / count);
        }
        return -weight * (truth * Math.log(chance + 1e-7) + (1 - truth) * Math.log(1 - chance + 1e-7));
    }

    /** Adds the cross entropy of a choice between channels of an 8 x 8 output, and says whether it was right. */
    boolean choice(String figure, int cell, int first, int count, int truth, double weight) {
        return among(figure, first * 64 + cell, 64, count, truth, weight);
    }

    /** Adds the loss of labels that should all be equally likely. */
    void doubt(double weight) {
        for (int i = 0; i < 64 * Placement.LABELS; i++) {
            choice("doubt", i % 64, 0, Placement.LABELS, i / 64, weight / Placement.LABELS);
        }
    }

    /** Adds the loss of an output that is one square's label. */
    void label(int truth) {
        add("wrong", among("loss", 0, 1, Placement.LABELS, truth, 1) ? 0 : 1);
    }

    /** Returns the distance of an output from the truth, and adds its gradient. */
    double distance(int index, double truth, double weight) {
        gradient[index] += (float) (weight * Math.signum(output[index] - truth));
        return weight * Math.abs(output[index] - truth);
    }

    private boolean among(String figure, int start, int step, int count, int truth, double weight) {
        float[] chances = Logits.softmaxOf(output, start, step, count, 1);
        boolean right = true;
        for (int i = 0; i < count; i++) {
            gradient[start + i * step] += (float) (weight * (chances[i] - (i == truth ? 1 : 0)));
            right &= chances[i] <= chances[truth];
        }
        add(figure, -weight * Math.log(chances[truth] + 1e-12));
        return right;
    }

    /** Adds the loss of the labels, leaving out the cells whose bit is set in {@code hidden}. */
    void labels(Placement cells, long hidden) {
        int wrong = 0;
        for (int cell = 0; cell < 64; cell++) {
            if ((hidden >>> cell & 1) == 0) {
                wrong += choice("loss", cell, 0, Placement.LABELS, cells.label(cell), 1) ? 0 : 1;
            }
        }
        add("wrong", wrong);
        add("exact", wrong == 0 ? 1 : 0);
    }

    /** Adds the loss of a row of crops, whose labels' logits lie channel by channel from {@code start} on. */
    void labels(int start, int[] truths) {
        int wrong = 0;
        for (int i = 0; i < truths.length; i++) {
            wrong += among("loss", start + i, truths.length, Placement.LABELS, truths[i], 1) ? 0 : 1;
        }
        add("wrong", wrong);
    }
}
