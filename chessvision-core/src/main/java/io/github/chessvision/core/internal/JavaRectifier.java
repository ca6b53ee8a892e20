package io.github.chessvision.core.internal;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.internal.geometry.Footprint;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Warps in plain Java, as OpenCV does: it averages blocks of pixels where the view shrinks, then samples bilinearly. */
public final class JavaRectifier implements Rectifier {
    /** OpenCV places samples to a 32nd of a pixel. Finer ones would tip borderline boards the other way. */
    private static final int BITS = 5;

    private static final int ONE = 1 << BITS;

    /** Creates the rectifier, which holds no state. */
    public JavaRectifier() {}

    @Override
    public Pixels warp(Pixels image, Homography viewToImage, int width, int height) {
        Footprint part = Footprint.of(image, viewToImage, width, height);
        int columns = part.width() >> part.halvings();
        int rows = part.height() >> part.halvings();
        if (part.isWholeView(viewToImage, width, height)) {
            return averaged(image, part);
        }
        // A frame of the outside's grey, one pixel wide, spares the sampling its tests for the edge.
        int stride = 3 * (columns + 2);
        byte[] source = new byte[stride * (rows + 2)];
        Arrays.fill(source, (byte) OUTSIDE);
        average(image, part, source, stride + 3, stride);
        double[] m = Homography.scaling(1, 1, 0.5, 0.5)
                .then(viewToImage)
                .then(part.imageToSource())
                .then(Homography.scaling(ONE, ONE, ONE / 2.0 + 0.5, ONE / 2.0 + 0.5))
                .matrix();
        byte[] view = new byte[3 * width * height];
        Arrays.fill(view, (byte) OUTSIDE);
        boolean affine = Footprint.isAffine(m);
        for (int row = 0, out = 0; row < height; row++) {
            for (int column = 0; column < width; column++, out += 3) {
                double scale = affine ? 1 : 1 / (m[6] * column + m[7] * row + m[8]);
                double x = affine
                        ? stepped(m[0] * column, m[1] * row + m[2])
                        : (m[0] * column + m[1] * row + m[2]) * scale;
                double y = affine
                        ? stepped(m[3] * column, m[4] * row + m[5])
                        : (m[3] * column + m[4] * row + m[5]) * scale;
                if (x >= 0 && y >= 0 && x < (columns + 1.0) * ONE && y < (rows + 1.0) * ONE) {
                    sample(source, stride, (long) x, (long) y, view, out);
                }
            }
        }
        return Pixels.wrapRgb(width, height, view);
    }

    /** Adds a column's and a row's share of a position, each rounded first, as in OpenCV's affine warp. */
    private static double stepped(double ofColumn, double ofRow) {
        return (Math.rint(ONE * ofColumn) + Math.rint(ONE * ofRow)) / ONE;
    }

    private static void sample(byte[] source, int stride, long x, long y, byte[] view, int out) {
        int across = (int) x & (ONE - 1);
        int down = (int) y & (ONE - 1);
        int first = (int) (y >> BITS) * stride + 3 * (int) (x >> BITS);
        for (int at = first; at < first + 3; at++) {
            int upper = (source[at] & 255) * (ONE - across) + (source[at + 3] & 255) * across;
            int lower = (source[at + stride] & 255) * (ONE - across) + (source[at + stride + 3] & 255) * across;
            view[out + at - first] = (byte) ((upper * (ONE - down) + lower * down + ONE * ONE / 2) >> (2 * BITS));
        }
    }

    /** Returns a picture halved so many times, without the rows and columns that are left over. */
    public static Pixels halved(Pixels image, int halvings) {
        return averaged(image, new Footprint(0, 0, image.width(), image.height(), halvings));
    }

    private static Pixels averaged(Pixels image, Footprint part) {
        int width = part.width() >> part.halvings();
        int height = part.height() >> part.halvings();
        byte[] rgb = new byte[3 * width * height];
        average(image, part, rgb, 0, 3 * width);
        return Pixels.wrapRgb(width, height, rgb);
    }

    private static void halve(byte[] upper, byte[] lower, byte[] means, int start) {
        for (int at = 0, out = start; at < upper.length; at += 6, out += 3) {
            means[out] = mean(upper, lower, at);
            means[out + 1] = mean(upper, lower, at + 1);
            means[out + 2] = mean(upper, lower, at + 2);
        }
    }

    private static byte mean(byte[] upper, byte[] lower, int at) {
        return (byte)
                (((upper[at] & 255) + (upper[at + 3] & 255) + (lower[at] & 255) + (lower[at + 3] & 255) + 2) >> 2);
    }

    private static void average(Pixels image, Footprint part, byte[] means, int start, int stride) {
        int block = 1 << part.halvings();
        int length = 3 * (part.width() / block);
        ByteBuffer rgb = image.rgb();
        byte[] line = new byte[length * block];
        byte[] upper = new byte[line.length];
        int[] sums = new int[block <= 2 ? 0 : line.length];
        for (int row = 0; row < part.height() / block * block; row++) {
            int out = start + row / block * stride;
            rgb.position(3 * ((part.top() + row) * image.width() + part.left()));
            if (block == 1) {
                rgb.get(means, out, length);
                continue;
            }
            rgb.get(line);
            if (block == 2) {
                if (row % 2 == 0) {
                    System.arraycopy(line, 0, upper, 0, line.length);
                } else {
                    halve(upper, line, means, out);
                }
                continue;
            }
            for (int i = 0; i < line.length; i++) {
                sums[i] += line[i] & 255;
            }
            if ((row + 1) % block == 0) {
                for (int i = 0; i < length; i++) {
                    long sum = 0;
                    for (int k = 0, at = i / 3 * 3 * block + i % 3; k < block; k++, at += 3) {
                        sum += sums[at];
                    }
                    means[out + i] = (byte) ((sum + (long) block * block / 2) >> (2 * part.halvings()));
                }
                Arrays.fill(sums, 0);
            }
        }
    }
}
