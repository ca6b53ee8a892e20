package io.github.chessvision.opencv.internal;

import io.github.chessvision.core.image.Pixels;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Rect;

/** The native matrices of one operation, released together. */
public final class Mats implements AutoCloseable {
    /** Bytes copied in one native call: few calls, from a buffer that stays in the processor's cache. */
    private static final int CHUNK = 1 << 16;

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
        return of(image, new Rect(0, 0, image.width(), image.height()));
    }

    /** Returns a copy of part of a picture, in RGB order. */
    public Mat of(Pixels image, Rect part) {
        Mat mat = own(new Mat(part.height, part.width, CvType.CV_8UC3));
        ByteBuffer source = image.rgb();
        int stride = 3 * part.width;
        int rows = Math.max(1, CHUNK / stride);
        byte[] chunk = new byte[rows * stride];
        for (int top = 0; top < part.height; top += rows) {
            int count = Math.min(rows, part.height - top);
            for (int row = 0; row < count; row++) {
                source.get(3 * ((part.y + top + row) * image.width() + part.x), chunk, row * stride, stride);
            }
            mat.put(top, 0, chunk, 0, count * stride);
        }
        return mat;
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
