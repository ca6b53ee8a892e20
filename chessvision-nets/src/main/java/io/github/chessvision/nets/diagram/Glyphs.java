package io.github.chessvision.nets.diagram;

import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.Pixels;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The squares of a {@linkplain DiagramView diagram's view}, blurred past their hatching, to be compared. */
final class Glyphs {
    private static final int BLUR = 4;
    private static final int COLUMNS = 12;
    private static final int ROWS = 14;

    private final int size;
    private final float[] blurred;

    /** For each colour of square, how an empty one looks. */
    private final float[][] backgrounds = new float[2][];

    /** Takes the cells that seem empty. */
    Glyphs(Pixels view, int[] empty) {
        size = view.width();
        ByteBuffer rgb = view.rgb();
        blurred = new float[size * size];
        for (int i = 0; i < blurred.length; i++) {
            blurred[i] = rgb.get(3 * i + 1) & 255;
        }
        for (int step : new int[] {1, 2, size, 2 * size}) {
            for (int i = 0; i < blurred.length - step; i++) {
                blurred[i] = (blurred[i] + blurred[i + step]) / 2;
            }
        }
        Arrays.setAll(
                backgrounds,
                colour -> median(Arrays.stream(empty)
                        .filter(cell -> colour(cell) == colour)
                        .mapToObj(cell -> patch(cell, 0, 0))
                        .toArray(float[][]::new)));
    }

    static int colour(int cell) {
        return Square.ofIndex(cell).isLight() ? 0 : 1;
    }

    private static float[] median(float[][] patches) {
        float[] median = new float[ROWS * COLUMNS];
        float[] values = new float[patches.length];
        for (int i = 0; i < median.length && patches.length > 0; i++) {
            for (int patch = 0; patch < patches.length; patch++) {
                values[patch] = patches[patch][i];
            }
            Arrays.sort(values);
            median[i] = values[values.length / 2];
        }
        return median;
    }

    /** Returns every other pixel of a cell's middle. */
    private float[] patch(int cell, int right, int down) {
        int square = DiagramView.SQUARE;
        int top = (cell / 8 + 1) * square - ROWS + 1 - BLUR / 2 + down;
        int left = (cell % 8 + 1) * square - COLUMNS + 1 - BLUR / 2 + right;
        float[] patch = new float[ROWS * COLUMNS];
        for (int i = 0; i < patch.length; i++) {
            patch[i] = blurred[(top + i / COLUMNS * 2) * size + left + i % COLUMNS * 2];
        }
        return patch;
    }

    /** Writes, by cell, how much each two of some cells differ, as a share of how they differ from empty squares. */
    void measure(int[] cells, double[][] distances) {
        float[][] patches =
                Arrays.stream(cells).mapToObj(cell -> patch(cell, 0, 0)).toArray(float[][]::new);
        double ink = 1
                + IntStream.range(0, cells.length)
                        .mapToDouble(i -> difference(patches[i], backgrounds[colour(cells[i])], cells[i], cells[i]))
                        .average()
                        .orElse(0);
        for (int shift = 0; shift < 9; shift++) {
            for (int one = 0; one < cells.length; one++) {
                float[] shifted = patch(cells[one], shift % 3 - 1, shift / 3 - 1);
                for (int other = 0; other < one; other++) {
                    double distance = difference(shifted, patches[other], cells[one], cells[other]) / ink;
                    double least = shift == 0 ? distance : Math.min(distance, distances[cells[one]][cells[other]]);
                    distances[cells[one]][cells[other]] = least;
                    distances[cells[other]][cells[one]] = least;
                }
            }
        }
    }

    /** Returns the mean square of the difference that two cells' backgrounds, showing through, cannot explain. */
    private double difference(float[] one, float[] other, int oneCell, int otherCell) {
        float[] behindOne = backgrounds[colour(oneCell)];
        float[] behindOther = backgrounds[colour(otherCell)];
        float sum = 0;
        for (int i = 0; i < one.length; i++) {
            float half = (behindOne[i] - behindOther[i]) / 2;
            float excess = Math.max(0, Math.abs(one[i] - other[i] - half) - Math.abs(half));
            sum += excess * excess;
        }
        return sum / one.length;
    }
}
