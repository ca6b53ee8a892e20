package io.github.chessvision.cli;

import static io.github.chessvision.cli.Drawn.OPERA;
import static io.github.chessvision.cli.Drawn.OPERA_FEN;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Square;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** The page by touch, by keyboard, and in small windows. */
class LayoutPageTest extends PageScenario {
    private static final String CORNER = ".handle";

    private boolean liesWithin(String inner, String outer) {
        return (Boolean) browser.script(
                "const [a, b] = [...arguments].map(it => document.querySelector(it).getBoundingClientRect());"
                        + "return a.left >= b.left - 1 && a.top >= b.top - 1 && a.right <= b.right + 1 && a.bottom <= b.bottom + 1",
                inner,
                outer);
    }

    @Test
    void aPictureIsCorrectedByTouch() throws Exception {
        use(Device.PHONE);
        readOpera();
        int before = browser.one(CORNER).getLocation().y;

        eyes.see(Drawn.tornAtG5());
        browser.touch(CORNER, 10, 60);
        browser.await("#status", "Please check g5.");
        assertThat(browser.one(CORNER).getLocation().y - before).isBetween(58, 62);

        browser.click("#board [data-square=g5]");
        browser.click("#palette [title='black pawn']");
        browser.click("[name=turn][value=black]");
        browser.await("#fen", OPERA.with(Square.G5, Piece.BLACK_PAWN) + " b k");
        browser.click("#undo");
        browser.await("#fen", OPERA.with(Square.G5, Piece.BLACK_PAWN) + " w k");
    }

    @Test
    void aCornerStaysInReachAndOnItsOwnSideOfTheDiagonal() throws Exception {
        readOpera();

        dragCorner(2, 400, 150);
        assertThat(liesWithin(".handle:nth-of-type(3)", ".stage")).isTrue();
        browser.click("#undo");

        String place = browser.one(CORNER).getDomAttribute("style");
        dragCorner(0, 230, 230);
        assertThat(browser.one(CORNER).getDomAttribute("style")).isEqualTo(place);
        assertThat(liesWithin("#picture g", "#picture")).isTrue();
    }

    @Test
    void everyDiagramIsMarkedAndIsChosenByAClickOrATouch() throws Exception {
        open(PicturePageTest.twoBoards());
        browser.await("#fen", OPERA_FEN);
        look("two-boards");

        browser.click("#picture .other");
        browser.await("#fen", Position.START.fen());

        use(Device.PHONE);
        browser.click("#picture .other");
        browser.await("#fen", OPERA_FEN);
    }

    @Test
    void theFenAndTheEnginesLineFitASmallLaptopAndTheFenFitsAPhone() throws Exception {
        String longFen = "r1b1k1nr/1p1p1p1p/p1n1p1p1/1q1b1N1P/P1B1P1Q1/1P1P1N2/2P2PP1/R1B1K2R b KQkq - 10 30";
        readOpera();
        typeInto("#fen", longFen);
        browser.click("#analyse");
        browser.until("!/^(Thinking…)?$/.test(document.querySelector('#engine').textContent)");

        assertThat(browser.script("return scrollY")).isEqualTo(0L);
        for (String part : List.of("#board", "#palette", "#status", "#fen", "#copy", "#engine", "#report")) {
            assertThat(browser.one(part).getRect().y + browser.one(part).getRect().height)
                    .as(part)
                    .isLessThanOrEqualTo(Device.DESKTOP.height);
        }
        use(Device.PHONE);
        assertThat(
                        browser.script(
                                "const fen = document.querySelector('#fen'); return [fen.value, fen.scrollWidth - fen.clientWidth, fen.scrollHeight - fen.clientHeight]"))
                .isEqualTo(List.of(longFen, 0L, 0L));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void copyingLeavesTheFocusOnItsButton(boolean hasClipboardApi) throws Exception {
        readOpera();
        clipboard();
        browser.script("window.board = navigator.clipboard; return board.writeText('')");
        if (!hasClipboardApi) {
            browser.script("Object.defineProperty(navigator, 'clipboard', {value: undefined})");
        }

        browser.one("#copy").sendKeys(Keys.SPACE);
        browser.await("#copy", "Copied");
        new Actions(browser.driver).sendKeys(Keys.SPACE).perform();

        assertThat(browser.all("#copy:focus")).hasSize(1);
        assertThat(browser.text("#fen")).isEqualTo(OPERA_FEN);
        assertThat(browser.script("return window.board.readText()")).isEqualTo(OPERA_FEN);
    }

    @Test
    void theBoardIsEditedByKeyboard() throws Exception {
        readOpera();

        for (int tab = 0; tab < 20 && browser.all("#board :focus").isEmpty(); tab++) {
            new Actions(browser.driver).sendKeys(Keys.TAB).perform();
        }
        new Actions(browser.driver)
                .sendKeys(Keys.DELETE, Keys.ARROW_LEFT, Keys.ARROW_UP, "N")
                .perform();

        browser.await(
                "#fen",
                OPERA.with(Square.E4, null).with(Square.D5, Piece.WHITE_KNIGHT).toString());
    }
}
