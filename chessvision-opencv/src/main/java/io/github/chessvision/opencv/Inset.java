package io.github.chessvision.opencv;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.internal.geometry.Footprint;
import java.util.Optional;
import org.opencv.core.Rect;

/** A rectangle of a source, and the one of a view that it fills. Resizing it is a warp in a fraction of the time. */
record Inset(Rect from, Rect to) {
    /** Returns the inset, if the view shows whole pixels of the source upright. */
    static Optional<Inset> of(Homography viewToSource, int columns, int rows, int width, int height) {
        Rect from = within(viewToSource.map(0, 0), viewToSource.map(width, height), columns, rows);
        Homography sourceToView = viewToSource.inverse();
        Point first = sourceToView.map(from.x, from.y);
        Point last = sourceToView.map(from.x + from.width, from.y + from.height);
        Rect to = within(first, last, width, height);
        double error = 0;
        for (int corner = 0; corner < 4; corner++) {
            int x = corner % 2;
            int y = corner / 2;
            error += sourceToView
                    .map(from.x + x * from.width, from.y + y * from.height)
                    .distance(new Point(to.x + x * to.width, to.y + y * to.height));
        }
        // Enlarged, the pixels at a source's edge fade into what lies outside.
        boolean fading =
                (to.width > from.width || to.height > from.height) && (from.width == columns || from.height == rows);
        return error < 1e-6 && !fading ? Optional.of(new Inset(from, to)) : Optional.empty();
    }

    private static Rect within(Point first, Point last, int width, int height) {
        int left = Footprint.clamp(first.x() + 0.5, 0, width - 1);
        int top = Footprint.clamp(first.y() + 0.5, 0, height - 1);
        return new Rect(
                left,
                top,
                Footprint.clamp(last.x() + 0.5, left + 1, width) - left,
                Footprint.clamp(last.y() + 0.5, top + 1, height) - top);
    }
}
