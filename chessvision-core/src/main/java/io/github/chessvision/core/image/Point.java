package io.github.chessvision.core.image;

/** A point in pixels. The picture's top left corner is (0, 0), so the centre of its first pixel is (0.5, 0.5). */
public record Point(double x, double y) {
    /** Returns the distance to another point. */
    public double distance(Point other) {
        double dx = x - other.x;
        double dy = y - other.y;
        return Math.sqrt(dx * dx + dy * dy);
    }
}
