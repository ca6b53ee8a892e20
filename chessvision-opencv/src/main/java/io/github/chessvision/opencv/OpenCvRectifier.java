package io.github.chessvision.opencv;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.image.Rectifier;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/** Warps with OpenCV, copying only the part of the picture that the view shows. */
public final class OpenCvRectifier implements Rectifier {
    /** Bilinear sampling skips pixels, and turns hatching into moire, when a view shrinks by more than this. */
    private static final double MOST_SHRINK = 1.6;

    /** Creates a rectifier; OpenCV is loaded at its first use. */
    public OpenCvRectifier() {}

    @Override
    public Pixels warp(Pixels image, Homography viewToImage, int width, int height) {
        Point centre = viewToImage.map(width / 2.0, height / 2.0);
        double shrink = Math.sqrt(centre.distance(viewToImage.map(width / 2.0 + 1, height / 2.0))
                * centre.distance(viewToImage.map(width / 2.0, height / 2.0 + 1)));
        try (Mats mats = new Mats()) {
            Rect part = shownPart(image, viewToImage, width, height);
            Mat source = mats.of(image, part);
            Homography viewToSource = viewToImage.then(Homography.scaling(1, 1, -part.x, -part.y));
            for (; shrink > MOST_SHRINK && Math.min(source.cols(), source.rows()) >= 2; shrink /= 2) {
                // An exact halving takes OpenCV's vectorised path, so an odd row or column is dropped.
                Mat even = mats.own(source.submat(0, source.rows() & ~1, 0, source.cols() & ~1));
                source = mats.empty();
                Imgproc.resize(even, source, new Size(), 0.5, 0.5, Imgproc.INTER_AREA);
                viewToSource = viewToSource.then(Homography.scaling(0.5, 0.5, 0, 0));
            }
            // OpenCV puts pixel centres at whole numbers.
            Homography centred =
                    Homography.scaling(1, 1, 0.5, 0.5).then(viewToSource).then(Homography.scaling(1, 1, -0.5, -0.5));
            Mat matrix = mats.own(new Mat(3, 3, CvType.CV_64F));
            matrix.put(0, 0, centred.matrix());
            Mat view = mats.empty();
            Size size = new Size(width, height);
            int flags = Imgproc.INTER_LINEAR | Imgproc.WARP_INVERSE_MAP;
            double[] m = centred.matrix();
            if (Math.abs(m[6]) + Math.abs(m[7]) + Math.abs(m[8] - 1) < 1e-9) {
                // Without perspective there is no division for each pixel, which saves a third of the time.
                Imgproc.warpAffine(
                        source,
                        view,
                        mats.own(matrix.rowRange(0, 2)),
                        size,
                        flags,
                        Core.BORDER_CONSTANT,
                        Scalar.all(OUTSIDE));
            } else {
                Imgproc.warpPerspective(source, view, matrix, size, flags, Core.BORDER_CONSTANT, Scalar.all(OUTSIDE));
            }
            return Mats.pixels(view);
        }
    }

    private static Rect shownPart(Pixels image, Homography viewToImage, int width, int height) {
        double[] m = viewToImage.matrix();
        DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
        DoubleSummaryStatistics ys = new DoubleSummaryStatistics();
        for (Point corner :
                List.of(new Point(0, 0), new Point(width, 0), new Point(width, height), new Point(0, height))) {
            boolean crossesHorizon = (m[6] * corner.x() + m[7] * corner.y() + m[8]) * m[8] <= 0;
            if (crossesHorizon) {
                return new Rect(0, 0, image.width(), image.height());
            }
            xs.accept(viewToImage.map(corner).x());
            ys.accept(viewToImage.map(corner).y());
        }
        int left = clamp(xs.getMin() - 4, 0, image.width() - 1);
        int top = clamp(ys.getMin() - 4, 0, image.height() - 1);
        int right = clamp(xs.getMax() + 5, left + 1, image.width());
        int bottom = clamp(ys.getMax() + 5, top + 1, image.height());
        return new Rect(left, top, right - left, bottom - top);
    }

    private static int clamp(double value, int least, int most) {
        return Math.max(least, Math.min(most, (int) value));
    }
}
