package io.github.chessvision.opencv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.opencv.imgcodecs.Imgcodecs.IMREAD_COLOR;
import static org.opencv.imgcodecs.Imgcodecs.IMREAD_REDUCED_COLOR_2;
import static org.opencv.imgcodecs.Imgcodecs.IMREAD_REDUCED_COLOR_4;
import static org.opencv.imgcodecs.Imgcodecs.IMREAD_REDUCED_COLOR_8;
import static org.opencv.imgcodecs.Imgcodecs.IMREAD_UNCHANGED;
import static org.opencv.imgcodecs.Imgcodecs.IMWRITE_JPEG_OPTIMIZE;
import static org.opencv.imgcodecs.Imgcodecs.IMWRITE_JPEG_PROGRESSIVE;
import static org.opencv.imgcodecs.Imgcodecs.IMWRITE_JPEG_QUALITY;
import static org.opencv.imgcodecs.Imgcodecs.IMWRITE_JPEG_RST_INTERVAL;
import static org.opencv.imgcodecs.Imgcodecs.IMWRITE_JPEG_SAMPLING_FACTOR;
import static org.opencv.imgcodecs.Imgcodecs.imdecode;
import static org.opencv.imgcodecs.Imgcodecs.imencode;

import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.desktop.internal.JavaDecoder;
import io.github.chessvision.opencv.internal.Mats;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.core.MatOfInt;
import org.opencv.imgproc.Imgproc;

/** The decoders in Java give what libjpeg and libpng give. */
class CodecAgreementTest {
    private static final int[] SAMPLINGS = {0x111111, 0x211111, 0x121111, 0x221111, 0x411111};

    private final JavaDecoder decoder = new JavaDecoder();

    /** Flat boxes, as on a screen, and a patch of noise. */
    private static Pixels scene(Random random, int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        for (int i = 0; i < 12; i++) {
            pen.setColor(new Color(random.nextInt(3) == 0 ? 0xFFFFFF : random.nextInt()));
            pen.fillOval(random.nextInt(width) - 20, random.nextInt(height) - 20, width / 2 + 20, height / 2 + 20);
        }
        for (int i = 0; i < width * height / 30; i++) {
            image.setRGB(random.nextInt(width / 3 + 1) % width, random.nextInt(height), random.nextInt());
        }
        return BufferedImages.toPixels(image);
    }

    private static byte[] jpeg(Pixels picture, int... settings) {
        try (Mats mats = new Mats()) {
            MatOfByte file = mats.own(new MatOfByte());
            imencode(".jpg", mats.of(picture), file, mats.own(new MatOfInt(settings)));
            return file.toArray();
        }
    }

    private static Pixels byOpenCv(byte[] file, int flags) {
        try (Mats mats = new Mats()) {
            Mat image = mats.own(imdecode(mats.own(new MatOfByte(file)), flags));
            Imgproc.cvtColor(image, image, Imgproc.COLOR_BGR2RGB);
            return Mats.pixels(image);
        }
    }

    @Property(tries = 60, seed = "1")
    void aJpegOfAnyLayoutHasLibjpegsPixelsAtFullAndHalfSize(@ForAll long seed) {
        Random random = new Random(seed);
        int width = random.nextInt(2, 150);
        int height = random.nextInt(1, 100);
        byte[] file = jpeg(
                scene(random, width, height),
                IMWRITE_JPEG_QUALITY,
                random.nextInt(20, 101),
                IMWRITE_JPEG_PROGRESSIVE,
                random.nextInt(2),
                IMWRITE_JPEG_OPTIMIZE,
                random.nextInt(2),
                IMWRITE_JPEG_RST_INTERVAL,
                random.nextInt(2) * random.nextInt(1, 9),
                IMWRITE_JPEG_SAMPLING_FACTOR,
                SAMPLINGS[random.nextInt(SAMPLINGS.length)]);

        assertThat(decoder.decode(file).pixels().rgb())
                .isEqualTo(byOpenCv(file, IMREAD_COLOR).rgb());
        assertThat(decoder.decodeEmbedded(file, Math.max(width, height) / 2).rgb())
                .isEqualTo(byOpenCv(file, IMREAD_REDUCED_COLOR_2).rgb());
    }

    /** Only a sequential file's unwanted coefficients are passed over in groups, which must not lose the place. */
    @Property(tries = 30, seed = "1")
    void aQuarterOrAnEighthIsTheSameFromASequentialAndAProgressiveFile(@ForAll long seed) {
        Random random = new Random(seed);
        Pixels scene = scene(random, 160, random.nextInt(1, 160));
        int quality = random.nextBoolean() ? 100 : random.nextInt(20, 100);
        byte[] sequential = jpeg(scene, IMWRITE_JPEG_QUALITY, quality, IMWRITE_JPEG_OPTIMIZE, random.nextInt(2));
        byte[] progressive = jpeg(scene, IMWRITE_JPEG_QUALITY, quality, IMWRITE_JPEG_PROGRESSIVE, 1);

        for (int side : new int[] {40, 20}) {
            Pixels small = decoder.decodeEmbedded(sequential, side);
            assertThat(small.rgb())
                    .isEqualTo(decoder.decodeEmbedded(progressive, side).rgb());
            assertThat(PlainJavaTest.meanGap(
                            small, byOpenCv(sequential, side == 40 ? IMREAD_REDUCED_COLOR_4 : IMREAD_REDUCED_COLOR_8)))
                    .isLessThan(3);
        }
    }

    @Test
    void aWebcamsFrameMayLeaveOutTheStandardTables() {
        byte[] file = jpeg(scene(new Random(1), 64, 48), IMWRITE_JPEG_QUALITY, 80);
        String text = new String(file, StandardCharsets.ISO_8859_1);
        String bare = text.substring(0, text.indexOf("\377\304")) + text.substring(text.indexOf("\377\332"));

        assertThat(decoder.decode(bare.getBytes(StandardCharsets.ISO_8859_1))
                        .pixels()
                        .rgb())
                .isEqualTo(decoder.decode(file).pixels().rgb());
    }

    @Test
    void aLostRestartIntervalCostsItsOwnRowsAlone() {
        byte[] file = jpeg(scene(new Random(1), 64, 96), IMWRITE_JPEG_RST_INTERVAL, 4);
        String text = new String(file, StandardCharsets.ISO_8859_1);
        String holed = text.substring(0, text.indexOf("\377\321") - 5) + text.substring(text.indexOf("\377\322"));

        assertThat(decoder.decode(holed.getBytes(StandardCharsets.ISO_8859_1))
                        .pixels()
                        .rgb()
                        .position(3 * 64 * 50))
                .isEqualTo(decoder.decode(file).pixels().rgb().position(3 * 64 * 50));
    }

    @Test
    void anArithmeticCodedJpegIsRefusedByName() {
        byte[] file = jpeg(scene(new Random(1), 16, 16), IMWRITE_JPEG_QUALITY, 80);
        file[new String(file, StandardCharsets.ISO_8859_1).indexOf("\377\300") + 1] = (byte) 0xC9;

        assertThatThrownBy(() -> new OpenCvDecoder().decode(file)).hasMessageContaining("arithmetic-coded");
    }

    /** Any bytes are valid residuals, so these have runs of zeros, repeats and noise under every filter. */
    @Property(tries = 120, seed = "1")
    void aPngOfAnyFiltersAndPackingHasLibpngsPixels(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        int[] kind = List.of(
                        new int[] {0, 1, 1},
                        new int[] {0, 4, 1},
                        new int[] {0, 8, 1},
                        new int[] {3, 2, 1},
                        new int[] {3, 8, 1},
                        new int[] {2, 8, 3},
                        new int[] {2, 8, 3},
                        new int[] {6, 8, 4},
                        new int[] {4, 8, 2})
                .get(random.nextInt(9));
        int width = random.nextInt(1, 500);
        int height = random.nextInt(1, 200);
        int length = 1 + (width * kind[1] * kind[2] + 7) / 8;
        byte[] rows = new byte[length * height];
        for (int burst = random.nextInt(4 * height); burst > 0; burst--) {
            int at = random.nextInt(rows.length);
            int spread = 1 << random.nextInt(9);
            for (int end = Math.min(rows.length, at + random.nextInt(1 << random.nextInt(9))); at < end; at++) {
                rows[at] = (byte) random.nextInt(spread);
            }
        }
        for (int y = 0; y < height; y++) {
            rows[y * length] = (byte) random.nextInt(5);
        }
        byte[] palette = new byte[kind[0] == 3 ? 3 << kind[1] : 0];
        random.nextBytes(palette);
        byte[] file = png(width, height, kind[1], kind[0], palette, rows, random.nextInt(10));

        Pixels expected = kind[0] < 4 ? byOpenCv(file, IMREAD_COLOR) : overWhite(file);
        assertThat(decoder.decode(file).pixels().rgb()).isEqualTo(expected.rgb());
    }

    private static Pixels overWhite(byte[] png) {
        try (Mats mats = new Mats()) {
            Mat image = mats.own(imdecode(mats.own(new MatOfByte(png)), IMREAD_UNCHANGED));
            OpenCvDecoder.toOpaqueRgb(image, mats);
            return Mats.pixels(image);
        }
    }

    @Test
    void aHugePngIsHalvedAsItIsRead() throws IOException {
        int length = 1 + 8000 / 8;
        byte[] stripes = new byte[length * 4601];
        for (int y = 0; y < 4601; y++) {
            Arrays.fill(stripes, y * length + 1, (y + 1) * length, (byte) (y < 2000 ? 0x55 : 0xFF));
        }

        DecodedImage image = decoder.decode(png(8000, 4601, 1, 0, new byte[0], stripes, 1));

        assertThat(List.of(
                        image.width(),
                        image.height(),
                        image.pixels().width(),
                        image.pixels().height()))
                .containsExactly(8000, 4601, 4000, 2300);
        assertThat(image.pixels().rgbAt(3999, 999)).isEqualTo(0x808080);
        assertThat(image.pixels().rgbAt(0, 1000)).isEqualTo(0xFFFFFF);
    }

    private static byte[] png(int width, int height, int depth, int type, byte[] palette, byte[] rows, int level)
            throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DeflaterOutputStream packer = new DeflaterOutputStream(packed, new Deflater(level))) {
            packer.write(rows);
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write("\211PNG\r\n\032\n".getBytes(StandardCharsets.ISO_8859_1));
        byte[] header = new byte[13];
        ByteBuffer.wrap(header).putInt(width).putInt(height).put((byte) depth).put((byte) type);
        chunk(file, "IHDR", header);
        if (palette.length > 0) {
            chunk(file, "PLTE", palette);
        }
        chunk(file, "IDAT", Arrays.copyOf(packed.toByteArray(), 3));
        chunk(file, "IDAT", Arrays.copyOfRange(packed.toByteArray(), 3, packed.size()));
        chunk(file, "IEND", new byte[0]);
        return file.toByteArray();
    }

    private static void chunk(ByteArrayOutputStream file, String name, byte[] data) throws IOException {
        byte[] chunk = new byte[data.length + 12];
        ByteBuffer bytes = ByteBuffer.wrap(chunk)
                .putInt(data.length)
                .put(name.getBytes(StandardCharsets.US_ASCII))
                .put(data);
        CRC32 checksum = new CRC32();
        checksum.update(chunk, 4, data.length + 4);
        bytes.putInt((int) checksum.getValue());
        file.write(chunk);
    }
}
