package io.github.chessvision.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.opencv.BufferedImages;
import io.github.chessvision.rules.Pgn;
import io.github.chessvision.video.VideoWriter;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrackCommandTest {
    @TempDir
    Path folder;

    private Path photos(String moves) throws IOException {
        Path photos = Files.createDirectory(folder.resolve("photos"));
        List<Position> positions = Game.of(
                        Position.START,
                        Stream.of(moves.split(" ", -1)).map(Move::parse).toList())
                .positions();
        for (int ply = 0; ply < positions.size(); ply++) {
            Drawn.png(photos.resolve(8 + ply + ".png"), positions.get(ply).placement());
        }
        return photos;
    }

    @Test
    void aVideoGivesItsPgnWithTheTagsAskedFor() throws IOException {
        Run run = Run.of("track", Drawn.video(folder.resolve("game.mp4")), "--tag", "White=Anna \"A=1\" Berg");
        assertThat(run.status()).isZero();
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).contains("[Opening \"King", "1. e4 {[%ts 0:00:02.1]} 1... e5");
        assertThat(Pgn.read(run.out())).singleElement().satisfies(game -> {
            assertThat(game.moves()).isEqualTo(Drawn.OPENING.moves());
            assertThat(game.tags()).containsEntry("White", "Anna \"A=1\" Berg");
        });
    }

    @Test
    void theUserMaySayThatFootageIsMirroredOrNot() throws IOException {
        Path photos = Files.createDirectory(folder.resolve("mirrored"));
        Drawn.png(photos.resolve("1.png"), Position.START.placement().mirrored());
        Drawn.png(
                photos.resolve("2.png"),
                Position.START.after(Move.parse("e2e4")).placement().mirrored());

        assertThat(Run.of("track", photos, "--mirrored").out())
                .contains("1. e4")
                .doesNotContain("FEN");
        assertThat(Run.of("track", photos, "--no-mirrored").out()).contains("1. d4", "Chess960");
    }

    @Test
    void aCameraSizeIsCheckedBeforeAnyCameraIsOpened() {
        assertThat(Run.of("track", "--camera", "0", "--camera-size", "large").err())
                .contains("such as 1280x720");
        assertThat(Run.of("track", folder, "--camera-size", "640x480").err()).contains("needs --camera");
    }

    @Test
    void jsonTellsEachEventAndEndsWithTheGame() throws IOException {
        List<JsonObject> events =
                Run.of("track", photos("f2f3 e7e5 g2g4 d8h4"), "--json").json();
        assertThat(events)
                .extracting(event -> event.get("event").getAsString())
                .containsExactly("start", "move", "move", "move", "move", "game");
        assertThat(events.get(4).toString())
                .contains("\"time\":4.0", "\"ply\":4", "\"uci\":\"d8h4\"", "\"san\":\"Qh4#\"");
        assertThat(events.get(5).get("start").getAsString()).isEqualTo(Position.START.fen());
        assertThat(events.get(5).get("moves").toString()).isEqualTo("[\"f2f3\",\"e7e5\",\"g2g4\",\"d8h4\"]");
        assertThat(events.get(5).get("pgn").getAsString()).contains("[Result \"0-1\"]");
    }

    @Test
    void anIllegalMoveIsNamedAndBothGamesAreInTheFile() throws IOException {
        Path output = folder.resolve("game.pgn");

        Run run = Run.of("track", photos("e2e4 e7e5 f1f4 b8c6 g1f3"), "-o", output);
        assertThat(run.out()).isEmpty();
        assertThat(run.err())
                .contains(
                        "0:00:03.0: illegal move f1f4; the position seen is rnbqkbnr/pppp1ppp/8/4p3/4PB2/8/PPPP1PPP/RNBQK1NR");
        assertThat(Pgn.read(output))
                .extracting(game -> game.moves().toString())
                .containsExactly("[e2e4, e7e5]", "[b8c6, g1f3]");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("photos", "game.pgn");
    }

    @Test
    void guessesAreRemarkedOn() throws IOException {
        Path photos = photos("e2e4 e7e5 g1f3 b8c6 f1c4 g8f6 d2d3 f8c5");
        Files.delete(photos.resolve("14.png"));
        Files.delete(photos.resolve("15.png"));
        assertThat(Run.of("track", photos, "--from", 4).err())
                .contains("read from the picture")
                .containsPattern("0:00:06.0: 1... (Nf6|Bc5): Doubtful order \\(\\d+%\\); or (Bc5|Nf6)");
    }

    @Test
    void aBadPhotoIsReportedAndTheGameIsStillPrinted() throws IOException {
        Path photos = photos("e2e4 e7e5 g1f3");
        Files.write(photos.resolve("9.png"), new byte[0]);
        Run run = Run.of("track", photos);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("9.png: the file is empty");
        assertThat(Pgn.read(run.out()).get(0).moves()).isEqualTo(Drawn.OPENING.moves());
    }

    @Test
    void footageWithoutABoardGivesStatusOneAndLeavesTheFileAlone() throws IOException {
        Path output = Files.writeString(folder.resolve("game.pgn"), "1. d4 *");
        Run run = Run.of("track", Drawn.video(folder.resolve("game.mp4")), "--to", "0.8", "-o", output);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("no board found");
        assertThat(output).hasContent("1. d4 *");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--start 8/8|not a FEN",
                "--start 8/8/8/8/8/8/8/8|one king a side",
                "--tag Result=won|1-0",
                "--from soon|not a time",
                "--from 9 --to 3|ends after it begins",
                "--step 0|at least 1",
                "--board 0|from 1",
                "--camera 0|name one video",
                "-o VIDEO --force|its own input",
                "-o VIDEO.d/a.pgn|no such folder"
            })
    void wrongUsageIsRefusedWithItsCause(String options, String cause) throws IOException {
        Path video = Files.writeString(folder.resolve("game.mp4"), "footage");
        Run run = Run.of(Stream.concat(Stream.of("track", "VIDEO"), Stream.of(options.split(" ", -1)))
                .map(word -> word.replace("VIDEO", video.toString()))
                .toArray());
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(cause).doesNotContain("\tat ");
        assertThat(video).hasContent("footage");
    }

    @Test
    void aKillLosesNoMoveAlreadyFound() throws Exception {
        assumeTrue(Files.exists(Path.of("/dev/stdin")));
        Path video = folder.resolve("game.mkv");
        try (VideoWriter writer = new VideoWriter(video)) {
            List<BufferedImage> frames = Drawn.frames();
            for (int tick = 0; tick < 300; tick++) {
                writer.write(Frame.of(
                        BufferedImages.toPixels(frames.get(Math.min(tick, frames.size() - 1))),
                        Duration.ofMillis(100L * tick)));
            }
        }
        Path output = folder.resolve("game.pgn");
        Process process = Run.process(List.of(), "track", "/dev/stdin", "--json", "-o", output)
                .start();
        try {
            // The pipe stays open, so the footage never ends.
            byte[] bytes = Files.readAllBytes(video);
            process.getOutputStream().write(bytes, 0, bytes.length - 200);
            process.getOutputStream().flush();
            assertThat(process.inputReader().lines().anyMatch(line -> line.contains("Nf3")))
                    .isTrue();
            assertThat(Run.of("track", video, "-o", output).err()).contains("another run of track is writing it");
        } finally {
            process.destroyForcibly().waitFor();
        }
        assertThat(Pgn.read(output).get(0).moves()).isEqualTo(Drawn.OPENING.moves());
        assertThat(Run.of("track", photos("d2d4"), "-o", output).status())
                .as("after the kill")
                .isZero();
        assertThat(Pgn.read(output)).hasSize(2);
    }

    @Test
    void theGamesThatAFileHoldsAreKeptByteForByte() throws IOException {
        String database = "; club games\r\n[White \"Gr\u00FCnfeld\"]\r\n\r\n1. d4 {good} (1. c4) Nf6 1-0";
        Path output = Files.writeString(folder.resolve("db.pgn"), database, ISO_8859_1);
        Path photos = photos("e2e4 e7e5");

        assertThat(Run.of("track", photos, "-o", output).status()).isZero();
        assertThat(Run.of("track", photos, "-o", output).status()).isZero();
        assertThat(Run.of("track", photos, "-o", output, "--tag", "White=Zo\u00EB")
                        .err())
                .contains("not UTF-8");

        assertThat(Files.readString(output, ISO_8859_1))
                .startsWith(database + "\r\n\r\n[Event")
                .doesNotContainPattern("[^\r]\n");
        assertThat(Pgn.read(output, ISO_8859_1))
                .extracting(game -> game.moves().toString())
                .containsExactly("[d2d4, g8f6]", "[e2e4, e7e5]", "[e2e4, e7e5]");
    }

    @Test
    void whatTheUserAddsDuringARunIsKept() throws IOException {
        Path output = folder.resolve("live.pgn");
        try (PgnFile file = new PgnFile(output, List.of(), "", false)) {
            file.write(List.of(Game.of(Position.START, Drawn.OPENING.moves().subList(0, 1))));
            Files.writeString(output, "\n1. c4 *\n", StandardOpenOption.APPEND);
            file.write(List.of(Drawn.OPENING));
        }

        assertThat(Pgn.read(output))
                .extracting(game -> game.moves().toString())
                .containsExactly("[e2e4, e7e5, g1f3]", "[c2c4]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "GIF89a\1",
                "chessvision-profile 1\n",
                "1. buy clocks",
                "{\"a\": 1}",
                "%PDF-1.4\n1 0 obj",
                "[\0E\0"
            })
    void aFileThatIsNoPgnIsReplacedOnlyByForce(String content) throws IOException {
        Path output = Files.writeString(folder.resolve("game.pgn"), content);
        Path photos = photos("e2e4");

        Run refused = Run.of("track", photos, "-o", output);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("not a PGN", "--force");
        assertThat(Files.readString(output)).isEqualTo(content);

        assertThat(Run.of("track", photos, "-o", output, "--force").status()).isZero();
        assertThat(Pgn.read(output)).hasSize(1);
    }
}
