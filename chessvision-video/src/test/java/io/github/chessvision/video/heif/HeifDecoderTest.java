package io.github.chessvision.video.heif;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The fixtures show one picture of 150 x 100 pixels: red, green, blue and a quarter that is white or transparent. */
class HeifDecoderTest {
    private static final int[] COLOURS = {0xc82828, 0x28a03c, 0x1e32b4, 0xffffff};
    private static final DecodedImage OTHER = DecodedImage.whole(Pixels.ofArgb(1, 1, new int[1]));

    private final HeifDecoder decoder = new HeifDecoder((file, side) -> OTHER);

    static Stream<String> fixtures() {
        return Stream.of(
                "plain.heic",
                "alpha.heic",
                "turned.heic",
                "tiled.heic",
                "tiled-turned.heic",
                "tiled-mirrored.heic",
                "plain.avif",
                "alpha.avif");
    }

    private static byte[] fixture(String name) throws IOException {
        try (InputStream file = HeifDecoderTest.class.getResourceAsStream(name)) {
            return file.readAllBytes();
        }
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    @ValueSource(strings = "alpha-thumbnail.heic")
    void everyLayoutGivesTheSameUprightOpaquePicture(String name) throws IOException {
        Pixels pixels = decoder.decode(fixture(name)).pixels();

        assertThat(List.of(pixels.width(), pixels.height())).containsExactly(150, 100);
        for (int x : new int[] {2, 68, 82, 147}) {
            for (int y : new int[] {2, 43, 57, 97}) {
                for (int shift = 0; shift < 24; shift += 8) {
                    assertThat(pixels.rgbAt(x, y) >> shift & 255)
                            .as("at %d, %d", x, y)
                            .isCloseTo(COLOURS[x / 75 + y / 50 * 2] >> shift & 255, within(16));
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void aFileCutShortIsRefused(String name) throws IOException {
        byte[] file = fixture(name);
        for (int length : new int[] {12, file.length / 2, file.length - 80}) {
            assertThatThrownBy(() -> decoder.decode(Arrays.copyOf(file, length)), "cut at %d", length)
                    .isInstanceOf(UnreadableInputException.class)
                    .hasMessageContaining("truncated");
        }
    }

    @Test
    void otherFormatsArePassedOn() {
        assertThat(decoder.decode("GIF89a".getBytes(StandardCharsets.US_ASCII))).isSameAs(OTHER);
    }

    @Test
    void aPhonesPhotoIsHalvedUnlessAllItsDetailIsWanted() {
        Canvas.Frame portrait = new Canvas.Frame(0, 0, 4032, 3024, true, true, false);

        DecodedImage halved = new Canvas(portrait, 1000).picture();

        assertThat(List.of(halved.width(), halved.pixels().width())).containsExactly(3024, 1512);
        assertThat(new Canvas(portrait, 3000).picture().isReduced()).isFalse();
    }
}
