package io.github.chessvision.opencv;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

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
}
