package io.github.chessvision.book.internal.page;

import io.github.chessvision.core.image.Point;
import java.util.List;

/** An upright rectangle on a page, from its top left. */
public record Area(double left, double top, double right, double bottom) {
    /** Returns the least area that holds some points. */
    public static Area around(List<Point> points) {
        return points.stream()
                .map(point -> new Area(point.x(), point.y(), point.x(), point.y()))
                .reduce(Area::union)
                .orElseThrow();
    }

    Area union(Area other) {
        return new Area(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    double width() {
        return right - left;
    }

    double height() {
        return bottom - top;
    }

    double centreX() {
        return (left + right) / 2;
    }

    double centreY() {
        return (top + bottom) / 2;
    }

    /** The width that both areas span; negative for a gap. */
    double sharedWidth(Area other) {
        return Math.min(right, other.right) - Math.max(left, other.left);
    }

    /** The height that both areas span; negative for a gap. */
    double sharedHeight(Area other) {
        return Math.min(bottom, other.bottom) - Math.max(top, other.top);
    }

    /** How far a point lies outside, along the axis on which it is further; negative within. */
    double distance(double x, double y) {
        return Math.max(Math.max(left - x, x - right), Math.max(top - y, y - bottom));
    }

    boolean sharesRowWith(Area other) {
        return sharedHeight(other) > Math.min(height(), other.height()) / 2;
    }
}
