package io.github.chessvision.lab.train;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.nets.locate.LocatorOutput;
import java.util.List;

/** The maps that the locator net should give for boards in a square view. */
record LocatorTarget(List<BoardCorners> boards, int side) implements TrainingSample.Target {
    /** Squares smaller than this, in pixels, have lattice points too close to mark: such a board is zoomed in on. */
    private static final double LEAST_SQUARE = 9;

    /** The area stops short of the edge by this many squares, so that neighbouring boards stay apart. */
    private static final double INSET = 0.3;

    @Override
    public void judge(Loss loss) {
        int cells = side / LocatorOutput.CELL;
        float[] truth = new float[loss.output.length];
        float[] weight = new float[loss.output.length];
        for (int i = 0; i < cells * cells; i++) {
            weight[index(LocatorOutput.INNER, i)] = 1;
            weight[index(LocatorOutput.EDGE, i)] = 1;
            weight[index(LocatorOutput.AREA, i)] = 0.4f;
        }
        boards.forEach(board -> mark(board, truth, weight));
        List<String> names = List.of("inner", "edge", "area", "kind");
        for (int map = 0; map < names.size(); map++) {
            double sum = 0;
            for (int i = map * cells * cells; i < (map + 1) * cells * cells; i++) {
                sum += weight[i] == 0 ? 0 : loss.binary(i, truth[i], weight[i]);
            }
            loss.add(names.get(map), sum);
            loss.add("loss", sum);
        }
    }

    private void mark(BoardCorners board, float[] truth, float[] weight) {
        Homography gridToView = board.gridToImage();
        Homography viewToGrid = gridToView.inverse();
        double square = board.squareSize();
        double spread = Math.max(2.4, Math.min(3.4, 0.16 * square));
        int cells = side / LocatorOutput.CELL;
        for (int i = 0; i < cells * cells; i++) {
            int row = i / cells;
            Point pixel = new Point((i % cells + 0.5) * LocatorOutput.CELL, (row + 0.5) * LocatorOutput.CELL);
            Point onGrid = viewToGrid.map(pixel);
            double depth = 4 - Math.max(Math.abs(onGrid.x() - 4), Math.abs(onGrid.y() - 4));
            if (depth < -0.5) {
                continue;
            }
            float area = (float) Math.max(0, Math.min(1, 0.5 + (depth - INSET) * square / LocatorOutput.CELL));
            truth[index(LocatorOutput.AREA, i)] = Math.max(area, truth[index(LocatorOutput.AREA, i)]);
            // A small board has few cells, and matters as much as a large one.
            weight[index(LocatorOutput.AREA, i)] = square < LEAST_SQUARE ? 0.8f : 0.4f;
            truth[index(LocatorOutput.PHOTO, i)] = board.kind() == BoardKind.PHOTO ? 1 : 0;
            weight[index(LocatorOutput.PHOTO, i)] = 0.15f * area;
            if (square < LEAST_SQUARE) {
                weight[index(LocatorOutput.INNER, i)] = 0;
                weight[index(LocatorOutput.EDGE, i)] = 0;
            } else {
                double distance = gridToView
                                .map(Math.rint(onGrid.x()), Math.rint(onGrid.y()))
                                .distance(pixel)
                        / spread;
                truth[index(depth < 0.5 ? LocatorOutput.EDGE : LocatorOutput.INNER, i)] =
                        (float) Math.exp(-distance * distance / 2);
            }
        }
    }

    private int index(int map, int cell) {
        int cells = side / LocatorOutput.CELL;
        return LocatorOutput.index(map, cell % cells, cell / cells, cells, cells);
    }
}
