package io.github.chessvision.core.locate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.internal.geometry.ReadingOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BoardCornersTest {
    private static BoardCorners roughlyUpright(Random random) {
        return new BoardCorners(
                BoardCorners.of(Homography.scaling(50, 50, 100, 100), BoardKind.PHOTO).points().stream()
                        .map(p -> new Point(p.x() + random.nextDouble(-70, 70), p.y() + random.nextDouble(-70, 70)))
                        .toList(),
                BoardKind.PHOTO);
    }

    @Property(seed = "1", tries = 200)
    void cornersInAnyOrderGiveTheSameBoard(@ForAll long seed) {
        Random random = new Random(seed);
        BoardCorners board = roughlyUpright(random);
        List<Point> shuffled = new ArrayList<>(board.points());
        Collections.shuffle(shuffled, random);
        assertThat(BoardCorners.inAnyOrder(shuffled, BoardKind.PHOTO)).isEqualTo(board);
    }

    @Property(seed = "2", tries = 200)
    void aTurnedCellKeepsItsPlaceInThePicture(
            @ForAll long seed, @ForAll @IntRange(min = -4, max = 4) int turns, @ForAll @IntRange(max = 63) int cell) {
        BoardCorners board = roughlyUpright(new Random(seed));
        assertThat(middle(board.turned(turns), Square.turnedIndex(cell, turns)).distance(middle(board, cell)))
                .isLessThan(1e-6);
    }

    @Property(seed = "3", tries = 200)
    void theInverseMapBringsPointsBackToTheGrid(@ForAll long seed) {
        BoardCorners board = roughlyUpright(new Random(seed));
        assertThat(board.gridToImage().inverse().map(board.points().get(1)).distance(new Point(8, 0)))
                .isLessThan(1e-6);
    }

    @Property(seed = "4", tries = 200)
    void theGridsMapIsTheOneThatLeastSquaresFit(@ForAll long seed) {
        BoardCorners board = roughlyUpright(new Random(seed));
        Homography fitted = Homography.fit(
                        BoardCorners.of(Homography.IDENTITY, BoardKind.PHOTO).points(), board.points())
                .orElseThrow();
        assertThat(board.gridToImage().map(3, 6).distance(fitted.map(3, 6))).isLessThan(1e-6);
    }

    @Test
    void threeCornersInALineGiveNoGrid() {
        BoardCorners flat = new BoardCorners(
                List.of(new Point(0, 0), new Point(50, 0), new Point(100, 0), new Point(0, 100)), BoardKind.PHOTO);
        assertThatIllegalArgumentException().isThrownBy(flat::gridToImage);
    }

    private static Point middle(BoardCorners board, int cell) {
        int row = cell / 8;
        return board.gridToImage().map(cell % 8 + 0.5, row + 0.5);
    }

    @Test
    void cornersThatEncloseNoBoardAreRefused() {
        List<Point> dart = List.of(new Point(0, 0), new Point(100, 0), new Point(20, 20), new Point(0, 100));
        assertThatIllegalArgumentException().isThrownBy(() -> BoardCorners.inAnyOrder(dart, BoardKind.DIAGRAM));
    }

    @Test
    void boardsAreReadRowByRowThoughTheirRowsSlope() {
        List<BoardCorners> page = List.of(at(0, 30), at(200, 15), at(400, 0), at(0, 230), at(200, 215));
        List<BoardCorners> shuffled = new ArrayList<>(page);
        Collections.reverse(shuffled);
        assertThat(ReadingOrder.of(shuffled)).isEqualTo(page);
    }

    private static BoardCorners at(double left, double top) {
        return BoardCorners.of(Homography.scaling(20, 20, left, top), BoardKind.DIAGRAM);
    }
}
