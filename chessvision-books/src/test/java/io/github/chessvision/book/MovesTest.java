package io.github.chessvision.book;

import static io.github.chessvision.book.Paper.ITALIAN;
import static io.github.chessvision.book.Paper.OPERA;
import static io.github.chessvision.book.Paper.PIANO;
import static io.github.chessvision.book.Paper.moves;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.rules.Pgn;
import io.github.chessvision.rules.internal.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MovesTest {
    private static final String MATE = "b3b8 d7b8 d1d8";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "16.Qb8+!! Nxb8 17.Rd8#",
                "16. Db8+ Sxb8 17. Td8 matt",
                "16 Db8+ C×b8 17 Td8#",
                "16.Db8+ Pxb8 17.Td8#",
                "16. Фb8+! К:b8 17. Лd8×",
                "16. Фb3—b8+ Кd7:b8 17. Лd1—d8x",
                "16.♕b8+ ♞xb8 17.♖d8#",
                "16.£b8+ ¤xb8 17.¦d8#",
                "16 ~Q~b8+ ~NX~b8 17 ~R~d8~m~",
                "16.~w~b8+ ~m~xb8 17.~t~d8#",
                "16.Qb3-b8+ Nd7xb8 17.Rd1-d8#",
                "16. Qb3 - b8+ Nd7 x b8 17. Rd1 - d8#",
                "16.Qb8+Nxb817.Rd8#",
                "16.Qb8+ - Nxb8 17.Rd8#",
                "16. Qb8+1 Nxb82 17. Rd8#",
                "16.|Qb8+ Nxb8 17|Rd8#",
                "16.Qb8+ Nxb8 16.Rd8#",
                "16\tQb8+\tNxb8|17\tRd8#",
                "16.Qb8+ (16.Qxe6+? fxe6 [16...Be7] 17.a3) 16...Nxb8 17.Rd8#",
                "White wins by 16.Qb8+, as the knight must take: 16. ... Nxb8 17.Rd8#.",
                "Not 16.Qxe6+ fxe6. *16.Qb8+* is the way, and 16...Ke7 is illegal. *16...Nxb8 17.Rd8#*",
                "*16.Qxe6+?* throws it away.|*16.Qb8+! Nxb8 17.Rd8#*",
                "Solution: Qb8+ Nxb8 Rd8#",
                "15...Nxd7 16.Qb8+ Nxb8 17.Rd8# 1-0",
            })
    void theMainLineIsReadHoweverItIsPrinted(String text) {
        StudyEntry entry = new Paper().board(OPERA).text(text).first();

        assertThat(moves(entry)).isEqualTo(MATE);
        assertThat(entry.board().position().turnBasis()).isEqualTo(Basis.SEEN);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "4.Re2 Rf8 5.Cc3 Fb4; e1e2 e8f8 b1c3 c5b4",
                "4.Re2 Rf8 5.Cc3 Ab4; e1e2 e8f8 b1c3 c5b4",
                "4.Кре2 Крf8 5.Кс3 Сb4; e1e2 e8f8 b1c3 c5b4",
                "4.0-0 Nf6 5.d4 ed 6.Re1; e1g1 g8f6 d2d4 e5d4 f1e1",
                "4.c3 Nf6 5.Qh8 d6; c2c3 g8f6",
                "4.0-0 d6 5.Rel; e1g1 d7d6 f1e1",
                "4.c3 Better is 4.O-O Nf6. If 4...d6 then 5.d4.|4...Nf6; c2c3 g8f6",
                "4.c3 Black has played 4...d6 and also 4...Nf6 here.; c2c3",
                "The square d4 is weak, and c3 would cover it.; ''",
                "4.Qa8 Nf6 is not legal, so 5.d3 may be chance.; ''",
                "4.Nxd4; ''"
            })
    void legalityChoosesAndTheLineStopsRatherThanGuess(String text, String moves) {
        assertThat(moves(new Paper().board(ITALIAN).text(text).first())).isEqualTo(moves);
    }

    @Test
    void theLineThatLeadsToTheNextDiagramIsTheMainOne() {
        List<StudyEntry> entries = new Paper()
                .board(ITALIAN)
                .text("Some play 4.O-O here, and some 4.c3, as in this game.")
                .newPage()
                .board(PIANO)
                .text("4...Nf6 5.d4")
                .entries();

        assertThat(entries).extracting(Paper::moves).containsExactly("c2c3 g8f6 d2d4", "g8f6 d2d4");
    }

    @Test
    void aGameFromTheStartGivesNumberCastlingAndPlayers() {
        Placement moved =
                Position.parse(ITALIAN + " w").after(Move.parse("a2a3")).placement();
        StudyEntry entry = new Paper()
                .text("Tal, M. – Botvinnik, M.|Moscow 1960|1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.Rg1 Nf6 5.Rh1 Ng8 6.a3")
                .text(
                        "The rook has been out and back.|Now we reach the position of the diagram, in which|both sides have lost time.")
                .at(50, 200)
                .board(moved)
                .text("6...d6")
                .first();

        assertThat(entry.board().fen()).isEqualTo(moved + " b Qkq - 0 6");
        assertThat(entry.caption().white()).contains("Tal, M.");
        assertThat(entry.caption().event()).contains("Moscow 1960");
        assertThat(Pgn.write(entry.game("book"))).contains("6... d6");
    }

    @Test
    void aDiagramMayFloatPastItsMoves() {
        StudyEntry entry = new Paper()
                .text("*3...Bc5 4.c3* (D) *4...Nf6 5.d4 exd4 6.cxd4*|The centre is White's.")
                .at(50, 100)
                .board(PIANO)
                .first();

        assertThat(moves(entry)).isEqualTo("g8f6 d2d4 e5d4 c3d4");
    }

    @Test
    void aLineRunsOnAcrossColumnsAndPages() {
        String prose = "these words fill the column from edge to edge|".repeat(9);
        StudyEntry entry = new Paper()
                .board(ITALIAN)
                .text("*4.c3*|" + prose + "*4...Nf6*")
                .at(300, 50)
                .text(prose + "*5.d4*")
                .at(280, 800)
                .text("7")
                .newPage()
                .text("*exd4 6.cxd4*")
                .first();

        assertThat(moves(entry)).isEqualTo("c2c3 g8f6 d2d4 e5d4 c3d4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Solutions|1. 4.c3 Nf6|2. 16.Qb8+ Nxb8 17.Rd8#",
                "Lösungen|1) 1.c3 Sf6|2) 1.Db8+ Sxb8 2.Td8#",
                "Answers|1. c3 Nf6|2. Qb8+ Nxb8 3. Rd8#",
                "Diagram 1|Anon – Anon|4.c3 Nf6|Diagram 2|Not 16.Qxe6+? but 16.Qb8+! Nxb8 17.Rd8#",
                "Solutions|No. 2: Qb8+ Nxb8 Rd8#. No. 1: c3 Nf6.",
                "Solutions|*1* 1 c3 Nf6|*2* 1 Qb8+ Nxb8 2 Rd8#"
            })
    void solutionsAreFoundUnderTheirNumbers(String solutions) {
        List<StudyEntry> entries = new Paper()
                .text("1")
                .board(ITALIAN)
                .at(300, 50)
                .text("2")
                .board(OPERA)
                .newPage()
                .text(solutions)
                .entries();

        assertThat(entries).extracting(Paper::moves).containsExactly("c2c3 g8f6", MATE);
    }

    @Test
    void eachChapterMayCountFromOne() {
        List<StudyEntry> entries = new Paper()
                .text("Exercise 1")
                .board(ITALIAN)
                .newPage()
                .text("Solutions|1) 1.a3")
                .newPage()
                .text("Exercise 1")
                .board(OPERA)
                .newPage()
                .text("Solutions|1) 1.a4")
                .entries();

        assertThat(entries).extracting(Paper::moves).containsExactly("a2a3", "a2a4");
    }

    @Test
    void blackBeginsAHelpmate() {
        StudyEntry entry = new Paper()
                .board(Placement.parse("7k/8/5K2/8/8/8/8/R7"))
                .text("h#2|1.Kg8 Kg6 2.Kh8 Ra8#")
                .first();

        assertThat(moves(entry)).isEqualTo("h8g8 f6g6 g8h8 a1a8");
        assertThat(entry.caption().task()).isEqualTo(Optional.of("h#2"));
        assertThat(entry.board().position().turn()).isEqualTo(Side.BLACK);
    }

    @Test
    void aFirstMoveEnPassantGivesItsSquare() {
        StudyEntry entry = new Paper()
                .board(Placement.parse("7k/8/8/3pP3/8/8/8/K7"))
                .text("1.exd6 e.p. Kg8 2.d7 Kf7 3.d8=Q")
                .first();

        assertThat(entry.board().fen()).endsWith(" w - d6 0 1");
        assertThat(moves(entry)).isEqualTo("e5d6 h8g8 d6d7 g8f7 d7d8q");
    }

    @Test
    void anOpeningTableIsReadAlongItsFirstLine() {
        StudyEntry entry = new Paper()
                .board(PIANO)
                .text("|\t4\t5\t6|1\t...\td4\tcxd4|\tNf6\texd4\tBb4+|2\t...\td4\tO-O|\tQe7\tBb6\td6")
                .first();

        assertThat(moves(entry)).isEqualTo("g8f6 d2d4 e5d4 c3d4 c5b4");
    }

    @Property(tries = 40, seed = "1")
    void anyGameIsReadBackFromItsNotation(@ForAll long seed) {
        Random random = new Random(seed);
        List<Move> moves = new ArrayList<>();
        Position start = Position.of(ITALIAN);
        for (Position position = start;
                moves.size() < 80 && !Rules.legalMoves(position).isEmpty(); ) {
            List<Move> legal = Rules.legalMoves(position);
            moves.add(legal.get(random.nextInt(legal.size())));
            position = position.after(moves.get(moves.size() - 1));
        }
        String movetext = Pgn.write(Game.of(start, moves)).replaceFirst("(?s).*\n\n", "");

        assertThat(new Paper()
                        .board(ITALIAN)
                        .text(movetext.replace('\n', '|').replace("*", ""))
                        .first()
                        .moves())
                .as(movetext)
                .isEqualTo(moves);
    }

    @Property(tries = 300, seed = "2")
    void noiseLosesNoBoardAndGivesNoIllegalMove(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> scraps = List.of(
                "1",
                "2",
                "16",
                "0",
                "999",
                ".",
                "...",
                " ",
                " ",
                "|",
                "\t",
                "*",
                "~",
                "(",
                ")",
                "[",
                "Q",
                "N",
                "¢",
                "x",
                "e4",
                "b8",
                "c3",
                "ed",
                "a8=Q",
                "h1",
                "O-O",
                "+",
                "?",
                "!",
                "#",
                "´",
                "■",
                "Diagram ",
                "Solutions|",
                " - ",
                "Ab",
                "\uFFFC",
                "\uD83D",
                "1-0",
                "h#");
        Paper paper = new Paper();
        for (int board = 0; board < 3; board++) {
            paper.at(random.nextInt(400), random.nextInt(600))
                    .board(List.of(OPERA, ITALIAN, Placement.NONE).get(board));
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(80), 0, scraps.size()).forEach(index -> text.append(scraps.get(index)));
            paper.text(text.toString(), 1 + random.nextInt(20));
        }

        List<StudyEntry> entries = paper.entries();

        assertThat(entries).hasSize(3);
        for (StudyEntry entry : entries) {
            assertThat(Pgn.read(Pgn.write(entry.game("noise"))).get(0).moves()).isEqualTo(entry.moves());
        }
    }
}
