package io.github.chessvision.core.internal.board;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;

/** Tells the light squares from the dark ones by comparing the four squares that meet at each inner lattice point. */
public final class SquareColours {
    /** How far from a lattice point to look, in squares: clear of the lines, and of most pieces' feet. */
    static final double REACH = 0.18;

    /** A patch is averaged, so that hatching counts as grey: so many samples a side, over this share of a square. */
    private static final int SAMPLES = 5;

    private static final double PATCH = 0.14;

    private SquareColours() {}

    /**
     * Returns from 1 where cell 0 is clearly a light square to -1 where it is clearly dark: the mean vote of the 49
     * points, so that those behind a piece or in glare are outvoted.
     */
    public static double firstCellLight(Pixels image, BoardCorners corners) {
        return firstCellLight(image, corners, 0);
    }

    /** As {@link #firstCellLight(Pixels, BoardCorners)}, from the points that touch no cell whose bit is set. */
    static double firstCellLight(Pixels image, BoardCorners corners, long hidden) {
        Homography grid = corners.gridToImage();
        double square = corners.squareSize();
        double votes = 0;
        int points = 0;
        for (int y = 1; y < 8; y++) {
            for (int x = 1; x < 8; x++) {
                if ((hidden >>> (8 * (y - 1) + x - 1) & 0x303) == 0) {
                    int contrast = grey(image, grid.map(x - REACH, y - REACH), square)
                            + grey(image, grid.map(x + REACH, y + REACH), square)
                            - grey(image, grid.map(x + REACH, y - REACH), square)
                            - grey(image, grid.map(x - REACH, y + REACH), square);
                    votes += Integer.signum((x + y) % 2 == 0 ? contrast : -contrast);
                    points++;
                }
            }
        }
        return votes / Math.max(1, points);
    }

    /** Returns the mean grey level of a small patch, on a board with squares of so many pixels. */
    public static int grey(Pixels image, Point centre, double square) {
        double step = PATCH * square / SAMPLES;
        int sum = 0;
        for (int down = -SAMPLES / 2; down <= SAMPLES / 2; down++) {
            for (int across = -SAMPLES / 2; across <= SAMPLES / 2; across++) {
                sum += grey(image, centre.x() + across * step, centre.y() + down * step);
            }
        }
        return sum / (SAMPLES * SAMPLES);
    }

    /** Returns the grey level of the nearest pixel. */
    static int grey(Pixels image, double x, double y) {
        int rgb = image.rgbAt(
                Math.max(0, Math.min(image.width() - 1, (int) x)), Math.max(0, Math.min(image.height() - 1, (int) y)));
        return (3 * (rgb >> 16) + 6 * (rgb >> 8 & 255) + (rgb & 255)) / 10;
    }

    static boolean shows(Pixels image, Point point) {
        return point.x() >= 0 && point.y() >= 0 && point.x() <= image.width() && point.y() <= image.height();
    }
}
