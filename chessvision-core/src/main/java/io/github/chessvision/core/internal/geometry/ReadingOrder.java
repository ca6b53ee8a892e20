package io.github.chessvision.core.internal.geometry;

import io.github.chessvision.core.locate.BoardCorners;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Orders the boards on a page: row by row from the top, and from the left within a row. */
public final class ReadingOrder {
    private ReadingOrder() {}

    public static List<BoardCorners> of(List<BoardCorners> boards) {
        List<BoardCorners> ordered = new ArrayList<>(boards);
        ordered.sort(Comparator.comparingDouble(board -> board.centre().y()));
        for (int start = 0, end = 0; start < ordered.size(); start = end) {
            BoardCorners first = ordered.get(start);
            while (end < ordered.size() && sharesRow(first, ordered.get(end))) {
                end++;
            }
            ordered.subList(start, end)
                    .sort(Comparator.comparingDouble(board -> board.centre().x()));
        }
        return List.copyOf(ordered);
    }

    private static boolean sharesRow(BoardCorners upper, BoardCorners lower) {
        return lower.centre().y() - upper.centre().y() <= 4 * Math.max(upper.squareSize(), lower.squareSize());
    }
}
