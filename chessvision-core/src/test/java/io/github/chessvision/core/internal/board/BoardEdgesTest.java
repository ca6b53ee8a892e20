package io.github.chessvision.core.internal.board;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardEdgesTest {
    /** Checks a grid that is so many squares out, on chequers of 20 pixels that begin at 40, 40. */
    private static Optional<BoardCorners> confirmed(int cells, int files, int rows) {
        int[] argb = new int[300 * 300];
        for (int at = 0; at < argb.length; at++) {
            int file = at % 300 / 20 - 2;
            int row = at / 300 / 20 - 2;
            boolean inside = Math.min(file, row) >= 0 && Math.max(file, row) < cells;
            argb[at] = 0xFF000000 | 0x010101 * (!inside ? 170 : (file + row) % 2 == 0 ? 230 : 90);
        }
        return BoardEdges.confirmed(
                Pixels.ofArgb(300, 300, argb),
                BoardCorners.of(Homography.scaling(20, 20, 40 + 20 * files, 40 + 20 * rows), BoardKind.PHOTO),
                List.of());
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "1, 0", "-1, 0", "0, 1", "0, -1"})
    void aGridOnTheBoardOrOneRowOutEndsOnTheBoard(int files, int rows) {
        assertThat(confirmed(8, files, rows).orElseThrow().centre().distance(new Point(120, 120)))
                .isLessThan(0.01);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "1, 0", "1, 1", "2, 2"})
    void noPartOfADraughtsBoardIsAChessBoard(int files, int rows) {
        assertThat(confirmed(10, files, rows)).isEmpty();
    }
}
