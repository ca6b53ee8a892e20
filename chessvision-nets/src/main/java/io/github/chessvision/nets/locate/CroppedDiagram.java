package io.github.chessvision.nets.locate;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.internal.board.SquareColours;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import java.util.Arrays;
import java.util.Optional;

/** A quick guess that a picture is a diagram cropped to its squares. */
public final class CroppedDiagram {
    /**
     * The middle of the patch of each square beside a lattice point, in squares from it. The grid is then true to within
     * this, which is an error that the diagram net is trained on.
     */
    private static final double REACH = 0.11;

    /** Between the two colours of square, in grey levels. */
    private static final int LEAST_CONTRAST = 6;

    /** Of the 49 inner lattice points; highlights, arrows and wide pieces spoil the others. */
    private static final int LEAST_CLEAN = 34;

    private static final int LEAST_CLEAN_IN_A_LINE = 2;

    private CroppedDiagram() {}

    /** Returns the picture's own corners if light and dark squares meet just where they would on such a crop. */
    public static Optional<BoardCorners> in(Pixels image) {
        double across = image.width() / 8.0;
        double down = image.height() / 8.0;
        if (across < 4 || Math.abs(across / down - 1) > 0.05) {
            return Optional.empty();
        }
        int[] cleanInLine = new int[14];
        for (int row = 1; row < 8; row++) {
            for (int file = 1; file < 8; file++) {
                if (isClean(image, file * across, row * down, across, (file + row) % 2 == 0)) {
                    cleanInLine[file - 1]++;
                    cleanInLine[row + 6]++;
                }
            }
        }
        boolean chequered = Arrays.stream(cleanInLine, 0, 7).sum() >= LEAST_CLEAN
                && Arrays.stream(cleanInLine).allMatch(clean -> clean >= LEAST_CLEAN_IN_A_LINE);
        return chequered
                ? Optional.of(BoardCorners.of(Homography.scaling(across, down, 0, 0), BoardKind.DIAGRAM))
                : Optional.empty();
    }

    /** Returns whether both light squares at a lattice point are lighter than both dark ones. */
    private static boolean isClean(Pixels image, double x, double y, double square, boolean topLeftIsLight) {
        double reach = Math.max(1, REACH * square);
        double side = topLeftIsLight ? reach : -reach;
        int light = Math.min(grey(image, x - side, y - reach, square), grey(image, x + side, y + reach, square));
        int dark = Math.max(grey(image, x + side, y - reach, square), grey(image, x - side, y + reach, square));
        return light - dark >= LEAST_CONTRAST;
    }

    private static int grey(Pixels image, double x, double y, double square) {
        return SquareColours.grey(image, new Point(x, y), square);
    }
}
