package io.github.chessvision.lab.harvest;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.internal.Occupant;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Pairs shots of the real board with the timeline's positions, keeping the order of both. The digital board may run
 * ahead or behind, and by a delay that varies, as it does where someone enters the moves by hand.
 */
final class Matching {
    /** A shot that fits no position costs this much in any case, so that it does not drag the others along. */
    private static final double MOST_COST = 120;

    /** By how many nats a shot must favour its position over those just before and after. */
    private static final double CLEAR_LEAD = 2;

    private static final int NEIGHBOURS = 2;

    private final List<Shot> shots;
    private final List<Timeline.Stretch> stretches;
    private final Duration mostDelay;

    /** For each shot, the cost of each label on each cell. Colour and occupancy count for more than a piece's type. */
    private final float[][] costs;

    @SuppressWarnings("ArrayRecordComponent")
    private record Route(int turns, int[] indices, double cost) {}

    Matching(List<Shot> shots, Timeline timeline, Duration mostDelay) {
        this.shots = shots;
        this.stretches = timeline.stretches();
        this.mostDelay = mostDelay;
        costs = new float[shots.size()][64 * Placement.LABELS];
        for (int shot = 0; shot < costs.length; shot++) {
            BoardEvidence evidence = shots.get(shot).evidence();
            for (int i = 0; i < costs[shot].length; i++) {
                int cell = i / Placement.LABELS;
                int label = i % Placement.LABELS;
                double chance =
                        0.7 * Occupant.of(label).probability(evidence, cell) + 0.3 * evidence.probability(cell, label);
                costs[shot][i] = (float) -Math.log(0.005 + chance);
            }
        }
    }

    /** Returns the best shot of each position, among those that show it beyond doubt and with no hand. */
    List<Match> best(int mostMismatches) {
        Route route = IntStream.range(0, 4)
                .mapToObj(this::route)
                .min(Comparator.comparingDouble(Route::cost))
                .orElseThrow();
        List<Placement> cells = cells(route.turns());
        Map<Integer, Integer> chosen = new TreeMap<>();
        for (int shot = 0; shot < shots.size(); shot++) {
            int index = route.indices()[shot];
            Match match = new Match(shots.get(shot), index, stretches.get(index), route.turns());
            if (isInTime(shot, index)
                    && leads(shot, index, cells)
                    && match.mismatches().size() <= mostMismatches) {
                chosen.merge(
                        index,
                        shot,
                        (one, other) -> cost(one, cells.get(index)) <= cost(other, cells.get(index)) ? one : other);
            }
        }
        return chosen.entrySet().stream()
                .map(entry -> new Match(
                        shots.get(entry.getValue()), entry.getKey(), stretches.get(entry.getKey()), route.turns()))
                .toList();
    }

    private List<Placement> cells(int turns) {
        return stretches.stream()
                .map(stretch -> stretch.placement().turned(-turns))
                .toList();
    }

    /** Returns the cheapest pairing in which no shot shows an earlier position than the shot before it. */
    private Route route(int turns) {
        List<Placement> cells = cells(turns);
        double[] totals = new double[cells.size()];
        int[][] earlier = new int[shots.size()][cells.size()];
        for (int shot = 0; shot < shots.size(); shot++) {
            double least = Double.POSITIVE_INFINITY;
            int cheapest = 0;
            for (int index = 0; index < totals.length; index++) {
                if (totals[index] < least) {
                    least = totals[index];
                    cheapest = index;
                }
                earlier[shot][index] = cheapest;
                totals[index] =
                        least + (isInTime(shot, index) ? Math.min(MOST_COST, cost(shot, cells.get(index))) : MOST_COST);
            }
        }
        int last = IntStream.range(0, totals.length)
                .boxed()
                .min(Comparator.comparingDouble(i -> totals[i]))
                .orElseThrow();
        int[] indices = new int[shots.size()];
        for (int shot = shots.size() - 1, index = last; shot >= 0; index = earlier[shot--][index]) {
            indices[shot] = index;
        }
        return new Route(turns, indices, totals[last]);
    }

    private boolean isInTime(int shot, int index) {
        return stretches.get(index).distance(shots.get(shot).time()).compareTo(mostDelay) <= 0;
    }

    private boolean leads(int shot, int index, List<Placement> cells) {
        Placement own = cells.get(index);
        return cells.subList(Math.max(0, index - NEIGHBOURS), Math.min(cells.size(), index + NEIGHBOURS + 1)).stream()
                .allMatch(other -> other.equals(own) || cost(shot, other) > cost(shot, own) + CLEAR_LEAD);
    }

    private double cost(int shot, Placement cells) {
        double sum = 0;
        for (int cell = 0; cell < 64; cell++) {
            sum += costs[shot][cell * Placement.LABELS + cells.label(cell)];
        }
        return sum;
    }
}
