package io.github.chessvision.nets.locate;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** A value from 0 to 1 for each square cell of a view. Its methods take and give the view's pixels. */
public final class HeatMap {
    private final int width;
    private final int height;
    private final int cell;
    private final float[] values;

    /** Wraps values, row by row, for cells of {@code cell} pixels a side; the caller must not change them afterwards. */
    public HeatMap(int width, int height, int cell, float[] values) {
        this.width = width;
        this.height = height;
        this.cell = cell;
        this.values = values;
    }

    /** Returns a view's map from those of its parts. Where two overlap, the higher value counts. */
    static HeatMap joined(int viewWidth, int viewHeight, List<Box> parts, List<HeatMap> maps) {
        int cell = maps.isEmpty() ? viewWidth : maps.get(0).cell;
        int width = viewWidth / cell;
        float[] values = new float[width * (viewHeight / cell)];
        for (int i = 0; i < maps.size(); i++) {
            HeatMap part = maps.get(i);
            if (part.values.length == values.length) {
                return part;
            }
            int origin =
                    (int) parts.get(i).top() / cell * width + (int) parts.get(i).left() / cell;
            for (int y = 0; y < part.height; y++) {
                for (int x = 0, to = origin + y * width; x < part.width; x++, to++) {
                    float value = part.values[y * part.width + x];
                    values[to] = value > values[to] ? value : values[to];
                }
            }
        }
        return new HeatMap(width, viewHeight / cell, cell, values);
    }

    /** Returns the interpolated value at a point; 0 beyond the view. */
    double at(Point point) {
        double x = point.x() / cell - 0.5;
        double y = point.y() / cell - 0.5;
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        double upper = value(left, top) + (x - left) * (value(left + 1, top) - value(left, top));
        double lower = value(left, top + 1) + (x - left) * (value(left + 1, top + 1) - value(left, top + 1));
        return upper + (y - top) * (lower - upper);
    }

    private float value(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? 0 : values[y * width + x];
    }

    /** Returns the local maxima above a threshold, placed between cells by the Gaussian through their neighbours. */
    List<Point> peaks(double threshold) {
        List<Point> peaks = new ArrayList<>();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                float centre = values[y * width + x];
                if (centre > threshold && isPeak(x, y, centre)) {
                    peaks.add(new Point(
                            (x + 0.5 + offset(value(x - 1, y), centre, value(x + 1, y))) * cell,
                            (y + 0.5 + offset(value(x, y - 1), centre, value(x, y + 1))) * cell));
                }
            }
        }
        return peaks;
    }

    private boolean isPeak(int x, int y, float centre) {
        for (int i = 0; i < 9; i++) {
            float other = value(x + i % 3 - 1, y + i / 3 - 1);
            if (other > centre || (other == centre && i < 4)) {
                return false;
            }
        }
        return true;
    }

    private static double offset(double before, double centre, double after) {
        double fallBefore = Math.log((centre + 1e-3) / (before + 1e-3));
        double fallAfter = Math.log((centre + 1e-3) / (after + 1e-3));
        return (fallBefore - fallAfter) / (2 * (fallBefore + fallAfter) + 1e-9);
    }

    HeatMap copy() {
        return new HeatMap(width, height, cell, values.clone());
    }

    /** Sets a board's squares, and a quarter of a square around them, to 0. */
    void clear(BoardCorners board) {
        Homography viewToGrid = board.gridToImage().inverse();
        double reach = cell
                + 1.1
                        * board.points().stream()
                                .mapToDouble(board.centre()::distance)
                                .max()
                                .orElseThrow();
        Point centre = board.centre();
        for (int y = Math.max(0, (int) (centre.y() - reach) / cell);
                y < Math.min(height, (centre.y() + reach) / cell);
                y++) {
            for (int x = Math.max(0, (int) (centre.x() - reach) / cell);
                    x < Math.min(width, (centre.x() + reach) / cell);
                    x++) {
                Point onGrid = viewToGrid.map((x + 0.5) * cell, (y + 0.5) * cell);
                if (Math.max(Math.abs(onGrid.x() - 4), Math.abs(onGrid.y() - 4)) < 4.25) {
                    values[y * width + x] = 0;
                }
            }
        }
    }

    /** Returns the bounds of each connected patch that has at least {@code leastCells} cells above a threshold. */
    List<Box> patches(double threshold, int leastCells) {
        List<Box> patches = new ArrayList<>();
        boolean[] seen = new boolean[values.length];
        Deque<Integer> open = new ArrayDeque<>();
        for (int start = 0; start < values.length; start++) {
            if (seen[start] || values[start] <= threshold) {
                continue;
            }
            int left = width;
            int right = 0;
            int bottom = 0;
            int count = 0;
            seen[start] = true;
            for (open.push(start); !open.isEmpty(); count++) {
                int at = open.pop();
                left = Math.min(left, at % width);
                right = Math.max(right, at % width + 1);
                bottom = Math.max(bottom, at / width + 1);
                for (int side = 1; side < 9; side += 2) {
                    int x = at % width + side % 3 - 1;
                    int y = at / width + side / 3 - 1;
                    if (value(x, y) > threshold && !seen[y * width + x]) {
                        seen[y * width + x] = true;
                        open.push(y * width + x);
                    }
                }
            }
            int top = start / width;
            Box patch = new Box(left * cell, top * cell, right * cell, bottom * cell);
            if (count >= leastCells) {
                patches.add(patch);
            }
        }
        return patches;
    }
}
