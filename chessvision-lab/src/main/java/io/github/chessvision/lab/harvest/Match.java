package io.github.chessvision.lab.harvest;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.internal.Occupant;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A shot with the position that it shows.
 *
 * @param index the position's place in the timeline
 * @param turns the clockwise quarter turns that bring a8 to the shot's cell 0
 */
record Match(Shot shot, int index, Timeline.Stretch stretch, int turns) {
    /** Returns the mean negative log probability of the position's squares, as training counts it. */
    double loss() {
        Placement cells = stretch.placement().turned(-turns);
        return IntStream.range(0, 64)
                .mapToDouble(cell -> -Math.log(1e-6 + shot.evidence().probability(cell, cells.label(cell))))
                .average()
                .orElseThrow();
    }

    /** Returns the squares that seem to hold nothing for a piece, a piece for nothing, or the other colour. */
    List<Square> mismatches() {
        Placement seen = seen();
        return Square.ALL.stream()
                .filter(square -> Occupant.of(seen.label(square.index()))
                        != Occupant.of(stretch.placement().label(square.index())))
                .toList();
    }

    /** Returns what the classifier made of the shot. */
    Placement seen() {
        return shot.evidence().likeliest().turned(turns);
    }
}
