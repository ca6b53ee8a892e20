package io.github.chessvision.opencv;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.internal.geometry.Footprint;
import java.util.Optional;

/** The rectangle of a view that a whole source fills. Resizing into it is a warp in a fraction of the time. */
record Inset(int left, int top, int right, int bottom) {
    /** Returns whether this is all of a view of some size. */
    boolean isAll(int width, int height) {
        return right - left == width && bottom - top == height;
    }

    /** Returns the inset, if the view shows the whole source upright, on whole pixels and not enlarged. */
    static Optional<Inset> of(Homography viewToSource, int columns, int rows, int width, int height) {
        Homography sourceToView = viewToSource.inverse();
        Point first = sourceToView.map(0, 0);
        Point last = sourceToView.map(columns, rows);
        int left = Footprint.clamp(first.x() + 0.5, 0, width - 1);
        int top = Footprint.clamp(first.y() + 0.5, 0, height - 1);
        int right = Footprint.clamp(last.x() + 0.5, left + 1, Math.min(width, left + columns));
        int bottom = Footprint.clamp(last.y() + 0.5, top + 1, Math.min(height, top + rows));
        double error = first.distance(new Point(left, top))
                + sourceToView.map(columns, 0).distance(new Point(right, top))
                + last.distance(new Point(right, bottom))
                + sourceToView.map(0, rows).distance(new Point(left, bottom));
        return error < 1e-6 ? Optional.of(new Inset(left, top, right, bottom)) : Optional.empty();
    }
}
