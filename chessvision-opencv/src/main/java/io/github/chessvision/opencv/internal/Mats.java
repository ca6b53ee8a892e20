package io.github.chessvision.opencv.internal;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.internal.geometry.Footprint;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/** The native matrices of one operation, released together. */
public final class Mats implements AutoCloseable {
    /** Bytes copied in one native call: few calls, from a buffer that stays in the processor's cache. */
    private static final int CHUNK = 1 << 17;

    private final List<Mat> owned = new ArrayList<>();

    /** Loads OpenCV if this is its first use. */
    public Mats() {
        OpenCvNatives.load();
    }

    /** Takes over a matrix, and returns it. */
    public <M extends Mat> M own(M mat) {
        owned.add(mat);
        return mat;
    }

    /** Returns an empty matrix for an operation's result. */
    public Mat empty() {
        return own(new Mat());
    }

    /** Returns a copy of a picture, in RGB order. */
    public Mat of(Pixels image) {
        return of(image, new Footprint(0, 0, image.width(), image.height(), 0));
    }

    /** Returns a part of a picture in RGB order, halved as often as it says, less the rows and columns that are left over. */
    public Mat of(Pixels image, Footprint part) {
        int halvings = part.halvings();
        Mat whole = own(new Mat(part.height() >> halvings, part.width() >> halvings, CvType.CV_8UC3));
        int stride = (3 * whole.cols()) << halvings;
        int rows = Math.min(whole.rows(), Math.max(1, (CHUNK / stride) >> halvings));
        byte[] chunk = new byte[(stride * rows) << halvings];
        // Each strip is halved while it is in the processor's cache.
        List<Mat> strips = new ArrayList<>();
        for (int level = halvings; level > 0; level--) {
            strips.add(own(new Mat(rows << level, whole.cols() << level, CvType.CV_8UC3)));
        }
        ByteBuffer source = image.rgb();
        for (int done = 0; done < whole.rows(); done += rows) {
            int top = Math.min(done, whole.rows() - rows);
            for (int row = 0; row < rows << halvings; row++) {
                int y = part.top() + (top << halvings) + row;
                source.get(3 * (y * image.width() + part.left()), chunk, row * stride, stride);
            }
            if (halvings == 0) {
                whole.put(top, 0, chunk);
                continue;
            }
            strips.get(0).put(0, 0, chunk);
            for (int level = 1; level <= halvings; level++) {
                Mat half = level < halvings ? strips.get(level) : own(whole.rowRange(top, top + rows));
                Imgproc.resize(strips.get(level - 1), half, new Size(), 0.5, 0.5, Imgproc.INTER_AREA);
            }
        }
        return whole;
    }

    /** Returns a copy of an 8-bit RGB matrix. */
    public static Pixels pixels(Mat rgb) {
        byte[] bytes = new byte[3 * rgb.cols() * rgb.rows()];
        rgb.get(0, 0, bytes);
        return Pixels.wrapRgb(rgb.cols(), rgb.rows(), bytes);
    }

    @Override
    public void close() {
        owned.forEach(Mat::release);
    }
}
