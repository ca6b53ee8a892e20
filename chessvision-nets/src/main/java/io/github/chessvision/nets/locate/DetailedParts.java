package io.github.chessvision.nets.locate;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import java.util.ArrayList;
import java.util.List;

/**
 * The parts of a view that are worth a detector's time. Most of a screen or a page is plain, shaded or ruled, or is a
 * board that has been found; a lattice has corners.
 */
final class DetailedParts {
    private static final int TILE = 16;

    /** Pixels between samples: fewer than a square of the smallest board has. */
    private static final int SPACING = 3;

    /** Where squares meet whose greys differ by 6, and the blur spreads that over four groups of samples. */
    private static final int LEAST_CORNER = 3;

    /** In tiles: the least gap between parts, which no board's squares are as wide as unless it is found earlier. */
    private static final int GAP = 3;

    private final boolean[][] detailed;
    private final List<Box> parts = new ArrayList<>();

    private DetailedParts(Pixels view) {
        detailed = new boolean[view.height() / TILE][view.width() / TILE];
        int[] steps = new int[view.width()];
        for (int y = 0; y < view.height(); y += SPACING) {
            boolean[] tiles = detailed[y / TILE];
            for (int x = SPACING, left = grey(view, 0, y); x < view.width(); x += SPACING) {
                int level = grey(view, x, y);
                // An upright or level edge, or an even shading, has the same step as in the row above.
                tiles[x / TILE] |= y > 0 && Math.abs(level - left - steps[x]) >= 4 * LEAST_CORNER;
                steps[x] = level - left;
                left = level;
            }
        }
    }

    /** Returns four times a pixel's grey level. */
    private static int grey(Pixels view, int x, int y) {
        int rgb = view.rgbAt(x, y);
        return (rgb >> 16) + ((rgb >> 7) & 510) + (rgb & 255);
    }

    /** Returns boxes around the detail that lies outside some boards. Their sides, as the view's, are multiples of a step. */
    static List<Box> of(Pixels view, List<BoardCorners> known, int step) {
        DetailedParts tiles = new DetailedParts(view);
        known.forEach(tiles::clear);
        tiles.cut(new int[] {0, 0, view.width() / TILE, view.height() / TILE}, 0, false);
        List<Box> boxes = new ArrayList<>();
        for (Box part : tiles.parts) {
            double width = Math.min(view.width(), step * Math.ceil((part.width() + 2 * TILE) / step));
            double height = Math.min(view.height(), step * Math.ceil((part.height() + 2 * TILE) / step));
            double left = Math.max(0, Math.min(view.width() - width, part.left() - TILE));
            double top = Math.max(0, Math.min(view.height() - height, part.top() - TILE));
            boxes.add(new Box(left, top, left + width, top + height));
        }
        double area =
                boxes.stream().mapToDouble(box -> box.width() * box.height()).sum();
        return area < view.width() * view.height() ? boxes : List.of(new Box(0, 0, view.width(), view.height()));
    }

    private void clear(BoardCorners board) {
        Point centre = board.centre();
        double reach = TILE
                + board.points().stream().mapToDouble(centre::distance).max().orElseThrow();
        for (int row = Math.max(0, (int) (centre.y() - reach) / TILE);
                row < Math.min(detailed.length, (centre.y() + reach) / TILE);
                row++) {
            for (int column = Math.max(0, (int) (centre.x() - reach) / TILE);
                    column < Math.min(detailed[row].length, (centre.x() + reach) / TILE);
                    column++) {
                detailed[row][column] &=
                        !board.contains(new Point(nearest(column, centre.x()), nearest(row, centre.y())));
            }
        }
    }

    /** Returns the coordinate nearest to another that the samples of a row or column of tiles reach. */
    private static double nearest(int tile, double other) {
        return Math.max(tile * TILE - SPACING, Math.min((tile + 1) * TILE, other));
    }

    /**
     * Cuts a rectangle of tiles at the gaps along one axis, and each piece along the other, until neither changes it.
     *
     * @param bounds left, top, right and bottom
     * @param settled whether the other axis has no gap
     */
    private void cut(int[] bounds, int axis, boolean settled) {
        for (int start = bounds[axis]; start < bounds[axis + 2]; start++) {
            if (!hasDetail(bounds, axis, start)) {
                continue;
            }
            int end = start + 1;
            for (int line = end; line < Math.min(bounds[axis + 2], end + GAP); line++) {
                end = hasDetail(bounds, axis, line) ? line + 1 : end;
            }
            int[] piece = bounds.clone();
            piece[axis] = start;
            piece[axis + 2] = end;
            boolean whole = start == bounds[axis] && end == bounds[axis + 2];
            // The smallest board reaches over two tiles.
            if (end - start > 1 && whole && settled) {
                parts.add(new Box(TILE * piece[0], TILE * piece[1], TILE * piece[2], TILE * piece[3]));
            } else if (end - start > 1) {
                cut(piece, 1 - axis, true);
            }
            start = end;
        }
    }

    private boolean hasDetail(int[] bounds, int axis, int line) {
        for (int across = bounds[1 - axis]; across < bounds[3 - axis]; across++) {
            if (axis == 0 ? detailed[across][line] : detailed[line][across]) {
                return true;
            }
        }
        return false;
    }
}
