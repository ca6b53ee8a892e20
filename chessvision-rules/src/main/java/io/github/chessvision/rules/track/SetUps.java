package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.internal.Immutable;
import io.github.chessvision.rules.internal.Chess960;
import io.github.chessvision.rules.internal.Rules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Proposes the starts that look much like the standard one: those that lack pieces, and Chess960's. */
final class SetUps {
    /** What each missing piece costs, in nats. Pieces are often overlooked, so it takes several frames unless it is plain. */
    private static final double ODDS = 5;

    private static final int MOST_MISSING = 3;

    /** One set-up of 960, in one game of 150. */
    private static final double SHUFFLED = 12;

    /** How far behind the standard start a shuffled one may lie in the first frame, and still be followed. */
    private static final double SHUFFLED_SLACK = 4;

    private static final int MOST_SHUFFLED = 8;

    /** A start, and what it costs beyond the standard one. */
    record SetUp(Position position, double cost) {}

    private final SquareCosts costs;

    SetUps(SquareCosts costs) {
        this.costs = costs;
    }

    /** Returns the standard start without each choice of the pieces whose squares seem the emptiest. */
    List<SetUp> lacking(Viewpoint view) {
        List<Square> empty = Square.ALL.stream()
                .filter(square -> costs.likeliest(view, square.index()) == Placement.EMPTY
                        && costs.objects(view, square.index(), Placement.START.label(square.index())))
                .sorted(Comparator.comparingDouble(
                        square -> -costs.fresh(view, square.index(), Placement.START.label(square.index()))))
                .limit(MOST_MISSING)
                .collect(Immutable.list());
        List<SetUp> setUps = new ArrayList<>();
        for (int choice = 1; choice < 1 << empty.size(); choice++) {
            Placement placement = Placement.START;
            for (int i = 0; i < empty.size(); i++) {
                placement = (choice >> i & 1) == 0 ? placement : placement.with(empty.get(i), null);
            }
            if (Rules.isPlayable(placement)) {
                setUps.add(new SetUp(Position.of(placement), ODDS * Integer.bitCount(choice)));
            }
        }
        return setUps;
    }

    /** Returns the Chess960 set-ups that the frame shows much better than the standard one. */
    List<SetUp> shuffled(Viewpoint view) {
        double limit = cost(Placement.START, view) + SHUFFLED_SLACK - SHUFFLED;
        if (limit <= 0) {
            return List.of();
        }
        return Chess960.shuffled().stream()
                .filter(placement -> cost(placement, view) < limit)
                .sorted(Comparator.comparingDouble(placement -> cost(placement, view)))
                .limit(MOST_SHUFFLED)
                .map(placement -> new SetUp(Position.of(placement), SHUFFLED))
                .collect(Immutable.list());
    }

    private double cost(Placement placement, Viewpoint view) {
        double cost = 0;
        for (int square = 0; square < 64; square++) {
            cost += costs.fresh(view, square, placement.label(square));
        }
        return cost;
    }
}
