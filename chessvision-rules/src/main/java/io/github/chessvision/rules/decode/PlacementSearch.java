package io.github.chessvision.rules.decode;

import static io.github.chessvision.core.chess.Placement.LABELS;
import static io.github.chessvision.rules.internal.prior.PositionFamily.COUNTS;
import static io.github.chessvision.rules.internal.prior.PositionFamily.GROUPS;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.internal.Immutable;
import io.github.chessvision.rules.internal.prior.PositionFamily;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A beam search for the likeliest placements under one family. It labels the clearest squares first, and ranks a
 * partial placement by the counts that the squares still open can be expected to bring, so that the only fit square
 * for a king is not given away early.
 */
final class PlacementSearch {
    /** Partial placements this much less likely than the best are dropped, however narrow the beam is. */
    private static final double PRUNED = 2e-4;

    /**
     * What a search found.
     *
     * @param coverage the share of the probability that the placements hold
     */
    record Found(List<Placement> placements, double coverage) {}

    /** A label for one more square; {@code counts} has four bits a group. */
    private record Partial(@Nullable Partial earlier, int label, long counts, double chance, double outlook) {}

    private final double[] chances = new double[64 * LABELS];
    private final int[] order;

    /** For each step, the expected count factor of each group and count so far. */
    private final double[][] expected = new double[65][];

    /** Prepares a search in which the family's odds are raised to a power, its strength. */
    PlacementSearch(double[] probabilities, Mixture.Blend family, double strength) {
        double[] clearness = new double[64];
        for (int square = 0; square < 64; square++) {
            double sum = 0;
            for (int label = 0, i = square * LABELS; label < LABELS; label++, i++) {
                chances[i] = probabilities[i] * Math.pow(family.oddsOf(square, label) + 1e-9, strength);
                sum += chances[i];
            }
            for (int i = square * LABELS; i < (square + 1) * LABELS; i++) {
                chances[i] /= sum;
                clearness[square] = Math.max(clearness[square], chances[i]);
            }
        }
        order = IntStream.range(0, 64)
                .boxed()
                .sorted(Comparator.comparingDouble(square -> -clearness[square]))
                .mapToInt(Integer::intValue)
                .toArray();
        expected[64] = new double[GROUPS * COUNTS];
        Arrays.setAll(expected[64], i -> Math.pow(family.countFactors()[i], strength));
        for (int step = 63; step >= 0; step--) {
            expected[step] = expected[step + 1].clone();
            for (int label = 1; label < LABELS; label++) {
                double chance = chances[order[step] * LABELS + label];
                int first = PositionFamily.group(order[step], label) * COUNTS;
                for (int i = first; i < first + COUNTS - 1; i++) {
                    expected[step][i] += chance * (expected[step + 1][i + 1] - expected[step + 1][i]);
                }
            }
        }
    }

    Found run(int width) {
        List<Partial> beam = List.of(new Partial(null, 0, 0, 1, 1));
        double coverage = 1;
        for (int step = 0; step < 64; step++) {
            List<Partial> next = new ArrayList<>();
            double total = extend(beam, step, next);
            next.sort((a, b) -> Double.compare(b.outlook, a.outlook));
            double kept = 0;
            int size = 0;
            while (size < Math.min(width, next.size()) && next.get(size).outlook >= PRUNED * next.get(0).outlook) {
                kept += next.get(size++).outlook;
            }
            beam = next.subList(0, size);
            coverage *= kept / total;
        }
        return new Found(beam.stream().map(this::placement).collect(Immutable.list()), coverage);
    }

    /** Adds the extensions that stand a chance, and returns the outlook of all of them together. */
    private double extend(List<Partial> beam, int step, List<Partial> next) {
        int square = order[step];
        double[] factors = expected[step + 1];
        double total = 0;
        double best = 0;
        for (Partial partial : beam) {
            double factor = 1;
            for (int group = 1; group < GROUPS; group++) {
                factor *= factors[group * COUNTS + count(partial, group)];
            }
            for (int label = 0; label < LABELS; label++) {
                int group = PositionFamily.group(square, label);
                int at = group * COUNTS + count(partial, group);
                boolean counted = group > 0 && count(partial, group) < COUNTS - 1;
                double chance = partial.chance * chances[square * LABELS + label];
                double outlook = chance * factor * (counted ? factors[at + 1] / factors[at] : 1);
                total += outlook;
                best = Math.max(best, outlook);
                if (outlook >= PRUNED * best) {
                    long counts = partial.counts + (counted ? 1L << (4 * group) : 0);
                    next.add(new Partial(partial, label, counts, chance, outlook));
                }
            }
        }
        return total;
    }

    private static int count(Partial partial, int group) {
        return (int) (partial.counts >>> (4 * group)) & 15;
    }

    private Placement placement(Partial whole) {
        int[] labels = new int[64];
        int step = 63;
        for (Partial partial = whole; partial != null && step >= 0; partial = partial.earlier) {
            labels[order[step--]] = partial.label;
        }
        return Placement.ofLabels(square -> labels[square]);
    }
}
