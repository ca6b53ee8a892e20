package io.github.chessvision.core.track;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import java.util.Arrays;

/** A board's colours at a few patches in each cell: enough to tell which cells differ between two frames. */
final class Thumbnail {
    /** Samples along a cell's side; each patch is the sum of two by two of them. */
    private static final int SAMPLES = 8;

    private static final int VALUES = 3 * SAMPLES * SAMPLES / 4;

    /** The mean difference in levels at which a cell differs: at least this, and at most that however noisy it is. */
    private static final double LEAST_DIFFERENCE = 4;

    private static final double MOST_DIFFERENCE = 12;

    /** How far above the middling cell's difference a cell stands out from noise. */
    private static final double ABOVE_NOISE = 2.5;

    private final int[] values = new int[64 * VALUES];

    private final Pixels image;
    private final BoardCorners corners;

    Thumbnail(Pixels image, BoardCorners corners) {
        this.image = image;
        this.corners = corners;
        Homography grid = corners.gridToImage();
        for (int y = 0; y < 8 * SAMPLES; y++) {
            for (int x = 0; x < 8 * SAMPLES; x++) {
                Point point = grid.map((x + 0.5) / SAMPLES, (y + 0.5) / SAMPLES);
                int rgb = image.rgbAt(
                        Math.max(0, Math.min(image.width() - 1, (int) point.x())),
                        Math.max(0, Math.min(image.height() - 1, (int) point.y())));
                int patch = y % SAMPLES / 2 * (SAMPLES / 2) + x % SAMPLES / 2;
                int at = (y / SAMPLES * 8 + x / SAMPLES) * VALUES + 3 * patch;
                values[at] += rgb >> 16;
                values[at + 1] += rgb >> 8 & 255;
                values[at + 2] += rgb & 255;
            }
        }
    }

    /** Returns whether it was taken from these very pixels, at these corners. */
    @SuppressWarnings("ReferenceEquality")
    boolean isOf(Pixels other, BoardCorners at) {
        return image == other && corners.equals(at);
    }

    /** Returns a bit for each cell that differs from another thumbnail's by more than noise and the light explain. */
    long cellsUnlike(Thumbnail other) {
        double[] gains = new double[3];
        Arrays.setAll(gains, channel -> gain(other, channel));
        double[] differences = new double[64];
        for (int i = 0; i < values.length; i++) {
            differences[i / VALUES] += Math.abs(values[i] - gains[i % 3] * other.values[i]) / (4 * VALUES);
        }
        double limit = Math.max(LEAST_DIFFERENCE, Math.min(MOST_DIFFERENCE, ABOVE_NOISE * median(differences)));
        long cells = 0;
        for (int cell = 0; cell < 64; cell++) {
            cells |= differences[cell] > limit ? 1L << cell : 0;
        }
        return cells;
    }

    /** Returns how much brighter the middling cell is than in another thumbnail. */
    private double gain(Thumbnail other, int channel) {
        double[] ratios = new double[64];
        for (int cell = 0; cell < 64; cell++) {
            double ours = 1;
            double theirs = 1;
            for (int i = cell * VALUES + channel; i < (cell + 1) * VALUES; i += 3) {
                ours += values[i];
                theirs += other.values[i];
            }
            ratios[cell] = ours / theirs;
        }
        return Math.max(0.25, Math.min(4, median(ratios)));
    }

    private static double median(double[] values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted[sorted.length / 2];
    }
}
