package io.github.chessvision.cli;

import static io.github.chessvision.cli.Drawn.OPERA;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.rules.Pgn;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Reading and correcting a book on the page. */
class BookPageTest extends PageScenario {
    private static final Placement ENDING = Placement.parse("6k1/5ppp/8/8/8/8/5PPP/3R2K1");

    /** No diagram but the opera game's has a bishop or a knight, by whose glyphs the book would settle its doubt. */
    private static final Placement PAWNS = Placement.parse("6k1/pp3ppp/8/8/8/8/PP3PPP/6K1");

    /** The opera game's diagram is doubtful at g5. */
    @BeforeEach
    void doubtTheOpera() {
        eyes.see((image, corners) -> {
            BoardEvidence seen = eyes.asShipped(image, corners);
            return seen.likeliest().equals(OPERA) ? Drawn.tornAtG5() : seen;
        });
    }

    /** The third page is known by its width. */
    private void openAndHoldAtPage3() throws Exception {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (PDDocument pdf = Loader.loadPDF(Drawn.pdf(PAWNS, ENDING, OPERA, PAWNS))) {
            pdf.getPage(2).setMediaBox(new PDRectangle(900, 792));
            pdf.save(file);
        }
        eyes.hold(image -> image.width() > image.height());
        give("#file", "Tactics.pdf", file.toByteArray());
        browser.await("#book-status", "Reading page 3 of 4: 2 diagrams.");
    }

    private List<Game> savedGames() throws IOException {
        return Pgn.read(saved("#save-book", "Tactics.pgn"));
    }

    @ParameterizedTest
    @EnumSource
    void diagramsAppearBesideTheirPagesAsTheyAreReadAndCorrectionsAreSaved(Device device) throws Exception {
        use(device);
        openAndHoldAtPage3();
        assertThat(browser.one("#progress").getDomProperty("value")).isEqualTo("0.5");
        browser.click("#boards :nth-child(2)");
        browser.await("#fen", ENDING.toString());
        browser.until("document.querySelector('#picture:not([hidden]) image[width=\"612\"]')");
        put("h3", "white pawn");
        look("book-reading");

        eyes.release();
        assertThat(toneOf("#book-status", "Read 4 pages: 4 diagrams, 1 to check."))
                .isEqualTo("doubt");
        browser.click("#next-doubtful");
        browser.await("#status", "Please check g5.");
        browser.until("document.querySelector('#picture:not([hidden]) image[width=\"900\"]')");
        look("book");
        put("g5", "black pawn");
        browser.click("[name=turn][value=black]");
        assertThat(savedGames().get(2).tags()).containsKey("Reading");
        browser.click("#confirm");
        assertThat(toneOf("#book-status", "4 diagrams.")).isEqualTo("good");

        List<Game> games = savedGames();
        assertThat(games)
                .extracting(game -> game.start().placement())
                .containsExactly(
                        PAWNS,
                        ENDING.with(Square.H3, Piece.WHITE_PAWN),
                        OPERA.with(Square.G5, Piece.BLACK_PAWN),
                        PAWNS);
        assertThat(games.get(2).start().turn()).isEqualTo(Side.BLACK);
        assertThat(games.get(2).tags()).containsEntry("Page", "3").doesNotContainKeys("Reading", "Turn");
    }

    @Test
    void aBookAndItsCorrectionsOutlastAReloadAndARestart() throws Exception {
        give("#file", "Tactics.pdf", Drawn.pdf(ENDING, OPERA));
        browser.await("#book-status", "Read 2 pages");
        put("h3", "white pawn");
        browser.await("#fen", ENDING.with(Square.H3, Piece.WHITE_PAWN).toString());

        served.restart();
        browser.reload();

        browser.until("document.querySelector('#picture:not([hidden])')");
        assertThat(savedGames().get(0).start().placement()).isEqualTo(ENDING.with(Square.H3, Piece.WHITE_PAWN));
    }

    @Test
    void aStoppedBookIsSavedAsFarAsItWasReadAndCanBeReadOn() throws Exception {
        openAndHoldAtPage3();

        browser.click("#stop-book");
        assertThat(toneOf("#book-status", "Stopped after page 2")).isEqualTo("doubt");
        assertThat(savedGames()).hasSize(2);

        eyes.release();
        browser.click("#resume-book");
        browser.await("#book-status", "Read 4 pages");
    }

    @Test
    void aBookIsKnownByItsContentAndADamagedOneIsNamed() throws Exception {
        give("#file", "cut.pdf", Arrays.copyOf(Drawn.pdf(OPERA), 2000));
        assertThat(toneOf("#status", "The PDF is damaged")).isEqualTo("bad");

        give("#file", "download", Drawn.pdf(ENDING));
        browser.await("#book-status", "Read 1 page: 1 diagram");
    }
}
