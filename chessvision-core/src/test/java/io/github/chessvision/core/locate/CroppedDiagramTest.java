package io.github.chessvision.core.locate;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CroppedDiagramTest {
    /** A picture 400 pixels wide of chequers that begin at a margin, under light that fades by so many levels. */
    private static Pixels chequers(int cells, int margin, int fading) {
        int[] argb = new int[400 * 400];
        for (int at = 0; at < argb.length; at++) {
            int file = Math.floorDiv((at % 400 - margin) * cells, 400 - 2 * margin);
            int row = Math.floorDiv((at / 400 - margin) * cells, 400 - 2 * margin);
            argb[at] = 0xFF000000 | 0x010101 * (((file + row) % 2 == 0 ? 230 : 140) - fading * (at % 400) / 400);
        }
        return Pixels.ofArgb(400, 400, argb);
    }

    @Test
    void anExactCropIsItsOwnBoard() {
        assertThat(CroppedDiagram.in(chequers(8, 0, 0)).orElseThrow().points().get(2))
                .isEqualTo(new Point(400, 400));
    }

    @ParameterizedTest
    @CsvSource({"8, 4, 0", "8, 0, 40", "10, 0, 0", "16, 0, 0", "24, 0, 0", "1, 0, 0"})
    void aFrameUnevenLightOrAnotherGridIsLeftToTheLocator(int cells, int margin, int fading) {
        assertThat(CroppedDiagram.in(chequers(cells, margin, fading))).isEmpty();
    }
}
