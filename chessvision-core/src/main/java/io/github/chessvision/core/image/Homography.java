package io.github.chessvision.core.image;

import io.github.chessvision.core.internal.geometry.LinearSystem;
import java.util.List;
import java.util.Optional;

/** A projective map of the plane. Immutable. */
public final class Homography {
    /** The map that changes nothing. */
    public static final Homography IDENTITY = scaling(1, 1, 0, 0);

    private final double[] m;

    private Homography(double... matrix) {
        this.m = matrix;
    }

    /** Returns the map that scales, then shifts. */
    public static Homography scaling(double scaleX, double scaleY, double shiftX, double shiftY) {
        return new Homography(scaleX, 0, shiftX, 0, scaleY, shiftY, 0, 0, 1);
    }

    /** Returns the map with this 3 x 3 matrix, given row by row. */
    public static Homography ofMatrix(double... matrix) {
        if (matrix.length != 9) {
            throw new IllegalArgumentException("a homography has 9 entries, not " + matrix.length);
        }
        return new Homography(matrix.clone());
    }

    /** Returns the least-squares map between four or more pairs of points; empty if they do not fix one. */
    public static Optional<Homography> fit(List<Point> from, List<Point> to) {
        if (from.size() < 4) {
            return Optional.empty();
        }
        Homography centreFrom = centring(from);
        Homography centreTo = centring(to);
        double[][] normal = new double[8][9];
        for (int i = 0; i < from.size(); i++) {
            Point p = centreFrom.map(from.get(i));
            Point q = centreTo.map(to.get(i));
            accumulate(normal, 0, p, q.x());
            accumulate(normal, 3, p, q.y());
        }
        return LinearSystem.solve(normal)
                .map(h -> new Homography(h[0][0], h[1][0], h[2][0], h[3][0], h[4][0], h[5][0], h[6][0], h[7][0], 1))
                .map(centred -> centreFrom.then(centred).then(centreTo.inverse()));
    }

    /** Adds the equation for one coordinate of a point's image. It has three unknowns of its own, and shares the last two. */
    private static void accumulate(double[][] normal, int first, Point p, double image) {
        double[] terms = {p.x(), p.y(), 1, -image * p.x(), -image * p.y()};
        for (int i = 0; i < terms.length; i++) {
            double[] row = normal[i < 3 ? first + i : 3 + i];
            double term = terms[i];
            row[first] += term * terms[0];
            row[first + 1] += term * terms[1];
            row[first + 2] += term;
            row[6] += term * terms[3];
            row[7] += term * terms[4];
            row[8] += term * image;
        }
    }

    /** Moves points to the origin and to unit spread, which keeps the normal equations well conditioned. */
    private static Homography centring(List<Point> points) {
        double x = 0;
        double y = 0;
        for (Point point : points) {
            x += point.x() / points.size();
            y += point.y() / points.size();
        }
        Point centre = new Point(x, y);
        double spread = 1e-9;
        for (Point point : points) {
            spread += point.distance(centre) / points.size();
        }
        return scaling(1 / spread, 1 / spread, -x / spread, -y / spread);
    }

    /** Returns where a point goes. */
    public Point map(double x, double y) {
        double w = m[6] * x + m[7] * y + m[8];
        return new Point((m[0] * x + m[1] * y + m[2]) / w, (m[3] * x + m[4] * y + m[5]) / w);
    }

    /** Returns where a point goes. */
    public Point map(Point point) {
        return map(point.x(), point.y());
    }

    /** Returns the map that applies this one, then {@code next}. */
    public Homography then(Homography next) {
        double[] product = new double[9];
        for (int i = 0; i < 9; i++) {
            for (int k = 0; k < 3; k++) {
                product[i] += next.m[i / 3 * 3 + k] * m[k * 3 + i % 3];
            }
        }
        return new Homography(product);
    }

    /** Returns the map that undoes this one. */
    public Homography inverse() {
        double[] inverse = new double[9];
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                int r1 = (column + 1) % 3 * 3;
                int r2 = (column + 2) % 3 * 3;
                int c1 = (row + 1) % 3;
                int c2 = (row + 2) % 3;
                inverse[row * 3 + column] = m[r1 + c1] * m[r2 + c2] - m[r1 + c2] * m[r2 + c1];
            }
        }
        double determinant = m[0] * inverse[0] + m[1] * inverse[3] + m[2] * inverse[6];
        for (int i = 0; i < 9; i++) {
            inverse[i] /= determinant;
        }
        return new Homography(inverse);
    }

    /** Returns a copy of the 3 x 3 matrix, row by row. */
    public double[] matrix() {
        return m.clone();
    }
}
