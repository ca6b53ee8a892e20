package io.github.chessvision.rules.track;

import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.internal.Occupant;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.stream.IntStream;

/** The evidence of one frame, as it is kept for judging moves and for working a game out again. */
final class Observation {

    final BoardEvidence evidence;
    final Duration time;

    /** Whether the footage ended after this frame. */
    boolean last;

    private final Occupancy[] byView = new Occupancy[Viewpoint.ALL.size()];

    Observation(BoardEvidence evidence, Duration time) {
        this.evidence = evidence.withFeatures(new float[0]);
        this.time = time;
        long[][] bits = new long[byView.length][3];
        int[] occupants = IntStream.range(0, 64).map(this::occupant).toArray();
        for (Viewpoint view : Viewpoint.ALL) {
            for (int square = 0; square < 64; square++) {
                int cell = view.cell(square);
                bits[view.index()][occupants[cell]] |= SquareCosts.isVisible(evidence, cell) ? 1L << square : 0;
            }
        }
        Arrays.setAll(byView, view -> Occupancy.of(bits[view]));
    }

    private int occupant(int cell) {
        double white = Occupant.WHITE.probability(evidence, cell);
        double black = Occupant.BLACK.probability(evidence, cell);
        return Occupant.NOTHING.probability(evidence, cell) >= Math.max(white, black) ? 0 : white >= black ? 1 : 2;
    }

    Occupancy from(Viewpoint view) {
        return byView[view.index()];
    }

    int mismatches(Occupancy position, Viewpoint view) {
        return Long.bitCount(from(view).unlike(position));
    }

    /** Returns the viewpoint from which the frame looks most like a position; a usual one unless it is far worse. */
    Viewpoint viewOf(Occupancy position, Viewpoint usual) {
        int enough = mismatches(position, usual) - FreshStarts.FAR;
        return enough > 0 && mismatches(position, bestView(position)) < enough ? bestView(position) : usual;
    }

    /** Returns the viewpoint from which the frame looks most like a position. */
    Viewpoint bestView(Occupancy position) {
        return Collections.min(Viewpoint.ALL, Comparator.comparingInt(view -> mismatches(position, view)));
    }

    /** Returns how badly the frame shows a position from its best side, a hidden square being half a mismatch. */
    double loss(Occupancy position) {
        return mismatches(position, bestView(position))
                + Long.bitCount(~from(Viewpoint.CELLS).visible()) / 2.0;
    }
}
