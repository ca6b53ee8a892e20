package io.github.chessvision.core.detect;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;

/**
 * Where a camera was, in squares of a board's grid.
 *
 * @param foot the point of the grid straight below the camera
 * @param height how far above the board it was
 */
public record Viewpoint(Point foot, double height) {
    /** The focal length of a phone's main camera, as a share of the picture's longer side. */
    private static final double USUAL_FOCAL = 0.85;
    /** A view from straight above says nothing of the focal length, so the usual one breaks the tie. */
    private static final double PULL_TO_USUAL = 0.002;

    /** Estimates it from a board's corners, taking the picture's centre for that of the lens. */
    public static Viewpoint of(BoardCorners corners, int imageWidth, int imageHeight) {
        Homography gridToImage = corners.gridToImage();
        double[] best = gridToImage.matrix();
        double least = Double.POSITIVE_INFINITY;
        for (double zoom = -0.4; zoom < 1.2; zoom += 0.04) {
            double focal = USUAL_FOCAL * Math.exp(zoom) * Math.max(imageWidth, imageHeight);
            double[] m = gridToImage
                    .then(Homography.scaling(1 / focal, 1 / focal, -imageWidth / 2.0 / focal, -imageHeight / 2.0 / focal))
                    .matrix();
            // With the right focal length, the grid's two axes are at right angles and equally long.
            double size = dot(m, 0, 0) + dot(m, 1, 1);
            double skew = Math.hypot(2 * dot(m, 0, 1), dot(m, 0, 0) - dot(m, 1, 1)) / size;
            double cost = skew * skew + PULL_TO_USUAL * zoom * zoom;
            if (cost < least) {
                least = cost;
                best = m;
            }
        }
        double area = dot(best, 0, 0) * dot(best, 1, 1) - dot(best, 0, 1) * dot(best, 0, 1);
        double x = (dot(best, 0, 1) * dot(best, 1, 2) - dot(best, 1, 1) * dot(best, 0, 2)) / area;
        double y = (dot(best, 0, 1) * dot(best, 0, 2) - dot(best, 0, 0) * dot(best, 1, 2)) / area;
        double squared = dot(best, 2, 2) + x * dot(best, 0, 2) + y * dot(best, 1, 2);
        return new Viewpoint(new Point(x, y), Math.max(3, Math.sqrt(squared / Math.sqrt(area))));
    }

    private static double dot(double[] m, int first, int second) {
        return m[first] * m[second] + m[3 + first] * m[3 + second] + m[6 + first] * m[6 + second];
    }

    /** Returns the point of the grid that lies behind a point {@code lift} squares above {@code onGrid}. */
    public Point behind(Point onGrid, double lift) {
        double stretch = height / (height - lift);
        return new Point(foot.x() + stretch * (onGrid.x() - foot.x()), foot.y() + stretch * (onGrid.y() - foot.y()));
    }
}
