package io.github.chessvision.rules.decode;

import static io.github.chessvision.core.chess.Placement.LABELS;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.decode.Alternative;
import io.github.chessvision.rules.internal.Attacks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The likely placements of one board's cells, summed over its orientations. */
final class Posterior {
    /** A mixture and orientation that fit this many nats worse than the best are not searched. */
    private static final double HOPELESS = 9;

    /** A strange piece passes for something that hides its square, so a cell that is less likely hidden keeps what it shows. */
    private static final double SURELY_HIDDEN = 0.9;

    private final Mixture games;
    private final Mixture scattered;
    private final Trust trust;
    private final Orientation orientation;
    private final BoardEvidence evidence;
    private final double[] probabilities = new double[64 * LABELS];

    @SuppressWarnings("ArrayRecordComponent")
    private record Lead(int turns, double[] probabilities, Mixture.Blend family, double logMass) {}

    Posterior(Mixture games, Mixture scattered, Trust trust, Orientation orientation, BoardEvidence evidence) {
        this.games = games;
        this.scattered = scattered;
        this.trust = trust;
        this.orientation = orientation;
        this.evidence = evidence;
        for (int i = 0; i < probabilities.length; i++) {
            double hidden = Math.max(0, Math.min(1, evidence.hidden(i / LABELS)));
            probabilities[i] = (1 - hidden) * Math.max(0, Math.min(1, evidence.probability(i / LABELS, i % LABELS)))
                    + hidden * ComposedFamilies.trainingShare(i % LABELS)
                    + trust.floor();
        }
    }

    /** Returns placements of the cells with their chances, the likeliest first; the classifier's own is among them. */
    List<Alternative> ranked() {
        Map<Placement, Double> weights = new LinkedHashMap<>();
        weights.computeIfAbsent(evidence.likeliest(), this::weight);
        List<Lead> leads = leads();
        double bestLead = leads.stream().mapToDouble(Lead::logMass).max().orElseThrow();
        double mostFound = -1;
        double coverage = 1;
        for (Lead lead : leads) {
            if (lead.logMass > bestLead - HOPELESS) {
                PlacementSearch.Found found = new PlacementSearch(
                                lead.probabilities, lead.family, trust.priorStrength())
                        .run(trust.beamWidth());
                double mass = 0;
                for (Placement placement : found.placements()) {
                    mass += weights.computeIfAbsent(placement.turned(-lead.turns), this::weight);
                }
                if (mass > mostFound) {
                    mostFound = mass;
                    coverage = found.coverage();
                }
            }
        }
        double total = Math.max(
                mostFound / coverage,
                weights.values().stream().mapToDouble(Double::doubleValue).sum() + Double.MIN_VALUE);
        List<Alternative> ranked = new ArrayList<>();
        weights.forEach((cells, weight) -> ranked.add(new Alternative(cells, weight / total)));
        ranked.sort(Comparator.comparingDouble(Alternative::probability).reversed());
        return ranked;
    }

    private List<Lead> leads() {
        List<Lead> leads = new ArrayList<>();
        Mixture.Blend anywhere = scattered.blend(probabilities);
        leads.add(new Lead(0, probabilities, anywhere, anywhere.logMass() + Math.log(1 - trust.gameShare())));
        for (int turns = 0; turns < 4; turns++) {
            double prior = orientation.prior(turns);
            if (prior > 0) {
                double[] turned = new double[probabilities.length];
                for (int cell = 0; cell < 64; cell++) {
                    System.arraycopy(
                            probabilities, cell * LABELS, turned, Square.turnedIndex(cell, turns) * LABELS, LABELS);
                }
                Mixture.Blend family = games.blend(turned);
                leads.add(new Lead(turns, turned, family, family.logMass() + Math.log(prior * gameShare(turns))));
            }
        }
        return leads;
    }

    private double gameShare(int turns) {
        return trust.gameShare() * orientation.gameFactor(turns);
    }

    private double weight(Placement cells) {
        double[] logOdds = logOddsByTurns(cells);
        double odds = 0;
        for (int turns = 0; turns < 4; turns++) {
            odds += orientation.prior(turns) * Math.exp(logOdds[turns]);
        }
        double weight = Math.pow(odds, trust.priorStrength());
        for (int cell = 0; cell < 64; cell++) {
            weight *= probabilities[cell * LABELS + cells.label(cell)];
        }
        return weight;
    }

    /** Returns the prior's log odds of the cells when turned by each number of quarter turns. */
    double[] logOddsByTurns(Placement cells) {
        double anywhere = (1 - trust.gameShare()) * Math.exp(scattered.logOdds(cells));
        double[] logOdds = new double[4];
        Arrays.setAll(
                logOdds,
                turns -> orientation.prior(turns) == 0
                        ? Double.NEGATIVE_INFINITY
                        : Math.log(anywhere + gameShare(turns) * gameOdds(cells.turned(turns))));
        return logOdds;
    }

    /** The families know where pieces stand, but not that no game has both kings in check. */
    private double gameOdds(Placement placement) {
        return Attacks.isChecked(placement, Side.WHITE) && Attacks.isChecked(placement, Side.BLACK)
                ? 0
                : Math.exp(games.logOdds(placement));
    }

    /** Returns whether a placement of the cells leaves every clearly seen one as the classifier saw it, and empties none that clearly holds a piece. */
    boolean keepsClearCells(Placement cells) {
        for (int cell = 0; cell < 64; cell++) {
            int label = cells.label(cell);
            double most = 0;
            for (int other = 0; other < LABELS; other++) {
                most = Math.max(most, evidence.probability(cell, other));
            }
            boolean clear = most >= trust.clear()
                    || (label == Placement.EMPTY && 1 - evidence.probability(cell, label) >= trust.clear());
            if (clear && most > evidence.probability(cell, label) && evidence.hidden(cell) < SURELY_HIDDEN) {
                return false;
            }
        }
        return true;
    }
}
