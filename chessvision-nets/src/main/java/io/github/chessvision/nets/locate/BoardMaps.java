package io.github.chessvision.nets.locate;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.internal.Immutable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * What a detector says of each part of a view, from 0 to 1.
 *
 * @param inner peaks at the 49 points where four squares meet, hidden ones too
 * @param edge peaks at the 32 lattice points on a board's edge
 * @param area high on a board's squares
 * @param photo within a board, high if it is a physical one
 */
public record BoardMaps(HeatMap inner, HeatMap edge, HeatMap area, HeatMap photo) {
    /** Returns the maps of a view of which a detector sees only some parts. They are 0 elsewhere. */
    static BoardMaps joined(Pixels view, List<Box> parts, Function<Pixels, BoardMaps> detector) {
        List<BoardMaps> seen = new ArrayList<>();
        parts.forEach(part -> seen.add(detector.apply(part.of(view))));
        Function<Function<BoardMaps, HeatMap>, HeatMap> join = map -> HeatMap.joined(
                view.width(), view.height(), parts, seen.stream().map(map).collect(Immutable.list()));
        return new BoardMaps(
                join.apply(BoardMaps::inner),
                join.apply(BoardMaps::edge),
                join.apply(BoardMaps::area),
                join.apply(BoardMaps::photo));
    }
}
