package io.github.chessvision.book.internal.page;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.read.Reading;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;

/** Thumbnails of a diagram's pieces and doubtful squares: a few kilobytes, which outlive the page's picture. */
public final class Tiles {
    /** A diagram of which nothing is kept. */
    public static final Tiles NONE = new Tiles(Map.of());

    /** A square is sampled at this many pixels a side, too coarse for hatching to show. */
    private static final int SIDE = 14;

    /** A thumbnail leaves out the outermost pixels, which hold the neighbours' edges. */
    public static final int PIXELS = (SIDE - 2) * (SIDE - 2);

    /** The Euclidean length of every thumbnail. */
    public static final int LENGTH = 256;

    /** The band of detail that tells pieces apart best: coarser than a scan's noise, finer than its shading. */
    private static final float[][] FINE = blur(0.8);

    private static final float[][] COARSE = blur(3);

    /** Samples a side of each pixel. */
    private static final int SAMPLES = 3;

    private final Map<Square, byte[]> shapes;

    private Tiles(Map<Square, byte[]> shapes) {
        this.shapes = shapes;
    }

    /** Cuts the thumbnails from the picture that a diagram was read in. */
    public static Tiles cut(Pixels picture, Reading board) {
        if (board.kind() != BoardKind.DIAGRAM) {
            return NONE;
        }
        Homography grid = board.corners().gridToImage();
        Map<Square, byte[]> shapes = new EnumMap<>(Square.class);
        for (Square square : Square.ALL) {
            if (board.placement().label(square.index()) != Placement.EMPTY
                    || board.doubtfulSquares().contains(square)) {
                shapes.put(square, cut(picture, grid.map(square.file() + 0.5, 7.5 - square.rank()), board.corners()));
            }
        }
        return new Tiles(shapes);
    }

    /** Pieces stand upright on the page, whichever side is at the bottom. */
    private static byte[] cut(Pixels picture, Point centre, BoardCorners corners) {
        double step = corners.squareSize() / (SIDE * SAMPLES);
        double start = (1 - SIDE * SAMPLES) * step / 2;
        int[] xs = new int[SIDE * SAMPLES];
        Arrays.setAll(
                xs, column -> Math.max(0, Math.min(picture.width() - 1, (int) (centre.x() + start + column * step))));
        int[] sums = new int[SIDE * SIDE];
        for (int row = 0; row < SIDE * SAMPLES; row++) {
            int y = Math.max(0, Math.min(picture.height() - 1, (int) (centre.y() + start + row * step)));
            for (int column = 0, pixel = row / SAMPLES * SIDE; column < xs.length; pixel++) {
                for (int end = column + SAMPLES; column < end; column++) {
                    sums[pixel] += (picture.rgbAt(xs[column], y) >> 8) & 255;
                }
            }
        }
        return shape(sums);
    }

    private static byte[] shape(int[] grey) {
        float[] band = blurred(grey, FINE);
        float[] shading = blurred(grey, COARSE);
        float mean = 0;
        for (int i = 0; i < PIXELS; i++) {
            band[i] -= shading[i];
            mean += band[i] / PIXELS;
        }
        double squares = 1;
        for (float level : band) {
            squares += (level - mean) * (level - mean);
        }
        byte[] shape = new byte[PIXELS];
        for (int i = 0; i < PIXELS; i++) {
            shape[i] = (byte) Math.max(-127, Math.min(127, Math.round(LENGTH * (band[i] - mean) / Math.sqrt(squares))));
        }
        return shape;
    }

    /** For each inner pixel of a row, the Gaussian weights of all the row's pixels. */
    private static float[][] blur(double sigma) {
        float[][] weights = new float[SIDE - 2][SIDE];
        for (int inner = 0; inner < SIDE - 2; inner++) {
            float sum = 0;
            for (int i = 0; i < SIDE; i++) {
                weights[inner][i] = (float) Math.exp(-Math.pow((i - inner - 1) / sigma, 2) / 2);
                sum += weights[inner][i];
            }
            for (int i = 0; i < SIDE; i++) {
                weights[inner][i] /= sum;
            }
        }
        return weights;
    }

    private static float[] blurred(int[] grey, float[][] weights) {
        int inner = SIDE - 2;
        float[] blurred = new float[PIXELS];
        for (int row = 0; row < SIDE; row++) {
            for (int x = 0; x < inner; x++) {
                float along = 0;
                for (int i = 0; i < SIDE; i++) {
                    along += weights[x][i] * grey[row * SIDE + i];
                }
                for (int y = 0; y < inner; y++) {
                    blurred[y * inner + x] += weights[y][row] * along;
                }
            }
        }
        return blurred;
    }

    /** Returns the thumbnails, each with a mean of 0 and one length, whatever the paper and the ink. */
    public Map<Square, byte[]> shapes() {
        return shapes;
    }
}
