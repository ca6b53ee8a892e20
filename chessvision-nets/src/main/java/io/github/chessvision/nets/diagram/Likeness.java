package io.github.chessvision.nets.diagram;

import static io.github.chessvision.core.chess.Placement.LABELS;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.internal.Occupant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * A diagram draws like pieces alike, whatever its art. So a doubtful piece gains the label of those that it resembles,
 * and loses the label of those that it does not. The constants were set on validation art.
 */
final class Likeness {
    /** Two pieces are as likely the same as not when they differ by this many times what like ones do. */
    private static final double UNLIKE = 2.5;

    private static final double LEAST_DISTANCE = 0.001;

    /** The bounds on the log odds that one comparison gives. */
    private static final double MOST_FOR = 1;

    private static final double MOST_AGAINST = 4;

    /** What a comparison between a light square and a dark one counts for. */
    private static final double ACROSS_COLOURS = 0.5;

    private static final int FEWEST_LIKE_PAIRS = 2;

    private final BoardEvidence evidence;
    private final Placement seen;
    private final double[][] distances = new double[64][64];

    /** How much like pieces differ: on squares of one colour, and of both. NaN if too few show it. */
    private final double[] usual = new double[2];

    private Likeness(BoardEvidence evidence, Pixels view) {
        this.evidence = evidence;
        Placement likeliest = evidence.likeliest();
        seen = Placement.ofLabels(cell -> evidence.hidden(cell) > 0.5 ? Placement.EMPTY : likeliest.label(cell));
        Glyphs glyphs = new Glyphs(view, cellsOf(Occupant.NOTHING));
        glyphs.measure(cellsOf(Occupant.WHITE), distances);
        glyphs.measure(cellsOf(Occupant.BLACK), distances);
        Arrays.setAll(usual, this::usualDistance);
    }

    /** Returns the evidence of a {@linkplain DiagramView view}, corrected by comparing its pieces with each other. */
    static BoardEvidence applied(BoardEvidence evidence, Pixels view) {
        return new Likeness(evidence, view).corrected();
    }

    private Occupant occupant(int cell) {
        return Occupant.of(seen.label(cell));
    }

    private int[] cellsOf(Occupant wanted) {
        return IntStream.range(0, 64).filter(cell -> occupant(cell) == wanted).toArray();
    }

    private static int across(int one, int other) {
        return Glyphs.colour(one) ^ Glyphs.colour(other);
    }

    private double usualDistance(int across) {
        double[] like = IntStream.range(0, 64)
                .filter(one -> seen.label(one) != Placement.EMPTY)
                .boxed()
                .flatMapToDouble(one -> IntStream.range(0, one)
                        .filter(other -> seen.label(other) == seen.label(one) && across(one, other) == across)
                        .mapToDouble(other -> distances[one][other]))
                .sorted()
                .toArray();
        return like.length < FEWEST_LIKE_PAIRS ? Double.NaN : like[(like.length - 1) / 2] + LEAST_DISTANCE;
    }

    private BoardEvidence corrected() {
        float[] beliefs = evidence.probabilities();
        // The most doubtful piece gives way first.
        int[] order = IntStream.range(0, 64)
                .filter(cell -> seen.label(cell) != Placement.EMPTY)
                .boxed()
                .sorted(Comparator.comparingDouble(cell -> evidence.probability(cell, seen.label(cell))))
                .mapToInt(cell -> cell)
                .toArray();
        for (int i = 0; i < 2 * order.length; i++) {
            revise(order[i % order.length], beliefs);
        }
        return evidence.withProbabilities(beliefs);
    }

    /** Each label gains the mean log odds of the comparisons with the pieces believed to have it. */
    private void revise(int cell, float[] beliefs) {
        double[] gains = new double[LABELS];
        double[] weights = new double[LABELS];
        for (int other = 0; other < 64; other++) {
            int across = across(cell, other);
            if (other != cell && occupant(other) == occupant(cell) && !Double.isNaN(usual[across])) {
                double logOdds = 2 * Math.log(UNLIKE * usual[across] / (distances[cell][other] + LEAST_DISTANCE));
                for (int label = 1; label < LABELS; label++) {
                    double weight = beliefs[other * LABELS + label] * (across == 0 ? 1 : ACROSS_COLOURS);
                    gains[label] += weight * Math.max(-MOST_AGAINST, Math.min(MOST_FOR, logOdds));
                    weights[label] += weight;
                }
            }
        }
        double[] odds = new double[LABELS];
        Arrays.setAll(
                odds,
                label -> evidence.probability(cell, label) * Math.exp(gains[label] / Math.max(1, weights[label])));
        double total = Arrays.stream(odds).sum();
        for (int label = 0; label < LABELS; label++) {
            beliefs[cell * LABELS + label] = (float) (odds[label] / total);
        }
    }
}
