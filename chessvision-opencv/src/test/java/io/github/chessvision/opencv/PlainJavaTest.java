package io.github.chessvision.opencv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.internal.JavaRectifier;
import io.github.chessvision.desktop.internal.JavaDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What stands in for OpenCV where it is left out gives what OpenCV gives. */
class PlainJavaTest {
    private static byte[] fixture(String name) throws IOException {
        try (InputStream file = PlainJavaTest.class.getResourceAsStream("quarters/" + name)) {
            return file.readAllBytes();
        }
    }

    static double meanGap(Pixels one, Pixels other) {
        assertThat(List.of(one.width(), one.height())).containsExactly(other.width(), other.height());
        ByteBuffer first = one.rgb();
        ByteBuffer second = other.rgb();
        return IntStream.range(0, first.limit())
                .map(at -> Math.abs((first.get(at) & 255) - (second.get(at) & 255)))
                .average()
                .orElseThrow();
    }

    static Stream<String> fixtures() {
        return OpenCvDecoderTest.fixtures().filter(name -> !name.matches(".*webp"));
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void plainJavaGivesTheSameUprightOpaquePictureAndRefusesOneCutShort(String name) throws IOException {
        byte[] file = fixture(name);
        assertThat(meanGap(
                        new JavaDecoder().decode(file).pixels(),
                        new OpenCvDecoder().decode(file).pixels()))
                .isLessThan(2);
        for (int length : new int[] {13, file.length / 3, file.length * 3 / 4}) {
            assertThatThrownBy(() -> new JavaDecoder().decode(Arrays.copyOf(file, length)))
                    .hasMessageContaining("truncated");
        }
    }

    @Test
    void webpNamesTheModuleThatDecodesIt() {
        assertThatThrownBy(() -> new JavaDecoder().decode(fixture("lossy.webp")))
                .hasMessageContaining("needs chessvision-opencv");
    }

    @Test
    void aJpegMayLackItsEndMarkerButNoData() throws IOException {
        byte[] file = fixture("plain.jpg");
        assertThat(new JavaDecoder()
                        .decode(Arrays.copyOf(file, file.length - 2))
                        .width())
                .isEqualTo(48);
        assertThatThrownBy(() -> new JavaDecoder().decode(Arrays.copyOf(file, file.length - 6)))
                .hasMessageContaining("truncated");
    }

    @Test
    void aLargePhotoIsReducedAlike() {
        byte[] jpeg = BufferedImages.encode(BufferedImages.of(waves(4000, 2400)), "jpeg");
        DecodedImage plain = new JavaDecoder().decode(jpeg, 1000);
        assertThat(List.of(plain.width(), plain.height(), plain.pixels().width()))
                .containsExactly(4000, 2400, 1000);
        assertThat(meanGap(
                        plain.pixels(), new OpenCvDecoder().decode(jpeg, 1000).pixels()))
                .isLessThan(2);
    }

    @Property(tries = 40, seed = "1")
    void thePlainWarpAgreesWithOpenCvs(@ForAll long seed) {
        Random random = new Random(seed);
        Pixels picture = waves(random.nextInt(1, 400), random.nextInt(1, 400));
        double scale = Math.pow(2, random.nextDouble(-2, 3.5));
        Homography viewToImage = Homography.ofMatrix(
                scale,
                scale * random.nextDouble(-0.5, 0.5),
                random.nextDouble(-40, 40),
                scale * random.nextDouble(-0.5, 0.5),
                scale,
                random.nextDouble(-40, 40),
                random.nextDouble(-0.003, 0.003),
                random.nextDouble(-0.003, 0.003),
                1);
        assertThat(meanGap(
                        new JavaRectifier().warp(picture, viewToImage, 64, 48),
                        new OpenCvRectifier().warp(picture, viewToImage, 64, 48)))
                .isLessThan(0.6);
    }

    private static Pixels waves(int width, int height) {
        byte[] rgb = new byte[3 * width * height];
        for (int at = 0; at < rgb.length; at++) {
            rgb[at] = (byte) Math.abs((at / 3 % width * (5 - at % 3) + at / 3 / width * (2 + at % 3)) % 510 - 255);
        }
        return Pixels.wrapRgb(width, height, rgb);
    }
}
