package io.github.chessvision.cli;

import static io.github.chessvision.cli.Drawn.OPERA;
import static io.github.chessvision.cli.Drawn.OPERA_FEN;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.opencv.BufferedImages;
import io.github.chessvision.rules.Pgn;
import io.github.chessvision.video.VideoWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Following a video on the page, and reviewing its game. */
class VideoPageTest extends GameScenario {
    /** Three moves are made out of sight, so their order is a guess. */
    private static final List<Placement> KNIGHTS = scenes(Position.START, "e2e4", "e7e5", "g1f3 b8c6 b1c3", "g8f6");

    private String still() {
        return browser.one("#still").getDomProperty("src");
    }

    @Test
    void eachMoveHasItsFrameAndPositionAndTheTagsAreSaved() throws Exception {
        look("game-empty");
        openVideo("round 1.mp4", scenes(Position.START, "e2e4", "e7e5", "g1f3"));
        assertThat(toneOf("#game-status", "Finished.")).isEqualTo("good");

        browser.click("#moves [value='1']");
        browser.await("#move-status", "1. e4, at 0:00:01");
        assertThat(browser.one("#game-board [data-square=e7]").getDomAttribute("aria-label"))
                .contains("black pawn");
        try (ChessVision vision = ChessVision.create()) {
            Browser.awaitText(
                    () -> vision.read(Base64.getDecoder().decode(still().split(",", -1)[1]))
                            .get(0)
                            .fen(),
                    "pppppppp/8/8/4P3/8");
        }

        browser.one("[name=White]").sendKeys("Zoë \"Z\" <b>");
        browser.one("[name=Black]").sendKeys("Bo");
        browser.one("[name=Event]").sendKeys("Club night");
        browser.click("[name=Result] :nth-child(2)");
        served.restart();
        browser.reload();
        browser.until("document.querySelector('#still').naturalWidth");
        look("game");

        assertThat(Pgn.read(saved("#save-pgn", "round 1.pgn"))).singleElement().satisfies(game -> {
            assertThat(game.moves()).isEqualTo(Drawn.OPENING.moves());
            assertThat(game.tags())
                    .containsAllEntriesOf(
                            Map.of("White", "Zoë \"Z\" <b>", "Black", "Bo", "Event", "Club night", "Result", "1-0"));
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGuessedOrderIsMarkedAndTheRestFollowsAReplacedMove(boolean afterRestart) throws Exception {
        openVideo("knights.mp4", KNIGHTS);
        assertThat(toneOf("#game-status", "marked move")).isEqualTo("doubt");
        browser.click("#next-doubt");
        assertThat(toneOf("#move-status", "2. N")).isEqualTo("doubt");
        boolean kingside = browser.text("#move-status").contains("2. Nf3");
        if (afterRestart) {
            served.restart();
        } else {
            look("game-doubtful");
        }

        browser.click("#replace [value=" + (kingside ? "b1c3" : "g1f3") + "]");

        awaitMoves(kingside ? "1. e4 e5 2. Nc3 Nc6 3. Nf3 Nf6" : "1. e4 e5 2. Nf3 Nc6 3. Nc3 Nf6");
        assertThat(browser.all("#moves .doubt[value='3']")).isEmpty();
        browser.await("#pgn", kingside ? "2. Nc3" : "2. Nf3");
        browser.click("#undo-game");
        awaitMoves(kingside ? "1. e4 e5 2. Nf3 Nc6 3. Nc3 Nf6" : "1. e4 e5 2. Nc3 Nc6 3. Nf3 Nf6");
    }

    @Test
    void aGameIsReviewedByTouchUntilNothingIsInDoubt() throws Exception {
        use(Device.PHONE);
        openVideo("knights.mp4", KNIGHTS);
        browser.await("#game-status", "marked move");
        browser.await("#pgn", "oubtful");

        for (int left = browser.all("#moves .doubt").size(); left > 0; left--) {
            browser.click("#moves .doubt");
            browser.until("document.querySelector('#moves .doubt[aria-pressed=true]')");
            browser.click("#accept");
            browser.until("document.querySelectorAll('#moves .doubt').length < " + left);
        }

        assertThat(toneOf("#game-status", "Finished.")).isEqualTo("good");
        assertThat(Files.readString(saved("#save-pgn", "knights.pgn"))).doesNotContain("oubtful");
    }

    @Test
    void aDoubtOutlastsWorkingTheGameOutAgainFromItsFrames() throws Exception {
        List<Placement> scenes = new ArrayList<>(scenes(Position.START, "e2e4", "e7e5", "g1g3"));
        scenes.addAll(Collections.nCopies(4, scenes.get(3)));
        openVideo("illegal.mp4", scenes);
        browser.await("#game-status", "marked move");
        served.restart();

        browser.click("#moves .start");
        browser.click("#first-position button");

        browser.until("document.querySelector('#undo-game').ariaDisabled === 'false'");
        assertThat(browser.text("#moves .doubt")).isEqualTo("e5");
    }

    @Test
    void aMissedMoveIsAdded() throws Exception {
        openVideo("short.mp4", scenes(Position.START, "e2e4"));
        browser.await("#game-status", "Finished.");

        browser.click("#append [value=c7c5]");

        awaitMoves("1. e4 c5");
    }

    @Test
    void anIllegalMoveIsNotCalledFinished() throws Exception {
        List<Placement> scenes = new ArrayList<>(scenes(Position.START, "e2e4", "e7e5", "g1g3"));
        scenes.addAll(Collections.nCopies(4, scenes.get(3)));
        openVideo("illegal.mp4", scenes);

        assertThat(toneOf("#game-status", "The footage has ended. Please check"))
                .isEqualTo("doubt");
        assertThat(browser.text("#notes")).contains("illegal move g1g3");
        look("game-illegal");
    }

    @Test
    void aFirstPositionThatWasReadIsToBeCheckedAndCanBeCorrectedOrGiven() throws Exception {
        List<Placement> scenes = scenes(Position.parse(OPERA_FEN), "b3b8", "d7b8");
        openVideo("opera.mp4", scenes);
        assertThat(toneOf("#game-status", "Please check the first position")).isEqualTo("doubt");

        browser.click("#next-doubt");
        look("game-first-position");
        typeInto("#start-fen", OPERA + " w k - 0 16");
        awaitMoves("16. Qb8+ Nxb8");
        assertThat(toneOf("#game-status", "Finished.")).isEqualTo("good");

        browser.click("#game summary");
        browser.one("[name=start]").sendKeys(OPERA + " w k - 0 20");
        browser.await("#options-name", "(1 set)");
        openVideo("again.mp4", scenes);
        awaitMoves("20. Qb8+ Nxb8");
        assertThat(toneOf("#game-status", "Finished.")).isEqualTo("good");
    }

    @Test
    void aCutOffFileKeepsItsMovesAndIsNotCalledFinished() throws Exception {
        byte[] whole = Files.readAllBytes(
                film(folder.resolve("whole.mkv"), scenes(Position.START, "e2e4", "e7e5", "g1f3"), 40));
        give("#video-file", "cut.mkv", Arrays.copyOf(whole, whole.length / 2));

        assertThat(toneOf("#game-status", "The video is cut off")).isEqualTo("bad");
        browser.await("#moves", "1. e4");
    }

    @Test
    void aVideoShowsItsProgressGoesOnThroughAReloadAndStops() throws Exception {
        eyes.see((image, corners) -> {
            BoardEvidence seen = eyes.asShipped(image, corners);
            if (seen.likeliest().at(Square.F3).isPresent()) {
                LockSupport.parkNanos(Duration.ofMillis(300).toNanos());
            }
            return seen;
        });
        String[] moves =
                ("e2e4 e7e5 g1f3 b8c6" + " f1c4 f8c5 c4b5 c5b4 b5e2 b4e7 e2d3 e7d6 d3f1 d6f8".repeat(4)).split(" ", -1);
        browser.one("#video-file")
                .sendKeys(film(folder.resolve("long.mp4"), scenes(Position.START, moves), 6)
                        .toString());
        browser.await("#moves", "1. e4");

        browser.reload();
        browser.await("#game-status", "Following the video: ");
        assertThat(Double.parseDouble(browser.one("#game-progress").getDomProperty("value")))
                .isStrictlyBetween(0.0, 1.0);
        browser.click("#stop");

        assertThat(toneOf("#game-status", "Stopped before the end")).isEqualTo("doubt");
        assertThat(browser.all("#moves button").size()).isBetween(2, moves.length - 1);
    }

    @Test
    void aFastGameIsInItsTrueOrder() throws Exception {
        List<Placement> scenes = scenes(Position.START, "b1c3", "g8f6", "g1f3", "b8c6", "d2d4", "e7e6", "e2e4", "d7d5");
        try (VideoWriter video = new VideoWriter(folder.resolve("blitz.mp4"))) {
            for (int scene = 0; scene < scenes.size(); scene++) {
                video.write(Frame.of(
                        BufferedImages.toPixels(Drawn.screen(scenes.get(scene))), Duration.ofMillis(200L * scene)));
            }
        }

        browser.one("#video-file").sendKeys(folder.resolve("blitz.mp4").toString());

        awaitMoves("1. Nc3 Nf6 2. Nf3 Nc6 3. d4 e6 4. e4 d5");
    }

    @Test
    void aGifAndHevcAreFollowedAndAnotherFileIsRefused() throws Exception {
        browser.click("#position-tab");
        browser.script(
                "const data = new DataTransfer();"
                        + "data.items.add(new File([Uint8Array.from(atob(arguments[0]), c => c.charCodeAt(0))], 'game.gif', {type: 'image/gif'}));"
                        + "dispatchEvent(new DragEvent('drop', {dataTransfer: data}))",
                Base64.getEncoder().encodeToString(Drawn.resource("game.gif")));
        awaitMoves("1. e4 e5");

        give("#video-file", "IMG_1.MOV", Drawn.resource("hevc.mov"));
        awaitMoves("1. e4 e5 2. Nf3");

        give("#video-file", "notes.mp4", "no video".getBytes(StandardCharsets.UTF_8));
        assertThat(toneOf("#game-status", "Not an MP4")).isEqualTo("bad");
    }
}
