package io.github.chessvision.core.calibrate;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.internal.geometry.LinearSystem;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What has been learnt of one chess set: a ridge regression from a classifier's square embeddings to the pieces, whose
 * verdict is blended with the classifier's own. Immutable.
 */
public final class Calibration {
    /** Nothing learnt; it leaves evidence as it is. */
    public static final Calibration NONE = new Calibration(new double[0][]);

    private static final int LABELS = Placement.LABELS;
    /** These four were chosen by log loss on two real sets that the net had not seen, and on 70 rendered ones. */
    private static final double RIDGE = 0.002;

    /** What a piece teaches about the same piece of the other colour, which has its shape. */
    private static final double OTHER_COLOUR = 0.5;

    private static final double NET_WEIGHT = 0.8;
    private static final double LEARNT_WEIGHT = 4;
    private static final float MOST_HIDDEN = 0.3f;

    /** The normal equations: for each feature, its products with the features, then with the labels. */
    private final double[][] sums;

    private volatile double @Nullable [][] weights;

    private Calibration(double[][] sums) {
        this.sums = sums;
    }

    /**
     * Returns this with one more board learnt. Hidden cells are skipped, and evidence with no embeddings teaches nothing.
     *
     * @param evidence straight from the classifier, not calibrated
     * @param cells what stands on the board, numbered as the evidence numbers its cells
     */
    public Calibration with(BoardEvidence evidence, Placement cells) {
        int size = evidence.features(0).length + 1;
        if (size == 1) {
            return this;
        }
        double[][] next = new double[size][];
        Arrays.setAll(next, row -> sums.length == size ? sums[row].clone() : new double[size + LABELS]);
        int[] counts = new int[LABELS];
        IntStream.range(0, 64).forEach(cell -> counts[cells.label(cell)]++);
        for (int cell = 0; cell < 64; cell++) {
            int label = cells.label(cell);
            double[] x = embedding(evidence, cell);
            for (int row = 0; row < size && evidence.hidden(cell) < MOST_HIDDEN; row++) {
                // Each label weighs as much as a pair of bishops, or whatever is like a pawn would become one.
                double weighted = x[row] * 2 / counts[label];
                for (int column = 0; column < size; column++) {
                    next[row][column] += weighted * x[column];
                }
                next[row][size + label] += weighted;
                if (label != Placement.EMPTY) {
                    next[row][size + Piece.ofLabel(label).opposite().label()] += OTHER_COLOUR * weighted;
                }
            }
        }
        return new Calibration(next);
    }

    /** Returns the evidence with what was learnt blended in; unchanged if it comes from another kind of classifier. */
    public BoardEvidence apply(BoardEvidence evidence) {
        if (evidence.features(0).length + 1 != sums.length) {
            return evidence;
        }
        double[][] fitted = weights();
        float[] probabilities = new float[64 * LABELS];
        for (int cell = 0; cell < 64; cell++) {
            double[] x = embedding(evidence, cell);
            double[] odds = new double[LABELS];
            for (int label = 0; label < LABELS; label++) {
                double score = 0;
                for (int row = 0; row < x.length; row++) {
                    score += x[row] * fitted[row][label];
                }
                odds[label] = Math.pow(evidence.probability(cell, label) + 1e-9, NET_WEIGHT)
                        * Math.exp(LEARNT_WEIGHT * score);
            }
            double total = Arrays.stream(odds).sum();
            for (int label = 0; label < LABELS; label++) {
                probabilities[cell * LABELS + label] = (float) (odds[label] / total);
            }
        }
        return evidence.withProbabilities(probabilities);
    }

    private double[][] weights() {
        double[][] fitted = weights;
        if (fitted == null) {
            int size = sums.length;
            double boards = Math.max(1, sums[size - 1][size - 1] / (2 * LABELS));
            double[][] system = new double[size][];
            for (int row = 0; row < size; row++) {
                system[row] = sums[row].clone();
                system[row][row] += RIDGE * boards;
            }
            fitted = LinearSystem.solve(system).orElseThrow();
            weights = fitted;
        }
        return fitted;
    }

    /** Returns a cell's features at unit length, then a constant 1. */
    private static double[] embedding(BoardEvidence evidence, int cell) {
        float[] features = evidence.features(cell);
        double squared = 1e-12;
        for (float feature : features) {
            squared += feature * feature;
        }
        double scale = 1 / Math.sqrt(squared);
        double[] x = new double[features.length + 1];
        Arrays.setAll(x, i -> i < features.length ? features[i] * scale : 1);
        return x;
    }
}
