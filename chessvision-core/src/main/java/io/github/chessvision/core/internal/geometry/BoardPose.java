package io.github.chessvision.core.internal.geometry;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;

/** Where things above a board appear in a photo, worked out from the board's corners and a guess at the lens. */
public final class BoardPose {
    /** The focal length of a phone's main camera, as a share of the picture's longer side. */
    private static final double USUAL_FOCAL = 0.9;

    /** What a doubling of the focal length costs against a squared error in the grid's shape. */
    private static final double FOCAL_PRIOR = 3e-4;

    private final double[] plane;
    private final double[] up;

    private BoardPose(double[] plane, double[] up) {
        this.plane = plane;
        this.up = up;
    }

    /**
     * Estimates the pose, taking the focal length that makes the board most nearly square.
     *
     * @param centre where the lens's axis meets the picture, which is its middle unless it was cropped
     * @param longSide the picture's longer side, in pixels
     */
    public static BoardPose of(BoardCorners corners, Point centre, double longSide) {
        Homography gridToImage = corners.gridToImage();
        double[] h = gridToImage
                .then(Homography.scaling(1, 1, -centre.x(), -centre.y()))
                .matrix();
        double leastCost = Double.POSITIVE_INFINITY;
        double[] up = new double[3];
        for (int step = -8; step <= 20; step++) {
            double doublings = step / 10.0;
            double focal = USUAL_FOCAL * longSide * Math.pow(2, doublings);
            double[] a = {h[0] / focal, h[3] / focal, h[6]};
            double[] b = {h[1] / focal, h[4] / focal, h[7]};
            double area = Math.sqrt(dot(a, a) * dot(b, b));
            double skew = dot(a, b) / area;
            double stretch = Math.log(dot(a, a) / dot(b, b)) / 2;
            double cost = skew * skew + stretch * stretch + FOCAL_PRIOR * doublings * doublings;
            if (cost < leastCost) {
                leastCost = cost;
                double[] normal = {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
                // Up is the side of the board that the camera is on.
                double away = Math.signum(dot(normal, new double[] {h[2] / focal, h[5] / focal, h[8]}));
                double scale = -away * Math.sqrt(area / dot(normal, normal));
                up = new double[] {
                    scale * (focal * normal[0] + centre.x() * normal[2]),
                    scale * (focal * normal[1] + centre.y() * normal[2]),
                    scale * normal[2]
                };
            }
        }
        return new BoardPose(gridToImage.matrix(), up);
    }

    /** Estimates the pose in a picture that has not been cropped. */
    public static BoardPose of(BoardCorners corners, Pixels image) {
        return of(
                corners, new Point(image.width() / 2.0, image.height() / 2.0), Math.max(image.width(), image.height()));
    }

    private static double dot(double[] a, double[] b) {
        return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    }

    /** Returns the clockwise turns of the grid that make pieces lean towards its first row, away from the camera. */
    public int turnsToUpright() {
        Point top = aboveCentre();
        return (int) Math.round(Math.atan2(4 - top.x(), 4 - top.y()) / (Math.PI / 2)) & 3;
    }

    /** Returns how far a piece in the middle seems to lean, in squares for each square of height: 0 from above. */
    public double lean() {
        return aboveCentre().distance(new Point(4, 4));
    }

    private Point aboveCentre() {
        return Homography.ofMatrix(plane).inverse().map(project(4, 4, 1));
    }

    /** Returns the pixel that shows a point {@code height} above the grid point (x, y); all three are in squares. */
    public Point project(double x, double y, double height) {
        double w = plane[6] * x + plane[7] * y + plane[8] + up[2] * height;
        return new Point(
                (plane[0] * x + plane[1] * y + plane[2] + up[0] * height) / w,
                (plane[3] * x + plane[4] * y + plane[5] + up[1] * height) / w);
    }
}
