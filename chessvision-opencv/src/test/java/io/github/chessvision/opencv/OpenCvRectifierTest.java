package io.github.chessvision.opencv;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.internal.geometry.Footprint;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpenCvRectifierTest {
    private final Rectifier rectifier = new OpenCvRectifier();

    private static Pixels picture(int side, IntBinaryOperator colour) {
        return Pixels.ofArgb(
                side,
                side,
                IntStream.range(0, side * side)
                        .map(i -> 0xFF000000 | colour.applyAsInt(i % side, i / side))
                        .toArray());
    }

    @Test
    void aShiftedViewShowsTheSamePixelsAndGreyBeyondThem() {
        Pixels view = rectifier.warp(picture(200, (x, y) -> x << 16 | y), Homography.scaling(1, 1, 190, 30), 20, 20);
        assertThat(view.rgbAt(3, 5)).isEqualTo(193 << 16 | 35);
        assertThat(view.rgbAt(15, 5)).isEqualTo(0x808080);
    }

    @Test
    void fineHatchingShrinksToAnEvenGrey() {
        Pixels hatched = picture(401, (x, y) -> (x + y) % 2 * 0xFFFFFF);
        Pixels view = rectifier.warp(hatched, Homography.scaling(5, 5, 20, 20), 60, 60);
        assertThat(IntStream.of(view.toArgb()).map(argb -> argb & 255)).allMatch(level -> Math.abs(level - 128) < 4);
    }

    @ParameterizedTest
    @CsvSource({"1.5625, -25, -50", "1.25, 17, 9", "0.75, 31, 60"})
    void aViewOnWholePixelsIsLikeOneThatIsAHairOff(double scale, int left, int top) {
        Pixels stripes = picture(400, (x, y) -> 7 * x % 256 << 16 | 5 * y % 256);
        Pixels exact = rectifier.warp(stripes, Homography.scaling(scale, scale, left, top), 288, 300);
        Pixels off = rectifier.warp(stripes, Homography.scaling(scale, scale, left - 0.001, top), 288, 300);
        assertThat(exact.rgbAt(15, 31) == 0x808080).isEqualTo(left < 0);
        int widestGap = IntStream.range(0, 3 * 288 * 300)
                .map(at -> Math.abs((exact.rgb().get(at) & 255) - (off.rgb().get(at) & 255)))
                .max()
                .orElseThrow();
        assertThat(widestGap).isLessThan(3);
    }

    @Test
    void aPictureLongerThanOpenCvWarpsIsShownAllTheSame() {
        int[] ribbon = IntStream.range(0, 100_000)
                .map(y -> y < 50_000 ? 0xFFFF0000 : 0xFF0000FF)
                .toArray();

        Pixels view = rectifier.warp(Pixels.ofArgb(1, ribbon.length, ribbon), Homography.scaling(1, 900, 0, 0), 1, 100);

        assertThat(view.rgbAt(0, 54)).isEqualTo(0xFF0000);
        assertThat(view.rgbAt(0, 57)).isEqualTo(0x0000FF);
    }

    @Test
    void aViewMovesOntoWholePixelsOnlyWithinItsSlack() {
        Pixels image = picture(400, (x, y) -> 0);
        Homography nearly = Homography.ofMatrix(1.251, 0.001, 17.2, 0, 1.25, 8.9, 0, 0, 1);
        Homography leaning = Homography.ofMatrix(1.25, 0.02, 17, 0, 1.25, 9, 0, 0, 1);
        assertThat(Footprint.onWholePixels(image, nearly, 200, 200, 1).matrix())
                .containsExactly(1.25, 0, 17, 0, 1.25, 9, 0, 0, 1);
        assertThat(Footprint.onWholePixels(image, leaning, 200, 200, 1)).isSameAs(leaning);
    }
}
