package io.github.chessvision.nets.locate;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CroppedDiagramTest {
    /** A picture 400 pixels wide of chequers that begin at a margin. */
    private static Pixels chequers(int cells, int margin) {
        int[] argb = new int[400 * 400];
        for (int at = 0; at < argb.length; at++) {
            int file = Math.floorDiv((at % 400 - margin) * cells, 400 - 2 * margin);
            int row = Math.floorDiv((at / 400 - margin) * cells, 400 - 2 * margin);
            argb[at] = 0xFF000000 | 0x010101 * ((file + row) % 2 == 0 ? 230 : 140);
        }
        return Pixels.ofArgb(400, 400, argb);
    }

    @Test
    void anExactCropIsItsOwnBoard() {
        assertThat(CroppedDiagram.in(chequers(8, 0)).orElseThrow().points().get(2))
                .isEqualTo(new Point(400, 400));
    }

    @Test
    void hatchedSquaresCountAsDark() {
        int[] argb = new int[400 * 400];
        for (int at = 0; at < argb.length; at++) {
            int x = at % 400;
            int y = at / 400;
            argb[at] = (x / 50 + y / 50) % 2 == 1 && (x + y) % 5 == 0 ? 0xFF000000 : 0xFFFFFFFF;
        }

        assertThat(CroppedDiagram.in(Pixels.ofArgb(400, 400, argb))).isPresent();
    }

    @ParameterizedTest
    @CsvSource({"8, 12", "10, 0", "16, 0", "1, 0"})
    void aFrameOrAnotherGridIsLeftToTheLocator(int cells, int margin) {
        assertThat(CroppedDiagram.in(chequers(cells, margin))).isEmpty();
    }
}
