package io.github.chessvision.lab.eval;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Two recognisers on the same boards, by the boards that only one of them read exactly. */
public record Comparison(int boards, int firstExact, int secondExact, int onlyFirst, int onlySecond) {
    private static final double SIGNIFICANT = 0.05;

    /** Compares the boards that both have a result for; each map says by board whether it was exact. */
    public static Comparison of(Map<String, Boolean> first, Map<String, Boolean> second) {
        int[] counts = new int[4];
        first.forEach((board, exact) -> {
            Boolean other = second.get(board);
            if (other != null) {
                counts[(exact ? 1 : 0) + (other ? 2 : 0)]++;
            }
        });
        if (Arrays.stream(counts).sum() == 0) {
            throw new IllegalArgumentException("the two evaluations share no labelled board");
        }
        return new Comparison(
                Arrays.stream(counts).sum(), counts[1] + counts[3], counts[2] + counts[3], counts[1], counts[2]);
    }

    /** Returns the two-sided p-value of McNemar's exact test. */
    public double pValue() {
        int differing = onlyFirst + onlySecond;
        double logTerm = -differing * Math.log(2);
        double tail = 0;
        for (int k = 0; k <= Math.min(onlyFirst, onlySecond); k++) {
            tail += Math.exp(logTerm);
            logTerm += Math.log((differing - k) / (k + 1.0));
        }
        return Math.min(1, 2 * tail);
    }

    Sheet sheet(String other) {
        String verdict = pValue() >= SIGNIFICANT
                ? "no significant difference"
                : "this model is significantly " + (onlyFirst > onlySecond ? "better" : "worse");
        return new Sheet(
                String.format(Locale.ROOT, "Comparison: %s (McNemar's exact test, p = %.3g)", verdict, pValue()),
                List.of("", "exact", "exact where the other is not"),
                List.of(
                        List.of("this model", firstExact + "/" + boards, Integer.toString(onlyFirst)),
                        List.of(other, secondExact + "/" + boards, Integer.toString(onlySecond))));
    }
}
