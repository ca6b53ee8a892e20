package io.github.chessvision.nets.locate;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import java.nio.ByteBuffer;

/** An upright rectangle, in pixels. */
record Box(double left, double top, double right, double bottom) {
    Point centre() {
        return new Point((left + right) / 2, (top + bottom) / 2);
    }

    double width() {
        return right - left;
    }

    double height() {
        return bottom - top;
    }

    double longSide() {
        return Math.max(width(), height());
    }

    double shortSide() {
        return Math.min(width(), height());
    }

    Box grown(double margin) {
        return new Box(left - margin, top - margin, right + margin, bottom + margin);
    }

    boolean contains(Point point) {
        return point.x() >= left && point.x() <= right && point.y() >= top && point.y() <= bottom;
    }

    /** Returns whether no edge is further from another box's than a twentieth of the shorter side. */
    boolean isNearly(Box other) {
        double across = Math.max(Math.abs(left - other.left), Math.abs(right - other.right));
        double down = Math.max(Math.abs(top - other.top), Math.abs(bottom - other.bottom));
        return Math.max(across, down) < shortSide() / 20;
    }

    /** Returns the box with the same centre and its sides multiplied. */
    Box scaled(double factor) {
        double growX = width() * (factor - 1) / 2;
        double growY = height() * (factor - 1) / 2;
        return new Box(left - growX, top - growY, right + growX, bottom + growY);
    }

    /** Returns the map to this box from a view of it of some size. */
    Homography fromView(int width, int height) {
        return Homography.scaling(width() / width, height() / height, left, top);
    }

    /** Returns a copy of a picture's pixels in this box, which lies on whole pixels within it. */
    Pixels of(Pixels image) {
        if (width() == image.width() && height() == image.height()) {
            return image;
        }
        int length = 3 * (int) width();
        byte[] rgb = new byte[length * (int) height()];
        ByteBuffer source = image.rgb();
        for (int y = (int) top, at = 0; y < bottom; y++, at += length) {
            source.position(3 * (y * image.width() + (int) left));
            source.get(rgb, at, length);
        }
        return Pixels.wrapRgb((int) width(), (int) height(), rgb);
    }

    /** Returns the box under a map that only scales and shifts. */
    Box mapped(Homography scaling) {
        Point first = scaling.map(left, top);
        Point last = scaling.map(right, bottom);
        return new Box(first.x(), first.y(), last.x(), last.y());
    }
}
