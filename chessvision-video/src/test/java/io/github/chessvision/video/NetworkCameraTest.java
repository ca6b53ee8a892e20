package io.github.chessvision.video;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.core.track.FrameSource;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.global.avcodec;
import org.bytedeco.ffmpeg.global.avutil;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class NetworkCameraTest {
    private static final int DARK = 40;
    private static final int LIGHT = 200;

    private final BlockingQueue<String> notices = new LinkedBlockingQueue<>();
    private LoopbackCamera camera;

    @BeforeEach
    void switchOn() throws IOException {
        camera = new LoopbackCamera();
        show(DARK);
    }

    @AfterEach
    void switchOff() throws IOException {
        camera.close();
    }

    private void show(int grey) throws IOException {
        BufferedImage picture = new BufferedImage(64, 48, BufferedImage.TYPE_INT_RGB);
        int[] row = new int[64];
        Arrays.fill(row, 0x010101 * grey);
        picture.setRGB(0, 0, 64, 48, row, 0, 0);
        ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
        ImageIO.write(picture, "jpg", jpeg);
        camera.jpeg = jpeg.toByteArray();
        camera.nalUnits = keyFrame(grey);
    }

    private static List<byte[]> keyFrame(int grey) {
        avutil.av_log_set_level(avutil.AV_LOG_QUIET);
        AVCodecContext encoder = avcodec.avcodec_alloc_context3(avcodec.avcodec_find_encoder_by_name("libopenh264"));
        encoder.width(64).height(48).pix_fmt(avutil.AV_PIX_FMT_YUV420P).time_base(avutil.av_make_q(1, 30));
        avcodec.avcodec_open2(encoder, null, (AVDictionary) null);
        AVFrame frame =
                avutil.av_frame_alloc().format(encoder.pix_fmt()).width(64).height(48);
        avutil.av_frame_get_buffer(frame, 0);
        for (int plane = 0; plane < 3; plane++) {
            frame.data(plane)
                    .limit(frame.linesize(plane) * (plane == 0 ? 48L : 24L))
                    .fill(plane == 0 ? 16 + grey * 219 / 255 : 128);
        }
        AVPacket packet = avcodec.av_packet_alloc();
        avcodec.avcodec_send_frame(encoder, frame);
        avcodec.avcodec_receive_packet(encoder, packet);
        byte[] bytes = new byte[packet.size()];
        packet.data().get(bytes);
        avcodec.av_packet_free(packet);
        avutil.av_frame_free(frame);
        avcodec.avcodec_free_context(encoder);
        return Stream.of(new String(bytes, ISO_8859_1).split("\0?\0\0\1", -1))
                .skip(1)
                .map(unit -> unit.getBytes(ISO_8859_1))
                .toList();
    }

    private String address(String protocol, String path) {
        return protocol + "://admin:" + LoopbackCamera.PASSWORD + "@" + camera.host() + path;
    }

    private static Frame awaitGrey(FrameSource source, int grey) {
        while (true) {
            Frame frame = source.next().orElseThrow();
            if (Math.abs((frame.image().rgbAt(30, 20) & 255) - grey) < 8) {
                return frame;
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"http", "rtsp"})
    void framesGoOnAfterARebootOnTheSameClock(String protocol) throws Exception {
        String name = protocol + "://" + camera.host();
        LocalDate today = LocalDate.now(ZoneId.systemDefault());
        try (FrameSource source = Cameras.connect(address(protocol, "/video"), notices::add)) {
            Frame before = awaitGrey(source, DARK);

            camera.rebooting = true;
            camera.drop();
            assertThat(notices.take()).isEqualTo(name + ": the connection has dropped; trying again");
            assertThat(notices.take()).startsWith(name + ": it ").endsWith("; trying again");
            show(LIGHT);
            camera.rebooting = false;
            Frame after = awaitGrey(source, LIGHT);

            assertThat(after.image().width()).isEqualTo(64);
            assertThat(after.time().minus(before.time())).isGreaterThan(Duration.ofMillis(500));
            assertThat(after.date().orElseThrow()).isBetween(today, today.plusDays(1));
            assertThat(notices).endsWith(name + ": connected again").noneMatch(notice -> notice.contains("s3cr"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"http", "rtsp"})
    void aCameraThatFallsSilentIsDialledAgain(String protocol) throws Exception {
        try (FrameSource source = NetworkCamera.connect(
                CameraAddress.parse(address(protocol, "/video")), Duration.ofSeconds(2), notices::add)) {
            awaitGrey(source, DARK);

            camera.silent = true;
            assertThat(notices.take()).contains("no picture for 2 seconds");
            show(LIGHT);
            camera.silent = false;

            awaitGrey(source, LIGHT);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"http", "rtsp"})
    void closingEndsAWaitForASilentCamera(String protocol) throws Exception {
        FrameSource source = NetworkCamera.connect(
                CameraAddress.parse(address(protocol, "/video")), Duration.ofHours(1), notices::add);
        awaitGrey(source, DARK);
        Thread capture = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().endsWith(camera.host()))
                .findFirst()
                .orElseThrow();
        camera.silent = true;
        Thread.sleep(200);

        source.close();

        capture.join();
        assertThat(notices).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "http, admin:wr0ng@HOST/video, refuses the user name and password",
        "rtsp, admin:wr0ng@HOST/video, refuses the user name and password",
        "http, LOGIN@HOST/cgi?pwd=wr0ng, no stream under that path",
        "rtsp, LOGIN@HOST/user=admin_password=wr0ng, no stream under that path",
        "http, LOGIN@HOST/page, not of a page",
        "http, LOGIN@HOST/playlist, not of a page",
        "http, LOGIN@HOST/moved, redirect"
    })
    void aFirstConnectionThatFailsNamesTheCauseAndNoPassword(String protocol, String rest, String cause) {
        String address = protocol + "://"
                + rest.replace("HOST", camera.host()).replace("LOGIN", "admin:" + LoopbackCamera.PASSWORD);

        assertThatThrownBy(() -> Cameras.connect(address))
                .isInstanceOf(UnreadableInputException.class)
                .hasMessageStartingWith(protocol + "://" + camera.host() + ": ")
                .hasMessageContaining(cause)
                .satisfies(failure -> assertThat(trace(failure)).doesNotContain("wr0ng", "s3cr"));
        assertThat(camera.requests).isNotEmpty().noneMatch(request -> request.contains("elsewhere"));
    }

    private static String trace(Throwable failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        return trace.toString();
    }

    @Test
    void anAddressMayBePastedWithSpacesCapitalsAndEscapes() {
        try (FrameSource source = Cameras.connect(" HTTP://admin:s3cr%40t%3Aw0rd@" + camera.host() + "/video?a b\n")) {
            awaitGrey(source, DARK);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rtsp://admin:4711/s3cr@camera/video",
                "rtsp://admin:s3cr#t@camera/video",
                "rtsp://admin:s3cr",
                "http://camera/a\r\nX: s3cr",
                "file:s3cr.mp4",
                "admin:s3cr@camera"
            })
    void whatIsNoAddressIsRefusedWithoutBeingQuoted(String text) {
        assertThatThrownBy(() -> CameraAddress.parse(text))
                .isInstanceOf(IllegalArgumentException.class)
                .satisfies(failure -> assertThat(trace(failure)).doesNotContain("s3cr", "4711"));
    }

    @Test
    void aFileNeverOpensAnAddress() {
        assertThatThrownBy(() -> Footage.video(Path.of("http://" + camera.host() + "/video")))
                .isInstanceOf(UnreadableInputException.class);
        assertThat(camera.requests).isEmpty();
    }
}
