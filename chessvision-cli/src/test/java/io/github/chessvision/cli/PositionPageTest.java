package io.github.chessvision.cli;

import static io.github.chessvision.cli.Drawn.OPERA;
import static io.github.chessvision.cli.Drawn.OPERA_FEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.chessvision.analysis.UciEngine;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Square;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the page says of a position is true of the one in view. */
class PositionPageTest extends PageScenario {
    @Test
    void aDoubtfulOrientationIsToldBesideDoubtfulSquaresAndOutlastsEdits() throws Exception {
        eyes.see(StagedEyes.torn(Placement.parse("8/8/8/k6K/8/3B4/8/8"), Placement.parse("8/8/8/k6K/8/3N4/8/8"))
                .withTurnScores(new float[] {0, -100, 3, -100}));
        open(Drawn.screen(OPERA));
        browser.await("#status", ". The orientation is doubtful");
        assertThat(browser.text("#status")).startsWith("Please check ");

        browser.click("#palette [title='white bishop']");
        browser.click("[name=turn][value=black]");
        browser.await("#fen", " b ");
        assertThat(toneOf("#status", "which side is White's")).isEqualTo("doubt");

        browser.click("#flip");
        assertThat(browser.text("#status")).doesNotContain("orientation");
    }

    @ParameterizedTest
    @EnumSource
    void anUnsureReadingIsNotGreenUntilTheUserHasCheckedAllOfIt(Device device) throws Exception {
        use(device);
        eyes.see(Drawn.tornAtG5());
        open(Drawn.screen(OPERA));
        assertThat(toneOf("#status", "Please check g5.")).isEqualTo("doubt");
        look("doubtful");

        put("g5", "white bishop");
        assertThat(toneOf("#status", "please compare the others with the picture"))
                .isEqualTo("doubt");

        browser.click("#confirm");
        assertThat(toneOf("#status", "Checked by you.")).isEqualTo("good");
    }

    @Test
    void aTypedFenDoesNotKeepThePicturesConfidence() throws Exception {
        readOpera();
        browser.await("#status", "sure of all 64 squares");

        typeInto("#fen", "4k3/8/8/8/8/8/8/4K2R b");

        browser.await("#fen", "4k3/8/8/8/8/8/8/4K2R b K - 0 1");
        assertThat(toneOf("#status", "was typed")).isEmpty();
        assertThat(browser.text("#status")).doesNotContain("sure");
        browser.click("#undo");
        browser.await("#fen", OPERA_FEN);
    }

    @Test
    void anInvalidFenHasNoBestMoveNoLinksAndIsNotCopied() throws Exception {
        assumeTrue(UciEngine.find().isPresent(), "Stockfish is not installed");
        readOpera();
        browser.click("#copy");
        browser.click("#analyse");
        browser.await("#engine", "Qb8+");
        assertThat(browser.all("#picture .arrow, #board .arrow")).hasSize(2);
        look("analysed");

        typeInto("#fen", "8/8/8");

        browser.await("#report", "has 8 ranks");
        assertThat(browser.text("#engine")).isEmpty();
        assertThat(browser.all(".arrow, #verdict [href]")).isEmpty();
        browser.one("#copy").click();
        assertThat(clipboard()).isEqualTo(OPERA_FEN);
        assertThat(browser.text("#fen")).isEqualTo("8/8/8");
        look("invalid-fen");
    }

    @Test
    void aTurnFromACheckIsAssumedAgainOnceTheCheckingPieceIsCorrected() throws Exception {
        Placement check = OPERA.with(Square.B3, null).with(Square.B8, Piece.WHITE_QUEEN);
        open(Drawn.screen(check));
        browser.await("#fen", check + " b ");
        assertThat(browser.one("legend").getText()).isEqualTo("To move");

        put("b8", "white knight");

        browser.await("#fen", check.with(Square.B8, Piece.WHITE_KNIGHT) + " w ");
        assertThat(browser.one("legend").getText()).isEqualTo("To move (assumed)");
    }

    @Test
    void flipWithNoPictureTurnsOnlyTheView() {
        browser.click("#flip");

        assertThat(browser.one("#board .square").getDomAttribute("data-square")).isEqualTo("h1");
        browser.click("#copy");
        Browser.awaitText(this::clipboard, Position.START.fen());
    }

    @Test
    void chess960CastlingOutlastsAnEditAndGoesWithItsRook() {
        typeInto("#fen", "1rk3r1/8/8/8/8/8/8/1RK3R1 w KQkq - 0 9");
        browser.await("#report", "legal in Chess960");

        put("a2", "white pawn");
        browser.await("#fen", "1rk3r1/8/8/8/8/8/P7/1RK3R1 w KQkq - 0 9");
        browser.click("[name=castling][value=q]");
        put("g1", "empty");

        browser.await("#fen", "1rk3r1/8/8/8/8/8/P7/1RK5 w Qk - 0 9");
        assertThat(browser.one("[name=castling][value=K]").isEnabled()).isFalse();
        assertThat(browser.text("#report")).contains("legal in Chess960");
    }

    @Test
    void aMissingEngineIsNamedWithItsRemedy() throws Exception {
        InetSocketAddress address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        try (Served lacking = new Served(
                ChessVisionCommand.parts(),
                Duration.ofMinutes(1),
                address,
                () -> UciEngine.start(folder.resolve("engine")))) {
            browser.open(lacking.url());
            browser.click("#analyse");

            assertThat(toneOf("#engine", "install Stockfish")).isEqualTo("bad");
            assertThat(browser.text("#engine")).contains("no such program").doesNotContain("error=");
        }
    }
}
