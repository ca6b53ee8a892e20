package io.github.chessvision.opencv;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.internal.geometry.Footprint;
import io.github.chessvision.opencv.internal.Mats;
import java.util.Optional;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/** Warps with OpenCV, copying only the part of the picture that the view shows. */
public final class OpenCvRectifier implements Rectifier {

    /** OpenCV's warps address their source with 16-bit numbers. */
    private static final int LONGEST_SOURCE = Short.MAX_VALUE - 1;

    /** Creates a rectifier; OpenCV is loaded at its first use. */
    public OpenCvRectifier() {}

    @Override
    public Pixels warp(Pixels image, Homography viewToImage, int width, int height) {
        Footprint part = Footprint.of(image, viewToImage, width, height);
        try (Mats mats = new Mats()) {
            Mat source = mats.of(image, part);
            if (part.isWholeView(viewToImage, width, height)) {
                return Mats.pixels(source);
            }
            Homography viewToSource = viewToImage.then(part.imageToSource());
            if (Math.max(source.cols(), source.rows()) > LONGEST_SOURCE) {
                Size fitting =
                        new Size(Math.min(source.cols(), LONGEST_SOURCE), Math.min(source.rows(), LONGEST_SOURCE));
                viewToSource = viewToSource.then(
                        Homography.scaling(fitting.width / source.cols(), fitting.height / source.rows(), 0, 0));
                Imgproc.resize(source, source, fitting, 0, 0, Imgproc.INTER_AREA);
            }
            Mat view = mats.empty();
            Optional<Inset> inset = Inset.of(viewToSource, source.cols(), source.rows(), width, height);
            if (inset.isPresent()) {
                resizeInto(
                        view,
                        mats.own(source.submat(inset.get().from())),
                        inset.get().to(),
                        width,
                        height);
            } else {
                sampleInto(view, source, viewToSource, new Size(width, height), mats);
            }
            return Mats.pixels(view);
        }
    }

    private static void resizeInto(Mat view, Mat source, Rect to, int width, int height) {
        Imgproc.resize(source, view, to.size());
        if (to.width == width && to.height == height) {
            return;
        }
        Core.copyMakeBorder(
                view,
                view,
                to.y,
                height - to.y - to.height,
                to.x,
                width - to.x - to.width,
                Core.BORDER_CONSTANT,
                Scalar.all(OUTSIDE));
    }

    private static void sampleInto(Mat view, Mat source, Homography viewToSource, Size size, Mats mats) {
        // OpenCV puts pixel centres at whole numbers.
        double[] m = Homography.scaling(1, 1, 0.5, 0.5)
                .then(viewToSource)
                .then(Homography.scaling(1, 1, -0.5, -0.5))
                .matrix();
        Mat matrix = mats.own(new Mat(3, 3, CvType.CV_64F));
        matrix.put(0, 0, m);
        int flags = Imgproc.INTER_LINEAR | Imgproc.WARP_INVERSE_MAP;
        if (Footprint.isAffine(m)) {
            // Without perspective there is no division for each pixel, which saves a third of the time.
            Mat affine = mats.own(matrix.rowRange(0, 2));
            Imgproc.warpAffine(source, view, affine, size, flags, Core.BORDER_CONSTANT, Scalar.all(OUTSIDE));
        } else {
            Imgproc.warpPerspective(source, view, matrix, size, flags, Core.BORDER_CONSTANT, Scalar.all(OUTSIDE));
        }
    }
}
