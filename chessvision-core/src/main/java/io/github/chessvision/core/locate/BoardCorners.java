package io.github.chessvision.core.locate;

import static io.github.chessvision.core.internal.geometry.Vectors.cross;

import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The outer corners of a board's 64 squares. They fix a grid of cells, numbered row by row: cell 0 is at the first
 * corner, cell 7 at the second and cell 63 at the third.
 *
 * @param points four corners; a locator gives them clockwise from the picture's top left
 * @param kind whether the board is a diagram or a physical one
 */
public record BoardCorners(List<Point> points, BoardKind kind) {
    private static final List<Point> GRID = List.of(new Point(0, 0), new Point(8, 0), new Point(8, 8), new Point(0, 8));

    /** Checks that there are four corners. */
    public BoardCorners {
        if (points.size() != 4) {
            throw new IllegalArgumentException("a board has 4 corners, not " + points.size());
        }
        points = List.copyOf(points);
    }

    /** Returns the corners of the board whose grid, 8 units a side, maps to the picture so. */
    public static BoardCorners of(Homography gridToImage, BoardKind kind) {
        return new BoardCorners(GRID, kind).mapped(gridToImage);
    }

    /**
     * Puts corners given in any order clockwise from the picture's top left.
     *
     * @throws IllegalArgumentException if they are not the corners of a convex quadrilateral
     */
    public static BoardCorners inAnyOrder(List<Point> points, BoardKind kind) {
        Point centre = new BoardCorners(points, kind).centre();
        List<Point> clockwise = new ArrayList<>(points);
        clockwise.sort(Comparator.comparingDouble(p -> Math.atan2(p.y() - centre.y(), p.x() - centre.x())));
        BoardCorners sorted = new BoardCorners(clockwise, kind);
        if (!sorted.isConvex()) {
            throw new IllegalArgumentException("the corners do not enclose a board");
        }
        BoardCorners best = sorted;
        for (int turns = 1; turns < 4; turns++) {
            best = sorted.turned(turns).uprightness() > best.uprightness() ? sorted.turned(turns) : best;
        }
        return best;
    }

    /** The cosine of the angle between the grid's files and the picture's vertical. */
    private double uprightness() {
        double dx = points.get(2).x()
                + points.get(3).x()
                - points.get(0).x()
                - points.get(1).x();
        double dy = points.get(2).y()
                + points.get(3).y()
                - points.get(0).y()
                - points.get(1).y();
        return dy / Math.hypot(dx, dy);
    }

    /** Returns whether the corners, in their order, run round a convex quadrilateral. */
    public boolean isConvex() {
        int turning = 0;
        for (int i = 0; i < 4; i++) {
            turning += (int) Math.signum(cross(points.get(i), points.get((i + 1) % 4), points.get((i + 2) % 4)));
        }
        return Math.abs(turning) == 4;
    }

    /** Returns the map from the grid, one unit a square with (0, 0) at the first corner, to the picture. */
    public Homography gridToImage() {
        Point a = points.get(0);
        Point b = points.get(1);
        Point c = points.get(2);
        Point d = points.get(3);
        // The perspective terms say how the far corner departs from a parallelogram's, in terms of the sides that meet
        // there.
        Point beyond = new Point(b.x() + d.x() - a.x(), b.y() + d.y() - a.y());
        double area = cross(c, b, d);
        double g = cross(c, d, beyond) / area;
        double h = cross(c, beyond, b) / area;
        if (!(Math.abs(area * cross(a, b, d) * cross(b, a, c) * cross(d, a, c)) > 0)) {
            throw new IllegalArgumentException("the corners do not enclose a board");
        }
        return Homography.ofMatrix(
                (b.x() - a.x() + g * b.x()) / 8,
                (d.x() - a.x() + h * d.x()) / 8,
                a.x(),
                (b.y() - a.y() + g * b.y()) / 8,
                (d.y() - a.y() + h * d.y()) / 8,
                a.y(),
                g / 8,
                h / 8,
                1);
    }

    /** Returns the same board with its grid turned clockwise, as {@code Placement.turned} turns what stands on it. */
    public BoardCorners turned(int quarterTurns) {
        List<Point> turned = new ArrayList<>(points);
        Collections.rotate(turned, quarterTurns);
        return new BoardCorners(turned, kind);
    }

    /** Returns the corners as they lie in another view of the picture. */
    public BoardCorners mapped(Homography map) {
        List<Point> mapped = new ArrayList<>(points);
        mapped.replaceAll(map::map);
        return new BoardCorners(mapped, kind);
    }

    /** Returns the side whose first rank is the nearer to the bottom of the picture, if the first corner is a8's. */
    public Side bottom() {
        return uprightness() >= 0 ? Side.WHITE : Side.BLACK;
    }

    /** Returns the mean of the corners. */
    public Point centre() {
        return new Point(
                points.stream().mapToDouble(Point::x).sum() / 4,
                points.stream().mapToDouble(Point::y).sum() / 4);
    }

    /** Returns the mean side of a square, in pixels. */
    public double squareSize() {
        double perimeter = 0;
        for (int i = 0; i < 4; i++) {
            perimeter += points.get(i).distance(points.get((i + 1) % 4));
        }
        return perimeter / 32;
    }

    /** Returns whether a point of the picture lies on the 64 squares. */
    public boolean contains(Point point) {
        Point onGrid = gridToImage().inverse().map(point);
        return onGrid.x() >= 0 && onGrid.x() <= 8 && onGrid.y() >= 0 && onGrid.y() <= 8;
    }
}
