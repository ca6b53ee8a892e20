package io.github.chessvision.core.internal.geometry;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.internal.Immutable;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** The rectangle of a picture that a view shows, and how often it is halved before it is sampled. */
public record Footprint(int left, int top, int width, int height, int halvings) {
    /** Bilinear sampling skips pixels, and turns hatching into moire, when a view shrinks by more than this. */
    private static final double MOST_SHRINK = 1.6;

    /** Returns the footprint of a view of this size. */
    public static Footprint of(Pixels image, Homography viewToImage, int width, int height) {
        double[] m = viewToImage.matrix();
        DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
        DoubleSummaryStatistics ys = new DoubleSummaryStatistics();
        boolean crossesHorizon = false;
        for (Point corner : corners(width, height)) {
            crossesHorizon |= (m[6] * corner.x() + m[7] * corner.y() + m[8]) * m[8] <= 0;
            xs.accept(viewToImage.map(corner).x());
            ys.accept(viewToImage.map(corner).y());
        }
        int left = crossesHorizon ? 0 : clamp(xs.getMin() - 4, 0, image.width() - 1);
        int top = crossesHorizon ? 0 : clamp(ys.getMin() - 4, 0, image.height() - 1);
        int right = crossesHorizon ? image.width() : clamp(xs.getMax() + 5, left + 1, image.width());
        int bottom = crossesHorizon ? image.height() : clamp(ys.getMax() + 5, top + 1, image.height());
        Point centre = viewToImage.map(width / 2.0, height / 2.0);
        double shrink = Math.sqrt(centre.distance(viewToImage.map(width / 2.0 + 1, height / 2.0))
                * centre.distance(viewToImage.map(width / 2.0, height / 2.0 + 1)));
        int halvings = 0;
        for (; shrink > MOST_SHRINK && Math.min(right - left, bottom - top) >> halvings >= 2; shrink /= 2) {
            halvings++;
        }
        return new Footprint(left, top, right - left, bottom - top, halvings);
    }

    /**
     * Returns a view's map, moved so that the view shows an upright rectangle of whole pixels, which is several times as quick to warp. It
     * stays as it is if a corner would move by more than the slack, which is in the view's pixels.
     */
    public static Homography onWholePixels(Pixels image, Homography viewToImage, int width, int height, double slack) {
        List<Point> corners = corners(width, height);
        List<Point> shown = corners.stream().map(viewToImage::map).collect(Immutable.list());
        double pixel = 1 << of(image, viewToImage, width, height).halvings();
        double left = Math.rint((shown.get(0).x() + shown.get(3).x()) / 2);
        double top = Math.rint((shown.get(0).y() + shown.get(1).y()) / 2);
        double across = pixel * Math.ceil(((shown.get(1).x() + shown.get(2).x()) / 2 - left) / pixel - 0.501);
        double down = pixel * Math.ceil(((shown.get(2).y() + shown.get(3).y()) / 2 - top) / pixel - 0.501);
        Homography upright = Homography.scaling(across / width, down / height, left, top);
        Homography moved = viewToImage.then(upright.inverse());
        boolean near = corners.stream().allMatch(corner -> moved.map(corner).distance(corner) <= slack);
        return near && across > 0 && down > 0 ? upright : viewToImage;
    }

    private static List<Point> corners(int width, int height) {
        return List.of(new Point(0, 0), new Point(width, 0), new Point(width, height), new Point(0, height));
    }

    /** Returns whether a homography's matrix has no perspective, so that a warp need not divide for each pixel. */
    public static boolean isAffine(double[] matrix) {
        return Math.abs(matrix[6]) + Math.abs(matrix[7]) + Math.abs(matrix[8] - 1) < 1e-9;
    }

    /** Returns whether the halved rectangle is itself the view, so that nothing is left to sample. */
    public boolean isWholeView(Homography viewToImage, int viewWidth, int viewHeight) {
        double[] m = viewToImage.then(imageToSource()).matrix();
        double shift = Math.abs(m[1]) + Math.abs(m[2]) + Math.abs(m[3]) + Math.abs(m[5]);
        return width >> halvings == viewWidth
                && height >> halvings == viewHeight
                && m[0] == 1
                && m[4] == 1
                && shift == 0
                && isAffine(m);
    }

    /** Returns the map from the picture to the halved rectangle. */
    public Homography imageToSource() {
        double scale = 1.0 / (1 << halvings);
        return Homography.scaling(scale, scale, -left * scale, -top * scale);
    }

    /** Returns the whole part of a number, or the nearer limit. */
    public static int clamp(double value, int least, int most) {
        return Math.max(least, Math.min(most, (int) value));
    }
}
