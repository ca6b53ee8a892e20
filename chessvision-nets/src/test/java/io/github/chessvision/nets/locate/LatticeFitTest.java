package io.github.chessvision.nets.locate;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LatticeFitTest {
    private static final int CELLS = 64;
    private static final Box VIEW = new Box(0, 0, 4 * CELLS, 4 * CELLS);

    @Property(seed = "1", tries = 60)
    void aTiltedBoardIsRecoveredThoughAFifthOfItsPointsAreHidden(@ForAll long seed) {
        Random random = new Random(seed);
        double angle = random.nextDouble(2 * Math.PI);
        Homography grid = Homography.scaling(1, 1, -4, -4)
                .then(Homography.ofMatrix(
                        Math.cos(angle), -Math.sin(angle), 0, Math.sin(angle), Math.cos(angle), 0, 0, 0, 1))
                .then(Homography.ofMatrix(19, 0, 0, 0, random.nextDouble(13, 19), 0, 0, -random.nextDouble(0.03), 1))
                .then(Homography.scaling(1, 1, 128, 120));

        Homography found = LatticeFit.within(maps(grid, 8, 0.2, random), VIEW)
                .orElseThrow()
                .gridToView();

        for (Point corner : BoardCorners.of(grid, BoardKind.PHOTO).points()) {
            assertThat(BoardCorners.of(found, BoardKind.PHOTO).points())
                    .anyMatch(other -> other.distance(corner) < 1.5);
        }
    }

    @Test
    void aLatticeThatRunsOnPastEightSquaresIsNotComplete() {
        Homography grid = Homography.scaling(20, 20, 25, 25);
        assertThat(LatticeFit.within(maps(grid, 8, 0, new Random(1)), VIEW)
                        .orElseThrow()
                        .isComplete())
                .isTrue();
        assertThat(LatticeFit.within(maps(grid, 10, 0, new Random(1)), VIEW)
                        .orElseThrow()
                        .beyond())
                .isGreaterThan(0.25);
    }

    @Test
    void mapsWithoutPeaksGiveNoGrid() {
        assertThat(LatticeFit.within(maps(Homography.scaling(20, 20, 25, 25), 8, 1, new Random(1)), VIEW))
                .isEmpty();
    }

    private static BoardMaps maps(Homography grid, int squares, double hiddenShare, Random random) {
        double[] luck = random.doubles(256).toArray();
        Homography viewToGrid = grid.inverse();
        ToDoubleFunction<Point> depth = pixel -> {
            Point p = viewToGrid.map(pixel);
            return Math.min(Math.min(p.x(), p.y()), squares - Math.max(p.x(), p.y()));
        };
        ToDoubleFunction<Point> peak = pixel -> {
            Point p = viewToGrid.map(pixel);
            double distance = grid.map(Math.rint(p.x()), Math.rint(p.y())).distance(pixel) / 3;
            boolean hidden = luck[(int) (Math.rint(p.x()) * 16 + Math.rint(p.y())) & 255] < hiddenShare;
            return hidden ? 0 : Math.exp(-distance * distance / 2);
        };
        return new BoardMaps(
                map(pixel -> depth.applyAsDouble(pixel) > 0.5 ? peak.applyAsDouble(pixel) : 0),
                map(pixel -> Math.abs(depth.applyAsDouble(pixel)) < 0.5 ? peak.applyAsDouble(pixel) : 0),
                map(pixel -> depth.applyAsDouble(pixel) > 0.2 ? 1 : 0),
                map(pixel -> 0));
    }

    private static HeatMap map(ToDoubleFunction<Point> value) {
        float[] values = new float[CELLS * CELLS];
        for (int i = 0; i < values.length; i++) {
            int row = i / CELLS;
            values[i] = (float) value.applyAsDouble(new Point(i % CELLS * 4 + 2, row * 4 + 2));
        }
        return new HeatMap(CELLS, CELLS, 4, values);
    }
}
