package io.github.chessvision.core.locate;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import java.util.Arrays;
import java.util.Optional;

/** A short cut past the locator, for a computer-drawn board that fills its picture exactly. */
public final class CroppedDiagram {
    /** How far from a lattice point its four squares are sampled, in squares; the grid is then true to within this. */
    private static final double REACH = 0.03;

    private static final double LEAST_REACH_PIXELS = 1.5;
    private static final int LEAST_CONTRAST = 24;

    /** In grey levels. JPEG ringing mostly stays within this; the light on a physical board does not. */
    private static final int TOLERANCE = 8;

    /** Of the 49 inner lattice points; highlights, arrows and wide pieces spoil the others. */
    private static final int LEAST_CLEAN = 36;

    private static final int LEAST_CLEAN_IN_A_LINE = 2;
    private static final int LEAST_SIDE = 160;

    private CroppedDiagram() {}

    /** Returns the picture's own corners if its squares are of two flat colours and meet just where they should. */
    public static Optional<BoardCorners> in(Pixels image) {
        double across = image.width() / 8.0;
        double down = image.height() / 8.0;
        if (Math.min(image.width(), image.height()) < LEAST_SIDE || Math.abs(across / down - 1) > 0.05) {
            return Optional.empty();
        }
        double reach = Math.max(LEAST_REACH_PIXELS, REACH * across);
        // For each colour of square, two samples at each lattice point.
        int[][] greys = new int[2][2 * 49];
        for (int point = 0; point < 49; point++) {
            for (int quarter = 0; quarter < 4; quarter++) {
                int right = quarter % 2;
                int below = quarter / 2;
                int rgb = image.rgbAt((int) ((point % 7 + 1) * across + (2 * right - 1) * reach), (int)
                        ((point / 7 + 1) * down + (2 * below - 1) * reach));
                greys[(point + right + below) % 2][2 * point + below] = grey(rgb);
            }
        }
        return isChequered(greys[0], greys[1]) && !isFiner(image, median(greys[0]))
                ? Optional.of(BoardCorners.of(Homography.scaling(across, down, 0, 0), BoardKind.DIAGRAM))
                : Optional.empty();
    }

    private static boolean isChequered(int[] even, int[] odd) {
        int evenGrey = median(even);
        int oddGrey = median(odd);
        int[] cleanInLine = new int[14];
        for (int point = 0; point < 49; point++) {
            if (isFlat(even, point, evenGrey) && isFlat(odd, point, oddGrey)) {
                cleanInLine[point % 7]++;
                cleanInLine[7 + point / 7]++;
            }
        }
        return Math.abs(evenGrey - oddGrey) >= LEAST_CONTRAST
                && Arrays.stream(cleanInLine, 0, 7).sum() >= LEAST_CLEAN
                && Arrays.stream(cleanInLine).allMatch(clean -> clean >= LEAST_CLEAN_IN_A_LINE);
    }

    /** Chequers of 24 a side also meet at the right places, but change colour along a square's edge. */
    private static boolean isFiner(Pixels image, int evenGrey) {
        int changed = 0;
        for (int row = 0; row < 8; row++) {
            for (int file = row % 2; file < 8; file += 2) {
                int rgb = image.rgbAt(
                        (int) ((file + 0.07) * image.width() / 8), (int) ((row + 0.5) * image.height() / 8));
                changed += Math.abs(grey(rgb) - evenGrey) > TOLERANCE ? 1 : 0;
            }
        }
        return changed > 16;
    }

    private static int grey(int rgb) {
        return (3 * (rgb >> 16) + 6 * (rgb >> 8 & 255) + (rgb & 255)) / 10;
    }

    private static boolean isFlat(int[] greys, int point, int grey) {
        return Math.abs(greys[2 * point] - grey) <= TOLERANCE && Math.abs(greys[2 * point + 1] - grey) <= TOLERANCE;
    }

    private static int median(int[] values) {
        int[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted[sorted.length / 2];
    }
}
