package io.github.chessvision.core.internal.geometry;

import java.util.Arrays;
import java.util.Optional;

/** Solves small dense linear systems, since core has no dependency that could. */
public final class LinearSystem {
    private static final double SINGULAR = 1e-10;

    private LinearSystem() {}

    /**
     * Solves {@code A X = B} by Gauss-Jordan elimination.
     *
     * @param augmented the rows of A, each followed by that row of B; overwritten
     * @return the rows of X; empty if A is singular
     */
    public static Optional<double[][]> solve(double[][] augmented) {
        int size = augmented.length;
        for (int step = 0; step < size; step++) {
            int best = step;
            for (int row = step + 1; row < size; row++) {
                best = Math.abs(augmented[row][step]) > Math.abs(augmented[best][step]) ? row : best;
            }
            double[] pivot = augmented[best];
            augmented[best] = augmented[step];
            augmented[step] = pivot;
            double lead = pivot[step];
            if (Double.isNaN(lead) || Math.abs(lead) < SINGULAR) {
                return Optional.empty();
            }
            for (int column = step; column < pivot.length; column++) {
                pivot[column] /= lead;
            }
            for (int row = 0; row < size; row++) {
                double[] other = augmented[row];
                double factor = row == step ? 0 : other[step];
                for (int column = step; factor != 0 && column < pivot.length; column++) {
                    other[column] -= factor * pivot[column];
                }
            }
        }
        double[][] solution = new double[size][];
        Arrays.setAll(solution, row -> Arrays.copyOfRange(augmented[row], size, augmented[row].length));
        return Optional.of(solution);
    }
}
