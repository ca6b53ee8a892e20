package io.github.chessvision.opencv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.files.ImageFormat;
import io.github.chessvision.core.internal.files.ImageHeader;
import io.github.chessvision.core.internal.files.TiffPages;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The fixtures show one picture of 48 x 32 pixels: red, green, blue and a quarter that is white or transparent. */
class OpenCvDecoderTest {
    private static final int[] COLOURS = {0xc82828, 0x28a03c, 0x1e32b4, 0xffffff};
    private static final int[] GREYS = {0x585858, 0x717171, 0x3b3b3b, 0xffffff};

    private final OpenCvDecoder decoder = new OpenCvDecoder();

    static Stream<String> fixtures() {
        return Stream.of("""
                plain.png alpha.png palette.png palette-alpha.png 16-bit.png 16-bit-alpha.png interlaced.png exif-6.png
                grey.png grey-alpha.png grey-16-bit.png grey.jpg plain.jpg progressive.jpg cmyk.jpg ycck.jpg
                exif-2.jpg exif-3.jpg exif-4.jpg exif-5.jpg exif-6.jpg exif-7.jpg exif-8.jpg
                lossy.webp lossless.webp alpha.webp exif-6.webp plain.gif alpha.gif plain.bmp alpha.bmp
                lzw.tif alpha.tif cmyk.tif tiled-16-bit.tif exif-6.tif
                grey-keyed.png grey-keyed-16-bit.png grey-alpha.tif big.tif big-tiled.tif jpeg.tif restarts.jpg
                predicted-16-bit.tif grey-inverted-16-bit.tif cmyk-jpeg.tif ycbcr.tif float.tif""".split("\\s+", -1));
    }

    private static byte[] fixture(String name) throws IOException {
        try (InputStream file = OpenCvDecoderTest.class.getResourceAsStream("quarters/" + name)) {
            return file.readAllBytes();
        }
    }

    private static void assertQuarters(Pixels pixels, int[] expected) {
        for (int quarter = 0; quarter < 4; quarter++) {
            int found = pixels.rgbAt(
                    pixels.width() * (1 + quarter % 2 * 2) / 4, pixels.height() * (1 + quarter / 2 * 2) / 4);
            for (int shift = 0; shift < 24; shift += 8) {
                assertThat(found >> shift & 255)
                        .as("quarter %d is %06x", quarter, found)
                        .isCloseTo(expected[quarter] >> shift & 255, within(8));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void everyFormatGivesTheSameUprightOpaquePicture(String name) throws IOException {
        DecodedImage image = decoder.decode(fixture(name));
        assertThat(List.of(image.width(), image.height())).containsExactly(48, 32);
        assertQuarters(image.pixels(), name.startsWith("grey") ? GREYS : COLOURS);
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void aFileCutShortIsRefused(String name) throws IOException {
        byte[] file = fixture(name);
        for (int length : new int[] {13, file.length / 3, file.length * 3 / 4}) {
            assertThatThrownBy(() -> decoder.decode(Arrays.copyOf(file, length)), "cut at %d", length)
                    .isInstanceOf(UnreadableInputException.class)
                    .hasMessageContaining("truncated");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "'', empty",
        "hello, not a PNG",
        "BMW Open in Munich, not a PNG",
        "%PDF-1.4, PDF",
        "....ftypheic, HEIC",
        "....ftypisom, video"
    })
    void anotherKindOfFileIsNamed(String start, String cause) {
        assertThatThrownBy(() -> decoder.decode(start.getBytes(StandardCharsets.US_ASCII)))
                .isInstanceOf(UnreadableInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aDocumentsJpeg2000IsDecoded() throws IOException {
        assertQuarters(decoder.decodeEmbedded(fixture("embedded.jp2"), 100), COLOURS);
    }

    @Test
    void aPngWithAFlippedBitIsRefused() throws IOException {
        byte[] file = fixture("plain.png");
        file[file.length - 30] ^= 1;
        assertThatThrownBy(() -> decoder.decode(file)).hasMessageContaining("damaged");
    }

    @Test
    void aPngWhoseDataHasLostItsNameIsRefused() throws IOException {
        byte[] file = fixture("plain.png");
        file[new String(file, StandardCharsets.ISO_8859_1).indexOf("IDAT") + 2] = 0;
        assertThatThrownBy(() -> ImageHeader.read(ImageFormat.PNG, file)).hasMessageContaining("damaged");
    }

    @Test
    void aPictureOverTheLimitIsRefusedFromItsHeader() throws IOException {
        byte[] gif = fixture("plain.gif");
        int frame = new String(gif, StandardCharsets.ISO_8859_1).indexOf(",\0\0\0\0");
        ByteBuffer.wrap(gif).putInt(frame + 5, 0x4e4e4e4e);

        assertThatThrownBy(() -> decoder.decode(pngClaiming("plain.png", 10_001)))
                .hasMessage("10001 x 10001 pixels is over the limit of 100 megapixels");
        assertThatThrownBy(() -> decoder.decode(gif)).hasMessageContaining("100 megapixels");
        assertThatThrownBy(() -> decoder.decode(jpegClaiming("plain.jpg", 16_000)))
                .hasMessageContaining("250 megapixels");
    }

    @Test
    void aJpegFarTooShortForItsSizeIsRefused() {
        assertThatThrownBy(() -> decoder.decode(jpegClaiming("plain.jpg", 15_000)))
                .hasMessageContaining("damaged");
    }

    @Test
    void picturesThatTakeMoreMemoryToDecodeHaveLowerLimits() {
        assertThatThrownBy(() -> decoder.decode(jpegClaiming("progressive.jpg", 10_001)))
                .hasMessageEndingWith("limit of 100 megapixels");
        assertThatThrownBy(() -> decoder.decode(pngClaiming("16-bit-alpha.png", 7100)))
                .hasMessageEndingWith("limit of 50 megapixels");
    }

    private static byte[] pngClaiming(String name, int side) throws IOException {
        byte[] png = fixture(name);
        ByteBuffer.wrap(png).putInt(16, side).putInt(20, side);
        CRC32 checksum = new CRC32();
        checksum.update(png, 12, 17);
        ByteBuffer.wrap(png).putInt(29, (int) checksum.getValue());
        return png;
    }

    private static byte[] jpegClaiming(String name, int side) throws IOException {
        byte[] jpeg = fixture(name);
        int frame = new String(jpeg, StandardCharsets.ISO_8859_1)
                .indexOf(name.equals("plain.jpg") ? "\377\300" : "\377\302");
        ByteBuffer.wrap(jpeg).putShort(frame + 5, (short) side).putShort(frame + 7, (short) side);
        return jpeg;
    }

    @Test
    void aLargePhotoIsReducedButKeepsItsDisplayedSize() throws IOException {
        BufferedImage large = new BufferedImage(4000, 2400, BufferedImage.TYPE_3BYTE_BGR);
        large.getGraphics()
                .drawImage(
                        BufferedImages.of(decoder.decode(fixture("plain.png")).pixels()), 0, 0, 4000, 2400, null);

        DecodedImage image = decoder.decode(BufferedImages.encode(large, "jpeg"), 1000);

        assertThat(List.of(image.width(), image.height(), image.pixels().width()))
                .containsExactly(4000, 2400, 1000);
        assertQuarters(image.pixels(), COLOURS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"alpha.png", "palette.png", "16-bit.png", "grey.png", "grey-16-bit.png", "grey-alpha.png"})
    void anAwtImageOfAnyTypeGivesTheSamePixels(String name) throws IOException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(fixture(name)));
        assertQuarters(BufferedImages.toPixels(image), name.startsWith("grey") ? GREYS : COLOURS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain.jpg", "progressive.jpg", "restarts.jpg", "cmyk.jpg", "exif-6.jpg"})
    void aJpegMayLackItsEndMarkerButNoData(String name) throws IOException {
        byte[] file = fixture(name);

        for (int missing = 1; missing <= 2; missing++) {
            assertThat(decoder.decode(Arrays.copyOf(file, file.length - missing))
                            .pixels()
                            .toArgb())
                    .isEqualTo(decoder.decode(file).pixels().toArgb());
        }
        assertThatThrownBy(() -> decoder.decode(Arrays.copyOf(file, file.length - 5)))
                .hasMessageContaining("truncated");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pages.tif", "big-pages.tif"})
    void eachPageOfATiffIsAPictureOfItsOwn(String name) throws IOException {
        TiffPages pages = new TiffPages(fixture(name));

        assertThat(pages.count()).isEqualTo(2);
        assertQuarters(decoder.decode(pages.page(0)).pixels(), COLOURS);
        assertQuarters(decoder.decode(pages.page(1)).pixels(), GREYS);
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void theSizeIsKnownBeforeDecoding(String name) throws IOException {
        assertThat(ImageHeader.pixels(fixture(name))).hasValue(48 * 32);
    }

    @Test
    void theCodecsPrintNothingOfDamagedFiles() throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Damaging.class.getName())
                .redirectErrorStream(true)
                .start();

        assertThat(process.inputReader().lines()).containsExactly("some read, some refused");
    }

    /** Decodes files with bytes changed, also behind a PNG's checksums, and JPEGs with the slips that cameras make. */
    static final class Damaging {
        private Damaging() {}

        public static void main(String[] args) throws IOException {
            Random random = new Random(1);
            Set<Boolean> outcomes = new HashSet<>();
            for (String name : fixtures().toList()) {
                for (int trial = 0; trial < 40; trial++) {
                    byte[] file = fixture(name);
                    for (int change = 0; change <= trial % 3; change++) {
                        int at = random.nextInt(2, file.length - 2);
                        file[at] = (byte) (random.nextInt(4) == 0 ? 0xFF : random.nextInt());
                    }
                    if (name.endsWith("png") && trial % 4 > 0) {
                        mendChecksums(file);
                    }
                    outcomes.add(decodes(file));
                }
            }
            byte[] phone = fixture("plain.jpg");
            phone[indexOf(phone, "\377\332") + 12] = 0;
            phone[indexOf(phone, "JFIF") + 5] = 2;
            byte[] webcam = new String(phone, StandardCharsets.ISO_8859_1)
                    .replace("\377\333", "junk\377\333")
                    .replace("\377\331", "more stray bytes\377\331")
                    .getBytes(StandardCharsets.ISO_8859_1);
            assertQuarters(new OpenCvDecoder().decode(webcam).pixels(), COLOURS);
            System.out.println(outcomes.size() == 2 ? "some read, some refused" : outcomes);
        }

        private static void mendChecksums(byte[] png) {
            ByteBuffer bytes = ByteBuffer.wrap(png);
            for (int at = 8; at + 12 <= png.length; at += bytes.getInt(at) + 12) {
                if (Integer.toUnsignedLong(bytes.getInt(at)) > png.length - at - 12) {
                    return;
                }
                CRC32 checksum = new CRC32();
                checksum.update(png, at + 4, bytes.getInt(at) + 4);
                bytes.putInt(at + 8 + bytes.getInt(at), (int) checksum.getValue());
            }
        }

        private static int indexOf(byte[] file, String bytes) {
            return new String(file, StandardCharsets.ISO_8859_1).indexOf(bytes);
        }

        private static boolean decodes(byte[] file) {
            try {
                return new OpenCvDecoder().decode(file).width() > 0;
            } catch (UnreadableInputException e) {
                return false;
            }
        }
    }
}
