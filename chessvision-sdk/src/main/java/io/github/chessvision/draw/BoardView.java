package io.github.chessvision.draw;

import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.internal.draw.Figure;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.List;

/**
 * Where a board lies in a drawing.
 *
 * @param gridToDrawing the map from the grid, one unit a square with (0, 0) at the outer corner of a8
 */
record BoardView(Homography gridToDrawing) {
    private static final Color DOUBT_LINE = new Color(0xe8740c);

    static Point centre(Square square) {
        return new Point(square.file() + 0.5, 7.5 - square.rank());
    }

    Point place(Square square) {
        return gridToDrawing.map(centre(square));
    }

    /** The width of a square's image, taken over its diagonals so that it does not depend on the board's turn. */
    double squareSize(Square square) {
        List<Point> corners = corners(square).stream().map(gridToDrawing::map).toList();
        return (corners.get(0).distance(corners.get(2)) + corners.get(1).distance(corners.get(3))) / Math.sqrt(8);
    }

    Shape outline(Square square) {
        return polygon(corners(square));
    }

    Figure doubt(Square square, Color fill) {
        return new Figure(outline(square), fill, DOUBT_LINE, squareSize(square) / 20);
    }

    Shape polygon(List<Point> onGrid) {
        Path2D path = new Path2D.Double();
        for (Point point : onGrid) {
            Point placed = gridToDrawing.map(point);
            if (path.getCurrentPoint() == null) {
                path.moveTo(placed.x(), placed.y());
            } else {
                path.lineTo(placed.x(), placed.y());
            }
        }
        path.closePath();
        return path;
    }

    private static List<Point> corners(Square square) {
        int x = square.file();
        int y = 7 - square.rank();
        return List.of(new Point(x, y), new Point(x + 1, y), new Point(x + 1, y + 1), new Point(x, y + 1));
    }
}
