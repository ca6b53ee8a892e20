package io.github.chessvision.rules.decode;

import static io.github.chessvision.core.chess.Placement.LABELS;
import static io.github.chessvision.rules.internal.prior.PositionFamily.COUNTS;
import static io.github.chessvision.rules.internal.prior.PositionFamily.GROUPS;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.internal.geometry.Vectors;
import io.github.chessvision.rules.internal.prior.PositionFamily;
import java.util.Arrays;
import java.util.List;

/**
 * A weighted sum of families. Chances are held as odds against the classifiers' training scenes, which a classifier's
 * probabilities already include. Tables have the family last, so that their loops vectorise.
 */
final class Mixture {
    /** Labels less likely than this are left out when families are weighed; the search still considers them. */
    private static final double NEGLIGIBLE = 1e-3;

    private final int size;
    private final float[] logWeights;
    private final float[][] odds;
    private final float[][] logOdds;
    private final float[][] logCountFactors;

    /**
     * One family that stands for a mixture, given some evidence.
     *
     * @param logMass how well the mixture fits the evidence, counts aside
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Blend(double logMass, float[][] odds, float[] shares, double[] countFactors) {
        double oddsOf(int square, int label) {
            return Vectors.dot(shares, odds[square * LABELS + label]);
        }
    }

    Mixture(List<PositionFamily> families) {
        size = families.size();
        logWeights = new float[size];
        odds = new float[64 * LABELS][size];
        logOdds = new float[64 * LABELS][size];
        logCountFactors = new float[GROUPS * COUNTS][size];
        double total = families.stream().mapToDouble(PositionFamily::weight).sum();
        for (int index = 0; index < size; index++) {
            PositionFamily family = families.get(index);
            logWeights[index] = (float) Math.log(family.weight() / total);
            for (int i = 0; i < odds.length; i++) {
                odds[i][index] =
                        (float) (family.chance(i / LABELS, i % LABELS) / ComposedFamilies.trainingShare(i % LABELS));
                logOdds[i][index] = (float) Math.log(odds[i][index]);
            }
            double[] factors = family.countFactors();
            for (int i = 0; i < factors.length; i++) {
                logCountFactors[i][index] = (float) Math.log(Math.max(1e-9, factors[i]));
            }
        }
    }

    /** Returns the log odds of a placement. */
    double logOdds(Placement placement) {
        float[] sums = logWeights.clone();
        for (int square = 0; square < 64; square++) {
            add(sums, logOdds[square * LABELS + placement.label(square)]);
        }
        int[] counts = PositionFamily.countsOf(placement);
        for (int group = 1; group < GROUPS; group++) {
            add(sums, logCountFactors[group * COUNTS + counts[group]]);
        }
        float best = sums[0];
        for (float sum : sums) {
            best = Math.max(best, sum);
        }
        double total = 0;
        for (float sum : sums) {
            total += sum > best - 10 ? Math.exp(sum - best) : 0;
        }
        return best + Math.log(total);
    }

    private static void add(float[] sums, float[] terms) {
        for (int family = 0; family < sums.length; family++) {
            sums[family] += terms[family];
        }
    }

    /** Weighs the families by their fit to each label's probability, square by square. */
    Blend blend(double[] probabilities) {
        double[] masses = new double[size];
        Arrays.setAll(masses, family -> Math.exp(logWeights[family]));
        float[] fit = new float[size];
        for (int square = 0; square < 64; square++) {
            Arrays.fill(fit, 0);
            for (int i = square * LABELS; i < (square + 1) * LABELS; i++) {
                if (probabilities[i] > NEGLIGIBLE) {
                    float probability = (float) probabilities[i];
                    float[] row = odds[i];
                    for (int family = 0; family < size; family++) {
                        fit[family] += probability * row[family];
                    }
                }
            }
            for (int family = 0; family < size; family++) {
                masses[family] *= fit[family];
            }
        }
        double total = Double.MIN_NORMAL;
        for (double mass : masses) {
            total += mass;
        }
        float[] shares = new float[size];
        double[] countFactors = new double[GROUPS * COUNTS];
        Arrays.fill(countFactors, 1e-9);
        for (int family = 0; family < size; family++) {
            shares[family] = (float) (masses[family] / total);
            for (int i = 0; shares[family] > 0.01 && i < countFactors.length; i++) {
                countFactors[i] += shares[family] * Math.exp(logCountFactors[i][family]);
            }
        }
        return new Blend(Math.log(total), odds, shares, countFactors);
    }
}
