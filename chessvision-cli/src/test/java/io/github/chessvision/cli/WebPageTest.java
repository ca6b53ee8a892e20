package io.github.chessvision.cli;

import static io.github.chessvision.cli.Drawn.OPERA;
import static io.github.chessvision.cli.Drawn.OPERA_FEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.chessvision.ChessVision;
import io.github.chessvision.analysis.UciEngine;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.opencv.BufferedImages;
import io.github.chessvision.rules.Pgn;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;

/** Uses the page in Chromium, and leaves screenshots in target/screenshots. */
@EnabledIf(
        value = "io.github.chessvision.cli.Browser#isInstalled",
        disabledReason = "Chromium and ChromeDriver are not installed")
class WebPageTest {
    /** Reads every board but one whose first corner has been dragged inwards. */
    private static final ChessVision SHIPPED = ChessVision.create();

    /** The width of a picture that is read as {@link #eitherWayRound()}. */
    private static final int SIDEWAYS = 600;

    @TempDir
    static Path folder;

    private static Served served;
    private static Browser browser;

    @BeforeAll
    static void start() throws IOException {
        Path camera = folder.resolve("camera.mjpeg");
        try (OutputStream frames = Files.newOutputStream(camera)) {
            // Chromium shows 30 a second, in a loop, so each position stays for three seconds.
            for (Position position : Drawn.OPENING.positions()) {
                byte[] jpeg = Drawn.bytes(position.placement(), "jpeg");
                for (int frame = 0; frame < 90; frame++) {
                    frames.write(jpeg);
                }
            }
        }
        served = new Served(ChessVisionCommand.parts()
                .classifier((image, corners) -> corners.points().get(0).x() > 150
                        ? Drawn.tornAtG5()
                        : image.width() == SIDEWAYS
                                ? eitherWayRound()
                                : SHIPPED.classifier().classify(image, corners)));
        browser = new Browser(camera, folder);
    }

    /** A board that is the same after half a turn, but for its colours, and with a doubtful square. */
    private static BoardEvidence eitherWayRound() {
        float[] torn = new float[64 * Placement.LABELS];
        for (String seen : List.of("8/8/8/k6K/8/3B4/8/8", "8/8/8/k6K/8/3N4/8/8")) {
            IntStream.range(0, 64)
                    .forEach(cell ->
                            torn[cell * Placement.LABELS + Placement.parse(seen).label(cell)] += 0.5f);
        }
        return BoardEvidence.of(torn).withTurnScores(new float[] {0, -100, 3, -100});
    }

    @AfterAll
    static void stop() {
        browser.close();
        served.close();
        SHIPPED.close();
    }

    @BeforeEach
    void open() {
        browser.open(served.url(), 1280, 900);
    }

    @AfterEach
    void noScriptFailed() {
        assertThat(browser.driver.manage().logs().get("browser").getAll())
                .map(LogEntry::getMessage)
                .allMatch(message -> message.contains("status of 4"));
    }

    private static void choose(byte[] picture) throws IOException {
        browser.one("#file")
                .sendKeys(Files.write(Files.createTempFile(folder, null, ".png"), picture)
                        .toString());
    }

    private static void readOpera() throws Exception {
        choose(Drawn.bytes(OPERA, "png"));
        browser.await("#fen", OPERA_FEN);
    }

    @Test
    void aPictureIsReadCorrectedAndExplained() throws Exception {
        browser.screenshot("empty");
        readOpera();
        assertThat(browser.all("#picture .cell")).hasSize(64);
        assertThat(browser.all("#picture .badge")).hasSize(Placement.NONE.differences(OPERA));

        Browser.awaitText(() -> browser.one("legend").getText(), "To move (assumed)");
        browser.one("#board [data-square=d8]").click();
        browser.one("#palette [title='white rook']").click();
        browser.await("#report", "Check: ");
        browser.await("#fen", "3Rkb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 b k -");
        browser.await("#report", "Black is mated");

        browser.one("[name=castling][value=k]").click();
        browser.one("[name=turn][value=w]").click();
        browser.await("#fen", " w - - ");
        browser.await("#report", "Illegal");
        assertThat(browser.one("legend").getText()).isEqualTo("To move");
        assertThat(browser.one("#analyse").isEnabled()).isFalse();
        assertThat(browser.one("#lichess").getDomProperty("href")).endsWith("2KR4_w_-_-_0_1");
        browser.screenshot("illegal");
    }

    @Test
    void flippingTurnsThePositionAndTheFenIsCopied() throws Exception {
        readOpera();
        browser.one("#flip").click();
        browser.await("#fen", OPERA.turned(2) + " w - -");

        browser.one("#copy").click();

        browser.driver.setPermission("clipboard-read", "granted");
        Browser.awaitText(
                () -> (String) browser.driver.executeScript("return navigator.clipboard.readText()"),
                OPERA.turned(2) + " w - - 0 1");
    }

    @Test
    void stockfishsMoveIsAnArrowOnBothBoards() throws Exception {
        assumeTrue(UciEngine.find().isPresent(), "Stockfish is not installed");
        readOpera();

        browser.one("#analyse").click();

        browser.await("#engine", "Qb8+");
        assertThat(browser.all("#picture .arrow, #board .arrow")).hasSize(2);
        browser.screenshot("analysed");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new ClipboardEvent('paste', {clipboardData: data})",
                "new DragEvent('drop', {dataTransfer: data})"
            })
    void aPictureIsPastedOrDroppedEvenInAFormatThatTheBrowserLacks(String event) throws Exception {
        browser.driver.executeScript(
                "const data = new DataTransfer();"
                        + "data.items.add(new File([Uint8Array.from(atob(arguments[0]), c => c.charCodeAt(0))], 'IMG.HEIC'));"
                        + "dispatchEvent(" + event + ")",
                Base64.getEncoder().encodeToString(Drawn.resource("sample.heic")));

        browser.await("#fen", OPERA_FEN);
    }

    @Test
    void draggingACornerReadsAgainAndMarksTheDoubtfulSquares() throws Exception {
        readOpera();
        WebElement corner = browser.all(".handle").get(0);

        new Actions(browser.driver).dragAndDropBy(corner, 70, 60).perform();
        browser.await("#status", "Please check g5.");
        assertThat(browser.all("#board .doubtful")).isNotEmpty().hasSameSizeAs(browser.all("#picture .doubtful"));
        browser.screenshot("doubtful");

        new Actions(browser.driver).dragAndDropBy(corner, -70, -60).perform();
        browser.await("#status", "sure of all 64 squares");
        browser.await("#fen", OPERA_FEN);
    }

    @Test
    void badPicturesAreAnsweredInWords() throws Exception {
        choose(Arrays.copyOf(Drawn.bytes(OPERA, "png"), 3000));
        browser.await("#status", "The PNG file is truncated.");

        choose(Drawn.bytes(null, "png"));
        browser.await("#status", "No board found");
    }

    @Test
    void thePageFitsAPhoneAndWorksByKeyboard() throws Exception {
        browser.open(served.url(), 375, 1100);
        readOpera();
        assertThat(browser.driver.executeScript("return document.documentElement.scrollWidth"))
                .isEqualTo(375L);

        for (int tab = 0; tab < 20 && browser.all("#board :focus").isEmpty(); tab++) {
            new Actions(browser.driver).sendKeys(Keys.TAB).perform();
        }
        new Actions(browser.driver)
                .sendKeys(Keys.DELETE, Keys.ARROW_LEFT, Keys.ARROW_UP, "N")
                .perform();

        browser.await(
                "#fen",
                OPERA.with(Square.E4, null).with(Square.D5, Piece.WHITE_KNIGHT).toString());
        browser.screenshot("phone");
    }

    @Test
    void aVideoFileBecomesAPgnToSave() throws Exception {
        browser.one("#game-tab").click();
        browser.one("#video-file")
                .sendKeys(Drawn.video(folder.resolve("game.mp4")).toString());

        browser.await("#game-status", "Finished");
        browser.screenshot("game");
        browser.one("#save-pgn").click();

        Browser.awaitText(() -> Arrays.asList(folder.toFile().list()).toString().replace("game.pgn.", ""), "game.pgn");
        assertThat(Pgn.read(Files.readString(folder.resolve("game.pgn"))))
                .extracting(Game::moves)
                .containsExactly(Drawn.OPENING.moves());
    }

    @Test
    void theCameraIsFollowedUntilItIsStopped() throws Exception {
        browser.one("#game-tab").click();
        browser.one("#camera").click();

        browser.await("#pgn", "Nf3");
        browser.one("#stop").click();

        browser.await("#game-status", "Finished");
    }

    @Test
    void aDoubtfulOrientationIsToldBesideDoubtfulSquaresUntilTheBoardIsFlipped() throws Exception {
        choose(BufferedImages.encode(Drawn.screen(OPERA).getSubimage(0, 0, SIDEWAYS, 480), "png"));
        browser.await("#status", ". The orientation is doubtful");
        assertThat(browser.one("#status").getText()).startsWith("Please check ");

        browser.one("#flip").click();
        assertThat(browser.one("#status").getText()).doesNotContain("orientation");
    }
}
