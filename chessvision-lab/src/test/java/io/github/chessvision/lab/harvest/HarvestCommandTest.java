package io.github.chessvision.lab.harvest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.draw.Diagram;
import io.github.chessvision.lab.Lab;
import io.github.chessvision.lab.data.DataSet;
import io.github.chessvision.lab.data.Sample;
import io.github.chessvision.lab.data.Split;
import io.github.chessvision.opencv.BufferedImages;
import io.github.chessvision.rules.Pgn;
import io.github.chessvision.synth.film.GameFilm;
import io.github.chessvision.synth.scene.Stage;
import io.github.chessvision.video.Clip;
import io.github.chessvision.video.VideoWriter;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Harvests a rendered broadcast whose digital board runs two seconds behind the real one. */
class HarvestCommandTest {
    private static final String PGN = "1. e4 d5 2. exd5 Qxd5 3. Nc3 Qa5 4. Nf3 Nf6";
    private static final Duration DELAY = Duration.ofSeconds(2);

    @TempDir
    static Path studio;

    private static Game played;
    private static BoardCorners corners;

    @TempDir
    Path folder;

    @BeforeAll
    static void filmBroadcast() throws IOException {
        RandomGenerator random = new SplittableRandom(3);
        Stage stage = Lab.inventedScenes(studio).stage(random, 560, 440, 60);
        corners = stage.corners();
        List<Frame> frames = new ArrayList<>();
        played = GameFilm.film(Pgn.read(PGN).get(0), stage, random, frames::add);
        Map<Long, BufferedImage> screens = new HashMap<>();
        try (VideoWriter video = new VideoWriter(studio.resolve("broadcast.mp4"))) {
            for (int tick = 0; tick < frames.size() + 25; tick++) {
                Duration time = Duration.ofMillis(100L * tick);
                BufferedImage picture = new BufferedImage(880, 440, BufferedImage.TYPE_INT_RGB);
                Graphics2D graphics = picture.createGraphics();
                graphics.drawImage(
                        BufferedImages.of(
                                frames.get(Math.min(tick, frames.size() - 1)).image()),
                        0,
                        0,
                        null);
                BufferedImage screen = screens.computeIfAbsent(pliesAt(time.minus(DELAY)), plies -> Diagram.of(
                                played.positions().get(plies.intValue()).placement())
                        .toImage(280));
                graphics.drawImage(screen, 580, 80, null);
                video.write(Frame.of(BufferedImages.toPixels(picture), time));
            }
        }
    }

    private static long pliesAt(Duration time) {
        return played.times().stream().filter(left -> left.compareTo(time) <= 0).count();
    }

    /** Checks each label against the position that stood on the real board at the photo's time. */
    private static void assertTrueLabels(Path set, int fewest) {
        List<Sample> samples = DataSet.open(set).samples(Split.ALL);
        assertThat(samples).hasSizeGreaterThanOrEqualTo(fewest).allSatisfy(sample -> {
            assertThat(sample.note()).matches("loss \\d+\\.\\d+; at \\S+ in broadcast.mp4");
            // A move's time is when the hand has left the picture, which is a moment after it has left the piece.
            Duration time = Clip.parseTime(sample.note().split(" ", -1)[3]).plusMillis(300);
            assertThat(sample.placement())
                    .contains(played.positions().get((int) pliesAt(time)).placement());
            List<Point> found = sample.labels().get(0).corners();
            Point a8 = found.get(0);
            Point h1 = found.get(2);
            assertThat(h1.x() - a8.x())
                    .isCloseTo(
                            corners.points().get(2).x()
                                    - corners.points().get(0).x(),
                            within(15.0));
            assertThat(h1.y() - a8.y())
                    .isCloseTo(
                            corners.points().get(2).y()
                                    - corners.points().get(0).y(),
                            within(15.0));
            assertThat(found)
                    .allMatch(
                            point -> point.x() > 0 && point.x() < sample.image().width());
        });
    }

    @Test
    void theDigitalBoardLabelsTheRealOneDespiteItsDelay() {
        Path set = folder.resolve("set");
        assertThat(Lab.run("harvest", studio.resolve("broadcast.mp4"), "-o", set)
                        .words())
                .containsPattern("of 9 positions kept, .* (1\\.[6-9]|2\\.[0-3]) s later");
        assertTrueLabels(set, 7);
        assertThat(set.resolve("review/page-001.jpg")).isNotEmptyFile();
        assertThat(set.resolve(".frames")).doesNotExist();
        assertThat(Lab.run("eval", "--split", "all", set).words()).contains("set");
        assertThat(Lab.run("harvest", studio.resolve("broadcast.mp4"), "-o", set)
                        .err())
                .contains("not empty");
    }

    @Test
    void aListGivesAPgnAndARangeAndGoesOnPastABadVideo() throws IOException {
        Files.writeString(folder.resolve("game.pgn"), PGN);
        Path list = Files.writeString(
                folder.resolve("list.csv"),
                "Video;From;PGN\r\nabsent.mp4;;\r\n" + studio.resolve("broadcast.mp4") + ";0:03;game.pgn\r\n");
        Lab run = Lab.run("harvest", list, "-o", folder.resolve("set"));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("absent.mp4: no such file");
        assertTrueLabels(folder.resolve("set"), 5);
        assertThat(folder.resolve("set/002-0000.jpg")).doesNotExist();
    }

    @Test
    void thePgnOfAnotherGameLabelsNothing() throws IOException {
        Path pgn = Files.writeString(folder.resolve("other.pgn"), "1. d4 e6 2. c4 f5 3. g3 Nf6");
        Lab run = Lab.run(
                "harvest",
                studio.resolve("broadcast.mp4"),
                "--from",
                2,
                "--to",
                8,
                "--pgn",
                pgn,
                "-o",
                folder.resolve("set"));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("0 of 7 positions kept");
    }
}
