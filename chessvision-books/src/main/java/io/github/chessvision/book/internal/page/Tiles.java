package io.github.chessvision.book.internal.page;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.read.Reading;
import java.util.EnumMap;
import java.util.Map;

/** Thumbnails of a diagram's pieces and doubtful squares: a few kilobytes, which outlive the page's picture. */
public final class Tiles {
    /** A diagram of which nothing is kept. */
    public static final Tiles NONE = new Tiles(Map.of());

    /** A thumbnail's side in pixels, too coarse for hatching to show. */
    public static final int SIDE = 14;

    /** Samples a side of each pixel. */
    private static final int SAMPLES = 3;

    private final Map<Square, byte[]> greys;

    private Tiles(Map<Square, byte[]> greys) {
        this.greys = greys;
    }

    /** Cuts the thumbnails from the picture that a diagram was read in. */
    public static Tiles cut(Pixels picture, Reading board) {
        if (board.kind() != BoardKind.DIAGRAM) {
            return NONE;
        }
        Homography grid = board.corners().gridToImage();
        Map<Square, byte[]> greys = new EnumMap<>(Square.class);
        for (Square square : Square.ALL) {
            if (board.placement().label(square.index()) != Placement.EMPTY
                    || board.doubtfulSquares().contains(square)) {
                greys.put(square, cut(picture, grid.map(square.file() + 0.5, 7.5 - square.rank()), board.corners()));
            }
        }
        return new Tiles(greys);
    }

    /** Pieces stand upright on the page, whichever side is at the bottom. */
    private static byte[] cut(Pixels picture, Point centre, BoardCorners corners) {
        double step = corners.squareSize() / (SIDE * SAMPLES);
        double start = (1 - SIDE * SAMPLES) * step / 2;
        int[] sums = new int[SIDE * SIDE];
        for (int row = 0; row < SIDE * SAMPLES; row++) {
            int y = Math.max(0, Math.min(picture.height() - 1, (int) (centre.y() + start + row * step)));
            for (int column = 0; column < SIDE * SAMPLES; column++) {
                int x = Math.max(0, Math.min(picture.width() - 1, (int) (centre.x() + start + column * step)));
                sums[row / SAMPLES * SIDE + column / SAMPLES] += picture.rgbAt(x, y) >> 8 & 255;
            }
        }
        byte[] grey = new byte[sums.length];
        for (int i = 0; i < sums.length; i++) {
            grey[i] = (byte) (sums[i] / (SAMPLES * SAMPLES));
        }
        return grey;
    }

    /** Returns the thumbnails, each row by row in grey levels. */
    public Map<Square, byte[]> greys() {
        return greys;
    }
}
