package io.github.chessvision.core.internal;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;

/** Tells the light squares from the dark ones by comparing the four squares that meet at each inner lattice point. */
public final class SquareColours {
    /** How far from a lattice point to look, in squares: clear of the lines, and of most pieces' feet. */
    public static final double REACH = 0.18;

    private SquareColours() {}

    /**
     * Returns from 1 where cell 0 is clearly a light square to -1 where it is clearly dark: the mean vote of the 49 points, so that those behind a piece or in glare are outvoted.
     */
    public static double firstCellLight(Pixels image, BoardCorners corners) {
        Homography grid = corners.gridToImage();
        double votes = 0;
        for (int y = 1; y < 8; y++) {
            for (int x = 1; x < 8; x++) {
                int contrast = brightness(image, grid.map(x - REACH, y - REACH))
                        + brightness(image, grid.map(x + REACH, y + REACH))
                        - brightness(image, grid.map(x + REACH, y - REACH))
                        - brightness(image, grid.map(x - REACH, y + REACH));
                votes += Integer.signum((x + y) % 2 == 0 ? contrast : -contrast);
            }
        }
        return votes / 49;
    }

    public static int brightness(Pixels image, Point point) {
        int rgb = image.rgbAt(
                Math.max(0, Math.min(image.width() - 1, (int) point.x())),
                Math.max(0, Math.min(image.height() - 1, (int) point.y())));
        return (rgb >> 16) + 2 * (rgb >> 8 & 255) + (rgb & 255);
    }
}
