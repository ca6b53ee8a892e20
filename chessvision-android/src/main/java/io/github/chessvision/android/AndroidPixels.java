package io.github.chessvision.android;

import android.graphics.Bitmap;
import android.graphics.ImageFormat;
import android.graphics.Rect;
import android.media.Image;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.internal.files.UprightRows;
import java.nio.ByteBuffer;

/** Copies Android's pictures into upright {@link Pixels}, for reading or for a {@code Frame} of a game. */
public final class AndroidPixels {
    /** The EXIF orientation for each clockwise quarter turn. */
    private static final int[] ORIENTATIONS = {1, 6, 3, 8};

    private AndroidPixels() {}

    /** One channel of a YUV picture. */
    private record Plane(ByteBuffer bytes, int start, int rowStride, int pixelStride) {
        Plane(Image.Plane plane) {
            this(plane.getBuffer(), 0, plane.getRowStride(), plane.getPixelStride());
        }

        int at(int x, int y) {
            return bytes.get(start + y * rowStride + x * pixelStride) & 255;
        }
    }

    /** Copies a bitmap of any configuration, laying transparency over white. */
    public static Pixels of(Bitmap bitmap) {
        if (bitmap.getConfig() == Bitmap.Config.HARDWARE) {
            Bitmap readable = bitmap.copy(Bitmap.Config.ARGB_8888, false);
            try {
                return of(readable);
            } finally {
                readable.recycle();
            }
        }
        int width = bitmap.getWidth();
        int height = bitmap.getHeight();
        // Row by row, since an app's heap is small.
        byte[] rgb = new byte[3 * width * height];
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            bitmap.getPixels(row, 0, width, 0, y, width, 1);
            Pixels.ofArgb(width, 1, row).rgb().get(rgb, 3 * width * y, 3 * width);
        }
        return Pixels.wrapRgb(width, height, rgb);
    }

    /**
     * Copies what a camera's frame shows within its crop rectangle. The frame stays open.
     *
     * @param frame in {@code YUV_420_888}, as CameraX and Camera2 give it
     * @param rotationDegrees by how much it must be turned clockwise to be upright
     * @throws IllegalArgumentException for another format, or a rotation that is no multiple of 90
     */
    public static Pixels of(Image frame, int rotationDegrees) {
        if (frame.getFormat() != ImageFormat.YUV_420_888) {
            throw new IllegalArgumentException("the frame has format " + frame.getFormat()
                    + ", not YUV_420_888; read a JPEG's bytes, or make a Bitmap of it");
        }
        Image.Plane[] planes = frame.getPlanes();
        return converted(
                new Plane(planes[0]), new Plane(planes[1]), new Plane(planes[2]), frame.getCropRect(), rotationDegrees);
    }

    /**
     * Copies a frame in NV21, as the older camera API and USB cameras give it.
     *
     * @param rotationDegrees by how much it must be turned clockwise to be upright
     * @throws IllegalArgumentException if the bytes are too few for the size, or the rotation is no multiple of 90
     */
    public static Pixels ofNv21(byte[] frame, int width, int height, int rotationDegrees) {
        int chromaStride = (width + 1) / 2 * 2;
        if (width < 1 || height < 1 || frame.length < (long) width * height + chromaStride * ((height + 1L) / 2)) {
            throw new IllegalArgumentException(frame.length + " bytes are not " + width + " x " + height + " in NV21");
        }
        ByteBuffer bytes = ByteBuffer.wrap(frame);
        return converted(
                new Plane(bytes, 0, width, 1),
                new Plane(bytes, width * height + 1, chromaStride, 2),
                new Plane(bytes, width * height, chromaStride, 2),
                new Rect(0, 0, width, height),
                rotationDegrees);
    }

    /** Cameras give JFIF's colours: BT.601 at full range. The factors have 16 binary places. */
    private static Pixels converted(Plane luma, Plane blue, Plane red, Rect crop, int rotationDegrees) {
        if (rotationDegrees % 90 != 0) {
            throw new IllegalArgumentException("a rotation is 0, 90, 180 or 270 degrees, not " + rotationDegrees);
        }
        byte[] rgb = new byte[3 * crop.width() * crop.height()];
        for (int y = crop.top, at = 0; y < crop.bottom; y++) {
            for (int x = crop.left; x < crop.right; x++) {
                int level = (luma.at(x, y) << 16) + (1 << 15);
                int u = blue.at(x / 2, y / 2) - 128;
                int v = red.at(x / 2, y / 2) - 128;
                rgb[at++] = clipped(level + 91_881 * v);
                rgb[at++] = clipped(level - 22_554 * u - 46_802 * v);
                rgb[at++] = clipped(level + 116_130 * u);
            }
        }
        return UprightRows.turned(
                Pixels.wrapRgb(crop.width(), crop.height(), rgb), ORIENTATIONS[(rotationDegrees / 90) & 3]);
    }

    private static byte clipped(int level) {
        return (byte) Math.max(0, Math.min(255, level >> 16));
    }
}
