package io.github.chessvision.lab.games;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.core.track.FrameSource;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MosaicTest {
    /** A video of one pixel, with a frame of each blue. */
    private static FrameSource video(int... blues) {
        Iterator<Frame> frames = IntStream.range(0, blues.length)
                .mapToObj(
                        i -> Frame.of(Pixels.wrapRgb(1, 1, new byte[] {0, 0, (byte) blues[i]}), Duration.ofSeconds(i)))
                .iterator();
        return () -> frames.hasNext() ? Optional.of(frames.next()) : Optional.empty();
    }

    @Test
    void videosLieTwoByTwoAndAShortOneHoldsItsLastFrame() {
        try (Mosaic mosaic = new Mosaic(List.of(video(1), video(2, 20), video(3)))) {
            assertThat(mosaic.next()).isPresent();
            Frame second = mosaic.next().orElseThrow();

            assertThat(IntStream.of(second.image().toArgb()).map(argb -> argb & 255))
                    .containsExactly(1, 20, 3, 0);
            assertThat(second.time()).hasSeconds(1);
            assertThat(mosaic.tileAt(new Point(0.5, 1.5))).isEqualTo(2);
            assertThat(mosaic.next()).isEmpty();
        }
    }
}
