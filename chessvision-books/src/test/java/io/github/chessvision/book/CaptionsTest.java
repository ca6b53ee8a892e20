package io.github.chessvision.book;

import static io.github.chessvision.book.Paper.BOARD;
import static io.github.chessvision.book.Paper.ITALIAN;
import static io.github.chessvision.book.Paper.OPERA;
import static io.github.chessvision.book.Paper.PIANO;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CaptionsTest {
    private static final Placement ENDING = Placement.parse("7k/8/5K2/8/8/8/8/R7");

    /** The side to move, in capitals if it was seen. */
    private static String turn(StudyEntry entry) {
        Position position = entry.board().position();
        String side = position.turn().name().substring(0, 1);
        return position.turnBasis() == Basis.SEEN ? side : side.equals("W") ? "w" : "b";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Black to move",
                "BLACK TO PLAY AND WIN",
                "Black’s move",
                "Schwarz am Zug",
                "Trait aux Noirs",
                "Juegan las negras",
                "Il Nero muove",
                "Zwart aan zet",
                "Black moves.",
                "Ход чёрных",
                "Jogam as pretas",
                "Ruch czarnych",
                "▼",
                "■",
                "(B)",
                "18...?",
                "Position after 4.c3",
                "White 4. c3",
                "4. c3 ...",
                "After 4 c3",
                "Black|to move",
                "h#3"
            })
    void aCaptionAboveOrBelowGivesTheTurn(String caption) {
        assertThat(turn(new Paper().board(PIANO).text(caption).first())).isEqualTo("B");
        assertThat(turn(new Paper().text(caption).board(PIANO).first())).isEqualTo("B");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Black resigned",
                "Mate in 2",
                "■ Anderssen",
                "With White to move he wins, with Black to move not"
            })
    void aTurnThatNothingShowsStaysAssumed(String caption) {
        assertThat(turn(new Paper().board(PIANO).text(caption).first())).isEqualTo("w");
    }

    @Test
    void aHeadingGivesTheTurnOfTheBoardsThatHaveNoneOfTheirOwn() {
        List<StudyEntry> entries = new Paper()
                .at(60, 20)
                .text("Black to move", 16)
                .at(50, 50)
                .board(OPERA)
                .at(250, 50)
                .board(ITALIAN)
                .text("White to move")
                .at(50, 300)
                .board(ENDING)
                .entries();

        assertThat(entries).extracting(CaptionsTest::turn).containsExactly("B", "W", "B");
    }

    @Test
    void aCaptionNearerToTheNextBoardIsStillItsOwn() {
        List<StudyEntry> entries = new Paper()
                .at(50, 50)
                .board(OPERA)
                .at(50, 200)
                .text("Black to move")
                .at(50, 215)
                .board(ENDING)
                .at(50, 365)
                .text("White to move")
                .entries();

        assertThat(entries).extracting(CaptionsTest::turn).containsExactly("B", "W");
    }

    @Test
    void aSignBetweenTwoBoardsFollowsItsOwn() {
        List<StudyEntry> entries = new Paper()
                .board(OPERA)
                .at(56 + BOARD, 50)
                .text("▼")
                .at(66 + BOARD, 50)
                .board(ENDING)
                .at(72 + 2 * BOARD, 165)
                .text("△")
                .entries();

        assertThat(entries).extracting(CaptionsTest::turn).containsExactly("B", "W");
    }

    @Test
    void aDiagramOneMoveAwayGivesTheTurnOfBoth() {
        assertThat(new Paper().board(ITALIAN).newPage().board(PIANO).entries())
                .extracting(CaptionsTest::turn)
                .containsExactly("W", "B");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "12; 12",
                "12.; 12",
                "(12); 12",
                "Diagram 3.4; 3.4",
                "No. 7a; 7a",
                "N. 5; 5",
                "№ 120; 120",
                "Aufgabe 9: Matt in 2; 9",
                "#15; 15",
                "12. Tal – Botvinnik; 12",
                "5 Black to move; 5",
                "12 ■; 12",
                "Exercise 1-12; 1-12",
                "Puzzle #4; 4",
                "Problem 12 (hard); 12",
                "2 Forks with a rook;",
                "3.1 The pin;",
                "1. e4;",
                "#2;",
                "1-0;",
                "18...?;",
                "1960;"
            })
    void aDiagramsNumberIsToldFromOthers(String caption, String number) {
        assertThat(new Paper().text(caption).board(OPERA).first().caption().number())
                .isEqualTo(Optional.ofNullable(number));
    }

    @Test
    void aPagesNumberIsNotADiagrams() {
        assertThat(new Paper()
                        .board(OPERA)
                        .at(110, 205)
                        .text("34")
                        .first()
                        .caption()
                        .number())
                .isEmpty();
    }

    @Test
    void theLabelsGoIntoTheTags() {
        StudyEntry entry = new Paper()
                .text("Diagram 12|Morphy – Duke Karl, Paris 1858")
                .board(OPERA)
                .text("Mate in 2")
                .first();

        assertThat(entry.game("book").tags())
                .containsEntry("White", "Morphy")
                .containsEntry("Black", "Duke Karl")
                .containsEntry("Event", "Paris 1858")
                .containsEntry("Number", "12")
                .containsEntry("Task", "Mate in 2")
                .containsEntry("Caption", "Morphy – Duke Karl, Paris 1858 Mate in 2")
                .containsEntry("ChapterName", "Diagram 12: Morphy - Duke Karl: Mate in 2");
    }

    private static List<Placement> order(Paper paper) {
        return paper.study().boards().stream().map(board -> board.placement()).toList();
    }

    @Test
    void printedNumbersGiveTheOrder() {
        Paper paper = new Paper()
                .at(50, 50)
                .text("1")
                .board(OPERA)
                .at(300, 50)
                .text("3")
                .board(ITALIAN)
                .at(50, 300)
                .text("2")
                .board(ENDING)
                .at(300, 300)
                .text("4")
                .board(PIANO);

        assertThat(order(paper)).containsExactly(OPERA, ENDING, ITALIAN, PIANO);
    }

    @Test
    void numbersThatTheTextLayerLostFollowFromTheOthers() {
        List<StudyEntry> entries = new Paper()
                .at(50, 62)
                .board(OPERA)
                .at(300, 50)
                .text("23")
                .board(ITALIAN)
                .at(50, 300)
                .text("22")
                .board(ENDING)
                .at(300, 312)
                .board(PIANO)
                .entries();

        assertThat(entries)
                .extracting(entry -> entry.board().placement())
                .containsExactly(OPERA, ENDING, ITALIAN, PIANO);
        assertThat(entries)
                .extracting(entry -> entry.caption().number().orElseThrow())
                .containsExactly("21", "22", "23", "24");
    }

    @Test
    void columnsAreReadDownAndAGridAcross() {
        String prose = "these words fill the column from edge to edge|".repeat(9);
        Paper columns = new Paper()
                .text(prose)
                .board(OPERA)
                .text(prose)
                .board(ENDING)
                .at(300, 50)
                .board(ITALIAN)
                .text(prose);
        Paper scan = new Paper()
                .at(50, 150)
                .board(OPERA)
                .at(50, 400)
                .board(ENDING)
                .at(300, 50)
                .board(ITALIAN);
        Paper grid = new Paper()
                .text("A running head|of two rows")
                .at(50, 100)
                .board(OPERA)
                .text("easy")
                .at(300, 100)
                .board(ENDING)
                .text("easy")
                .at(50, 300)
                .board(ITALIAN)
                .text("hard")
                .at(300, 300)
                .board(PIANO)
                .text("hard")
                .at(400, 800)
                .text("Page 1");

        assertThat(order(columns)).containsExactly(OPERA, ENDING, ITALIAN);
        assertThat(order(scan)).containsExactly(OPERA, ENDING, ITALIAN);
        assertThat(order(grid)).containsExactly(OPERA, ENDING, ITALIAN, PIANO);
    }

    @Test
    void aFontsRowsAndCoordinatesAreNotText() {
        Paper paper = new Paper().at(50, 50).board(ITALIAN);
        for (int row = 0; row < 8; row++) {
            paper.at(42, 52 + 16 * row)
                    .text(8 - row + " ~4.a3 Z0Z0Z0Z0Z0Z0Z0Z0~")
                    .at(56 + 16 * row, 178)
                    .text(String.valueOf((char) ('a' + row)));
        }

        StudyEntry entry = paper.at(50, 194).text("4.c3").first();

        assertThat(Paper.moves(entry)).isEqualTo("c2c3");
        assertThat(entry.caption().number()).isEmpty();
    }
}
