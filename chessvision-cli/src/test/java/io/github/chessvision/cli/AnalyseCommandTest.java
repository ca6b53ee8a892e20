package io.github.chessvision.cli;

import static io.github.chessvision.cli.Drawn.OPERA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.chessvision.analysis.UciEngine;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.core.track.FrameSource;
import io.github.chessvision.opencv.BufferedImages;
import io.github.chessvision.video.Footage;
import io.github.chessvision.video.VideoWriter;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnalyseCommandTest {
    @TempDir
    Path folder;

    private static void needsStockfish() {
        assumeTrue(UciEngine.find().isPresent(), "Stockfish is not installed");
    }

    @Test
    void aPictureGivesStockfishsMoveAndAnOverlay() throws IOException {
        needsStockfish();
        Path overlay = folder.resolve("out.png");

        Run run = Run.of(
                "analyse", Drawn.png(folder.resolve("a.png"), OPERA), "--depth", 10, "--json", "--overlay", overlay);

        assertThat(run.status()).isZero();
        assertThat(run.out())
                .contains(
                        "\"bestmove\":\"b3b8\"", "\"san\":\"Qb8+\"", "\"mate\":2", "\"confident\":true", "lichess.org");
        Color onB6 = new Color(ImageIO.read(overlay.toFile()).getRGB(292, 247));
        assertThat(onB6.getGreen()).as("the arrow").isGreaterThan(onB6.getRed() + 50);
    }

    @Test
    void aFenGivesStockfishsLinesAndAnSvg() {
        needsStockfish();

        Run run = Run.of("analyse", OPERA, "w", "--depth", 10, "--lines", 2, "--overlay", folder.resolve("out.svg"));

        assertThat(run.lines()).hasSize(6).contains("  Best move: Qb8+ (b3b8), White to move");
        assertThat(folder.resolve("out.svg")).content().startsWith("<svg");
    }

    @Test
    void anIllegalPositionIsRefusedWithItsReasonsEvenWithoutAnEngine() {
        Run run = Run.of("analyse", "8/8/8/8/8/8/8/K7", "--engine", folder.resolve("absent"));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("illegal", "king").doesNotContain("absent");
    }

    @Test
    void withoutAnEngineThereAreStillTheLinks() {
        Run run = Run.of("analyse", OPERA, "--engine", folder.resolve("absent"));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("cannot be started");
        assertThat(run.out()).contains("https://lichess.org/", "https://www.chess.com/");
    }

    @Test
    void theOverlayNeverReplacesThePicture() throws IOException {
        Path picture = Drawn.png(folder.resolve("a.png"), OPERA);

        assertThat(Run.of("analyse", picture, "--overlay", folder.resolve("./a.png"))
                        .err())
                .contains("would replace");
        assertThat(picture).hasBinaryContent(Drawn.bytes(OPERA, "png"));
    }

    @Test
    void stockfishSeesEachSettledPositionOfAVideo() throws IOException {
        needsStockfish();

        Run run = Run.of(
                "analyse",
                Drawn.video(folder.resolve("game.mp4")),
                "--depth",
                2,
                "--json",
                "--overlay",
                folder.resolve("out.jpg"));

        assertThat(run.status()).isZero();
        assertThat(run.json())
                .extracting(answer -> answer.get("fen").getAsString())
                .containsExactlyElementsOf(
                        Drawn.OPENING.positions().stream().map(Position::fen).toList());
        assertThat(run.json()).allMatch(answer -> answer.has("bestmove"));
        assertThat(run.err()).contains("no board in view");
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("game.mp4", "out-001.jpg", "out-002.jpg", "out-003.jpg", "out-004.jpg");
    }

    @Test
    void aShakingCameraIsToldToHoldStillAndStockfishsOverlayCanBeAVideo() throws IOException {
        needsStockfish();
        Path shaky = folder.resolve("shaky.mp4");
        try (VideoWriter video = new VideoWriter(shaky)) {
            for (int frame = 0; frame < 30; frame++) {
                BufferedImage picture = Drawn.screen(null);
                picture.getGraphics().drawImage(Drawn.screen(OPERA), frame < 24 ? frame % 3 * 30 : 0, 0, null);
                video.write(Frame.of(BufferedImages.toPixels(picture), Duration.ofMillis(100L * frame)));
            }
        }

        Run run = Run.of("analyse", shaky, "--depth", 10, "--overlay", folder.resolve("out.mp4"));

        assertThat(run.err()).contains("hold still");
        assertThat(run.out()).containsOnlyOnce("Best move").contains("Qb8+");
        try (FrameSource drawn = Footage.video(folder.resolve("out.mp4"))) {
            assertThat(drawn.next().orElseThrow().image().height()).isEqualTo(720);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg", "svg"})
    void anOverlayReplacesAnEarlierOneButAPhotoOnlyByForce(String extension) throws IOException {
        Path photo = Drawn.png(folder.resolve("holiday." + extension), null);
        Object[] analyse = {"analyse", OPERA, "--engine", folder.resolve("absent"), "--overlay", photo, "--force"};

        assertThat(Run.of(Arrays.copyOf(analyse, 6)).err()).contains("--force");
        assertThat(photo).hasBinaryContent(Drawn.bytes(null, "png"));

        Run.of(analyse);
        assertThat(Run.of(Arrays.copyOf(analyse, 6)).err()).doesNotContain("--force");
        if (extension.equals("svg")) {
            assertThat(photo).content().startsWith("<svg");
        } else {
            assertThat(ImageIO.read(photo.toFile()).getWidth()).isEqualTo(720);
            assertThat(Run.of("read", photo).out()).startsWith("4kb1r/");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"mp4", "mkv"})
    void stockfishsVideoOverlayReplacesOnlyItsOwnAndOnlyWithABoard(String extension) throws IOException {
        needsStockfish();
        Path game = Drawn.video(folder.resolve("game.mp4"));
        Path holiday = Files.copy(game, folder.resolve("holiday." + extension));
        Path overlay = folder.resolve("out." + extension);
        Drawn.png(folder.resolve("out-003.png"), null);

        assertThat(Run.of("analyse", game, "--overlay", holiday).err()).contains("--force");
        assertThat(Run.of("analyse", game, "--overlay", folder.resolve("out.png"))
                        .err())
                .contains("out-003.png", "--force");
        assertThat(Run.of("analyse", game, "--to", 0.5, "--overlay", holiday, "--force")
                        .status())
                .isEqualTo(1);
        assertThat(holiday).hasSameBinaryContentAs(game);
        for (int run = 0; run < 2; run++) {
            assertThat(Run.of("analyse", game, "--from", 3.5, "--depth", 1, "--overlay", overlay)
                            .status())
                    .isZero();
        }
        assertThat(Run.of("track", overlay).status()).isZero();
        assertThat(folder.toFile().list()).hasSize(4);
    }
}
