package io.github.chessvision.draw;

import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.internal.draw.Figure;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;

/** An arrow between the centres of two squares. */
record Arrow(Square from, Square to) {
    private static final Color GREEN = new Color(0xc81d8a4e, true);

    // In squares.
    private static final double HALF_SHAFT = 0.09;
    private static final double HALF_HEAD = 0.26;
    private static final double HEAD = 0.42;
    private static final double TAIL_GAP = 0.25;

    Arrow {
        if (from == to) {
            throw new IllegalArgumentException("an arrow needs two different squares");
        }
    }

    Figure figure(BoardView view) {
        Point start = BoardView.centre(from);
        Point end = BoardView.centre(to);
        double length = start.distance(end);
        double cos = (end.x() - start.x()) / length;
        double sin = (end.y() - start.y()) / length;
        double neck = length - HEAD;
        List<Point> outline = new ArrayList<>(List.of(
                new Point(TAIL_GAP, HALF_SHAFT),
                new Point(neck, HALF_SHAFT),
                new Point(neck, HALF_HEAD),
                new Point(length, 0),
                new Point(neck, -HALF_HEAD),
                new Point(neck, -HALF_SHAFT),
                new Point(TAIL_GAP, -HALF_SHAFT)));
        outline.replaceAll(Homography.ofMatrix(cos, -sin, start.x(), sin, cos, start.y(), 0, 0, 1)::map);
        return new Figure(view.polygon(outline), GREEN, Color.WHITE, view.squareSize(to) / 60);
    }
}
