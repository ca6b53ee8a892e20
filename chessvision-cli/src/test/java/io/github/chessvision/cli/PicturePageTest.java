package io.github.chessvision.cli;

import static io.github.chessvision.cli.Drawn.OPERA;
import static io.github.chessvision.cli.Drawn.OPERA_FEN;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.analysis.UciEngine;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import java.awt.image.BufferedImage;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;

/** Reading a picture on the page, and keeping the user's work on it. */
class PicturePageTest extends PageScenario {
    private static final Placement CORRECTED = OPERA.with(Square.H3, Piece.WHITE_PAWN);

    static BufferedImage twoBoards() {
        BufferedImage page = new BufferedImage(1280, 480, BufferedImage.TYPE_INT_RGB);
        page.getGraphics().drawImage(Drawn.screen(OPERA), 0, 0, null);
        page.getGraphics().drawImage(Drawn.screen(Placement.START), 640, 0, null);
        return page;
    }

    private String cornerPlace() {
        return browser.one(".handle").getDomAttribute("style");
    }

    @Test
    void aPictureIsReadCorrectedAndExplained() throws Exception {
        look("empty");
        readOpera();
        assertThat(browser.all("#picture .cell")).hasSize(64);
        assertThat(browser.all("#picture .badge")).hasSize(Placement.NONE.differences(OPERA));
        assertThat(browser.one("legend").getText()).isEqualTo("To move (assumed)");

        put("d8", "white rook");
        browser.await("#fen", "3Rkb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 b k -");
        browser.await("#report", "Black is mated");

        browser.click("[name=castling][value=k]");
        browser.click("[name=turn][value=white]");
        browser.await("#fen", " w - - ");
        browser.await("#report", "Illegal");
        assertThat(browser.one("legend").getText()).isEqualTo("To move");
        assertThat(browser.isEnabled("#analyse")).isFalse();
        assertThat(browser.one("#lichess").getDomProperty("href")).endsWith("2KR4_w_-_-_0_1");
        look("illegal");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new ClipboardEvent('paste', {clipboardData: data})",
                "new DragEvent('drop', {dataTransfer: data})"
            })
    void aPictureIsPastedOrDroppedEvenInAFormatThatTheBrowserLacks(String event) throws Exception {
        browser.script(
                "const data = new DataTransfer();"
                        + "data.items.add(new File([Uint8Array.from(atob(arguments[0]), c => c.charCodeAt(0))], 'IMG.HEIC'));"
                        + "dispatchEvent(" + event + ")",
                Base64.getEncoder().encodeToString(Drawn.resource("sample.heic")));

        browser.await("#fen", OPERA_FEN);
    }

    @Test
    void badPicturesAreAnsweredInWords() throws Exception {
        give("#file", "cut.png", Arrays.copyOf(Drawn.bytes(OPERA, "png"), 3000));
        assertThat(toneOf("#status", "The PNG file is truncated.")).isEqualTo("bad");

        open(Drawn.screen(null));
        assertThat(toneOf("#status", "No board found")).isEqualTo("doubt");
        look("no-board");

        eyes.see(Drawn.tornAtG5());
        dragCorner(1, 10, 10);
        browser.await("#status", "Please check g5.");
    }

    @ParameterizedTest
    @EnumSource
    void movingACornerReadsAgainButKeepsTheChangesAndCanBeUndone(Device device) throws Exception {
        use(device);
        readOpera();
        put("h3", "white pawn");
        browser.click("[name=turn][value=black]");
        browser.await("#fen", CORRECTED + " b k");
        String place = cornerPlace();

        eyes.see(Drawn.tornAtG5());
        dragCorner(0, 2, 0);
        browser.await("#status", "Please check g5.");
        assertThat(browser.all("#board .doubtful")).hasSize(1).hasSameSizeAs(browser.all("#picture .doubtful"));
        browser.await("#fen", "/1Q5P/PPP2PPP/2KR4 b k");
        assertThat(cornerPlace()).isNotEqualTo(place);

        browser.click("#undo");
        browser.await("#status", "you have set 1 square");
        assertThat(cornerPlace()).isEqualTo(place);
        browser.click("#undo");
        browser.await("#fen", CORRECTED + " w k");
        new Actions(browser.driver)
                .keyDown(Keys.CONTROL)
                .sendKeys("z")
                .keyUp(Keys.CONTROL)
                .perform();
        browser.await("#fen", OPERA_FEN);
        assertThat(browser.isEnabled("#undo")).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void aReloadKeepsThePictureAndTheChanges(Device device) throws Exception {
        use(device);
        readOpera();
        put("h3", "white pawn");
        browser.await("#fen", CORRECTED.toString());

        served.restart();
        browser.reload();

        browser.await("#fen", CORRECTED + " w k");
        browser.until("document.querySelector('#picture image').href.baseVal.startsWith('data:image/jpeg')");
        eyes.see(Drawn.tornAtG5());
        browser.one(".handle").sendKeys(Keys.ARROW_RIGHT);
        browser.await("#status", "Please check g5.");
    }

    @Test
    void aCorrectedPictureIsKeptWhenAnotherIsOpenedUntilItIsRemoved() throws Exception {
        readOpera();
        put("h3", "white pawn");
        give("#file", "start.png", Drawn.bytes(Placement.START, "png"));
        browser.await("#fen", Position.START.fen());

        browser.click("#pictures option:nth-child(2)");
        browser.await("#fen", CORRECTED.toString());
        assertThat(browser.text("#pictures")).doesNotContain("start.png");

        browser.click("#remove-picture");
        browser.driver.switchTo().alert().accept();
        browser.await("#fen", Position.START.fen());
        browser.reload();
        assertThat(browser.text("#pictures")).doesNotContain("picture.png");
    }

    @Test
    void twoTabsOfTheBrowserDoNotOverwriteEachOthersChanges() throws Exception {
        readOpera();
        String first = browser.driver.getWindowHandle();
        String second = browser.driver.switchTo().newWindow(WindowType.TAB).getWindowHandle();
        browser.driver.get(served.url().toString());
        browser.await("#fen", OPERA_FEN);
        put("h3", "white pawn");
        browser.await("#fen", CORRECTED.toString());
        browser.driver.switchTo().window(second).close();

        browser.driver.switchTo().window(first);
        put("a3", "white pawn");

        browser.await("#fen", CORRECTED.with(Square.A3, Piece.WHITE_PAWN).toString());
    }

    @ParameterizedTest
    @EnumSource
    void flippingTwiceGivesTheSameFen(Device device) throws Exception {
        use(device);
        readOpera();
        browser.click("[name=castling][value=k]");
        browser.await("#fen", OPERA + " w - -");

        browser.click("#flip");
        browser.await("#fen", OPERA.turned(2) + " w - -");
        browser.click("#flip");

        browser.await("#fen", OPERA + " w - - 0 1");
    }

    @ParameterizedTest
    @EnumSource
    void aSlowReadDoesNotUndoTheChoiceOfAnotherBoard(Device device) throws Exception {
        use(device);
        open(twoBoards());
        browser.await("#fen", OPERA_FEN);
        eyes.see(Drawn.tornAtG5());
        eyes.hold(image -> true);
        dragCorner(0, 3, 3);
        eyes.awaitHeld();

        browser.click("#boards :nth-child(2)");
        eyes.release();

        browser.await("#boards", "Board 1 ?");
        browser.await("#fen", Position.START.fen());
        assertThat(browser.text("#boards [aria-pressed=true]")).isEqualTo("Board 2");
    }

    @Test
    void aFlipAndItsCorrectionsOutlastANewReading() throws Exception {
        readOpera();
        put("h3", "white pawn");
        browser.click("#flip");

        eyes.see(Drawn.tornAtG5());
        dragCorner(3, 2, 0);

        browser.await("#status", "Please check b4.");
        put("b4", "white bishop");
        browser.await("#fen", CORRECTED.turned(2).toString());
    }

    @Test
    void aSlowReadDoesNotUndoALaterDrag() throws Exception {
        readOpera();
        eyes.see(BoardEvidence.of(Placement.START, 0.9999));
        eyes.hold(image -> true);
        dragCorner(0, 10, 0);
        eyes.awaitHeld();

        eyes.see(Drawn.tornAtG5());
        Runnable drop = browser.grab(".handle", -8, 5);
        String place = cornerPlace();
        eyes.release();
        browser.await("#fen", Position.START.fen());
        assertThat(cornerPlace()).isEqualTo(place);
        drop.run();

        browser.await("#status", "Please check g5.");
        assertThat(cornerPlace()).isEqualTo(place);
    }

    @Test
    void aSlowPictureDoesNotReplaceALaterOne() throws Exception {
        eyes.hold(image -> image.width() == 1280);
        open(twoBoards());
        eyes.awaitHeld();
        give("#file", "later.png", Drawn.bytes(CORRECTED, "png"));
        browser.await("#fen", CORRECTED.toString());

        eyes.release();
        put("a3", "white pawn");

        browser.await("#fen", CORRECTED.with(Square.A3, Piece.WHITE_PAWN).toString());
        assertThat(browser.text("#pictures")).doesNotContain("picture.png");
    }

    @Test
    void aServerThatIsAwayIsNamedAndTheChangesWaitForIt() throws Exception {
        readOpera();
        served.stop();
        put("h3", "white pawn");

        browser.await("#report", "ChessVision does not answer");
        assertThat(browser.text("#fen")).isEmpty();
        assertThat(browser.isEnabled("#copy")).isFalse();
        served.start();
        browser.await("#fen", CORRECTED.toString());
    }

    @Test
    void aServerBeyondLoopbackServesThePageOnlyUnderItsToken() throws Exception {
        try (Served open = new Served(
                ChessVisionCommand.parts().locator(eyes).classifier(eyes),
                Duration.ofMinutes(1),
                new InetSocketAddress(0),
                UciEngine::start)) {
            browser.driver.get(open.url().resolve("/").toString());
            browser.await("body", "open the whole address");

            browser.open(open.url());
            readOpera();
        }
    }
}
