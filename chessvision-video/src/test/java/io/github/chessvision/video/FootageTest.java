package io.github.chessvision.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.core.track.FrameSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The sample videos have 60 frames at 10 a second. Frame n is grey of level 4n, with a red top left corner. */
class FootageTest {
    @TempDir
    Path folder;

    private Path sample(String name) throws IOException {
        try (InputStream file = FootageTest.class.getResourceAsStream(name)) {
            return Files.write(folder.resolve(name), file.readAllBytes());
        }
    }

    private static List<Frame> frames(FrameSource source) {
        List<Frame> frames = new ArrayList<>();
        try (source) {
            for (Optional<Frame> frame = source.next(); frame.isPresent(); frame = source.next()) {
                frames.add(frame.get());
            }
            assertThat(source.progress()).isEqualTo(1);
        }
        return frames;
    }

    private static int number(Frame frame) {
        return Math.round((frame.image().rgbAt(32, 32) >> 8 & 255) / 4f);
    }

    private static Pixels grey(int number) {
        int[] argb = new int[64 * 48];
        Arrays.fill(argb, 0xFF000000 | 0x040404 * number);
        return Pixels.ofArgb(64, 48, argb);
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain.mp4", "hdr.mov", "vp9.webm", "mpeg4.avi", "drawn.gif"})
    void everyFormatGivesItsFramesInOrderWithTheirTimes(String name) throws IOException {
        List<Frame> frames = frames(Footage.video(Files.move(sample(name), folder.resolve("my game: 100%d #1.bin"))));
        assertThat(frames).hasSize(60);
        for (int i = 0; i < 60; i++) {
            assertThat(frames.get(i).time()).isEqualTo(Duration.ofMillis(100L * i));
            assertThat(number(frames.get(i))).isCloseTo(i, within(1));
            assertThat(frames.get(i).image().rgbAt(4, 4) >> 16).isGreaterThan(200);
            assertThat(frames.get(i).still()).isEqualTo(name.endsWith("gif"));
        }
    }

    @ParameterizedTest
    @CsvSource({"90, 48, 4, 60", "180, 64, 60, 44", "270, 48, 44, 4"})
    void aPhonesRotationTagIsApplied(int degrees, int width, int redX, int redY) throws IOException {
        Pixels image = frames(Footage.video(sample("turned-" + degrees + ".mov")))
                .get(0)
                .image();
        assertThat(image.width()).isEqualTo(width);
        assertThat(image.rgbAt(redX, redY) >> 16).isGreaterThan(200);
        assertThat(image.rgbAt(4, 4) >> 16).isLessThan(20);
    }

    @Test
    void aFrameThatIsShownForLongIsStill() throws IOException {
        List<Frame> frames = frames(Footage.video(sample("variable.mkv")));
        assertThat(frames).extracting(frame -> frame.time().toMillis()).containsExactly(0L, 2000L, 2100L, 5000L);
        assertThat(frames.subList(0, 3)).extracting(Frame::still).containsExactly(true, false, true);
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain.mp4", "vp9.webm", "mpeg4.avi", "drawn.gif"})
    void aRangeAndAStepChooseTheFrames(String name) throws IOException {
        Clip clip = Clip.WHOLE
                .withFrom(Clip.parseTime("0:02.5"))
                .withTo(Clip.parseTime("4"))
                .withStep(5);
        assertThat(frames(Footage.video(sample(name), clip)))
                .extracting(frame -> frame.time().toMillis())
                .containsExactly(2500L, 3000L, 3500L, 4000L);
        Clip beyond = Clip.WHOLE.withFrom(Clip.parseTime("1:00:00"));
        assertThatThrownBy(() -> frames(Footage.video(sample(name), beyond)))
                .hasMessageContaining(name)
                .hasMessageContaining("range");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.mp4", "a.mkv"})
    void aWrittenVideoIsReadAtTenFramesASecond(String name) throws IOException {
        try (VideoWriter video = new VideoWriter(folder.resolve(name))) {
            for (int i = 0; i < 50; i++) {
                video.write(Frame.of(grey(i), Duration.ofMillis(20L * i)));
            }
        }
        List<Frame> frames = frames(Footage.video(folder.resolve(name)));
        assertThat(frames).hasSize(11).allSatisfy(frame -> assertThat(number(frame))
                .isCloseTo((int) frame.time().toMillis() / 20, within(1)));
        assertThat(frames(Footage.video(folder.resolve(name), Clip.WHOLE.withStep(1))))
                .hasSize(50);
    }

    @Test
    void aCutOffVideoGivesWhatItHasAndThenSaysSo() throws IOException {
        Path file = sample("vp9.webm");
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 1600));
        List<Frame> given = new ArrayList<>();
        try (FrameSource source = Footage.video(file)) {
            assertThatThrownBy(() -> Stream.generate(source::next).forEach(frame -> given.add(frame.orElseThrow())))
                    .isInstanceOf(UnreadableInputException.class)
                    .hasMessageMatching(".*vp9.webm: the video is cut off after \\d of its 6 seconds");
        }
        assertThat(given).hasSizeBetween(5, 40);
    }

    @Test
    void whatIsNoVideoIsRefusedByNameAndCause() throws IOException {
        sample("plain.mp4");
        Map<Path, String> causes = Map.of(
                folder.resolve("absent.mp4"), "no such file",
                Files.createFile(folder.resolve("empty.mp4")), "the file is empty",
                Files.writeString(folder.resolve("text.mp4"), "1. e4 e5"), "not an MP4",
                Files.writeString(folder.resolve("playlist.mp4"), "ffconcat version 1.0\nfile plain.mp4\n"),
                        "not an MP4");
        causes.forEach((file, cause) -> assertThatThrownBy(() -> Footage.video(file))
                .isInstanceOf(UnreadableInputException.class)
                .hasMessageStartingWith(file + ": " + cause));
    }

    @Test
    void aDamagedVideoIsReadOrRefusedButNeverCrashes() throws IOException {
        Random random = new Random(1);
        int read = 0;
        for (int round = 0; round < 60; round++) {
            Path file = sample(
                    List.of("plain.mp4", "vp9.webm", "mpeg4.avi", "drawn.gif").get(round % 4));
            byte[] bytes = Files.readAllBytes(file);
            for (int slips = 0; slips < 4; slips++) {
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            }
            try {
                assertThat(frames(Footage.video(Files.write(file, bytes))))
                        .extracting(Frame::time)
                        .isSorted();
                read++;
            } catch (UnreadableInputException e) {
                assertThat(e).hasMessageStartingWith(file.toString());
            }
        }
        assertThat(read).isGreaterThan(30);
    }

    @Test
    void aFoldersPhotosComeInNaturalOrderAndABadOneIsReportedLast() throws IOException {
        ImageDecoder oneByte = (file, side) -> {
            if (file.length == 0) {
                throw new UnreadableInputException("the file is empty");
            }
            return DecodedImage.whole(grey(file[0]));
        };
        for (String name : List.of("IMG_10.JPG", "img_2.jpg", "IMG_1.png", "notes 3.txt", "._IMG_4.jpg")) {
            Files.write(folder.resolve(name), new byte[] {Byte.parseByte(name.replaceAll("\\D", ""))});
        }
        assertThat(frames(Footage.open(folder, oneByte, Clip.WHOLE)))
                .extracting(FootageTest::number)
                .containsExactly(1, 2, 10);

        Files.createFile(folder.resolve("IMG_5.jpg"));
        try (FrameSource source = Footage.open(folder, oneByte, Clip.WHOLE.withFrom(Duration.ofSeconds(1)))) {
            assertThat(IntStream.range(0, 2).map(i -> number(source.next().orElseThrow())))
                    .containsExactly(2, 10);
            assertThatThrownBy(source::next).hasMessageEndingWith("IMG_5.jpg: the file is empty");
        }
    }

    @Test
    void aLiveSourceKeepsOnlyTheNewestFrame() {
        LiveFrames live = new LiveFrames();
        IntStream.range(0, 5).forEach(i -> live.offer(grey(i)));
        assertThat(number(live.next().orElseThrow())).isEqualTo(4);
        new Thread(() -> {
                    live.offer(grey(9));
                    live.close();
                })
                .start();
        assertThat(number(live.next().orElseThrow())).isEqualTo(9);
        assertThat(live.next()).isEmpty();
    }

    @Test
    void aCameraThatStopsIsReportedAfterItsFrames() throws IOException {
        Demuxer device = new Demuxer("file:" + sample("plain.mp4"), null, Map.of(), "unreadable");
        try (FrameSource camera = Cameras.live("camera 0", device)) {
            assertThat(camera.next().orElseThrow().image().width()).isEqualTo(64);
            assertThatThrownBy(() -> Stream.generate(camera::next)
                            .forEach(frame -> assertThat(frame).isPresent()))
                    .hasMessage("camera 0: it has stopped sending frames");
        }
        assertThatThrownBy(() -> Cameras.open(99))
                .isInstanceOf(UnreadableInputException.class)
                .hasMessageStartingWith("camera 99: ");
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 1000, 2400, 2500, 3700, 5800})
    void aTransportStreamBeginsAtTheTimeAskedForAndNotAtTheNextKeyFrame(int millis) throws IOException {
        List<Frame> frames =
                frames(Footage.video(sample("sparse-keys.ts"), Clip.WHOLE.withFrom(Duration.ofMillis(millis))));

        assertThat(frames.get(0).time()).isEqualTo(Duration.ofMillis(millis));
        assertThat(number(frames.get(0))).isCloseTo(millis / 100, within(1));
        assertThat(frames).hasSize(60 - millis / 100);
    }

    @Test
    void anAnamorphicVideoIsStretchedToItsDisplayedShape() throws IOException {
        Pixels image = frames(Footage.video(sample("anamorphic.mp4"))).get(0).image();

        assertThat(List.of(image.width(), image.height())).containsExactly(96, 48);
        assertThat(image.rgbAt(6, 4) >> 16).isGreaterThan(200);
    }

    @Test
    void aPhotoThatIsDecodedReducedKeepsItsOwnSize() throws IOException {
        Files.createFile(folder.resolve("1.jpg"));
        ImageDecoder reducing = (file, side) -> new DecodedImage(grey(1), 640, 480);

        assertThat(frames(Footage.open(folder, reducing, Clip.WHOLE))
                        .get(0)
                        .picture()
                        .width())
                .isEqualTo(640);
    }
}
