package io.github.chessvision.lab.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.chessvision.ChessVision;
import io.github.chessvision.book.Caption;
import io.github.chessvision.book.StudyEntry;
import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.lab.eval.DocumentScore.Count;
import io.github.chessvision.lab.eval.DocumentScore.Known;
import io.github.chessvision.rules.RulesInterpreter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class DocumentEvaluationTest {
    private static final Path DOCUMENTS = Path.of(System.getProperty("chessvision.data", "absent"), "documents");

    @Test
    void aMissedDiagramFailsEveryMeasureButThoseOfWrongAnswers() {
        Optional<String> none = Optional.empty();
        Reading board = Reading.of(Position.START.withTurn(Side.WHITE, Basis.SEEN), new RulesInterpreter());
        StudyEntry entry = new StudyEntry(
                board, 1, 1, new Caption(Optional.of("7"), none, none, none, none, none), List.of(Move.parse("e2e4")));
        List<Move> moves = List.of(Move.parse("e7e5"));
        List<String> failures = new ArrayList<>();

        DocumentScore score = new DocumentScore(
                List.of(
                        new Known(1, 1, Placement.NONE, Optional.of(Side.WHITE), Optional.of("6"), moves),
                        new Known(1, 2, Placement.START, Optional.of(Side.BLACK), Optional.of("7"), moves)),
                List.of(entry),
                failures::add);

        assertThat(List.of(Count.values()))
                .extracting(count -> count + " " + score.share(count))
                .containsExactly(
                        "EXACT 1/2",
                        "TURN 0/2",
                        "TURN_SEEN_WRONG 1/2",
                        "ORDER 0/2",
                        "NUMBER 1/2",
                        "FIRST_MOVE 0/2",
                        "FIRST_MOVE_WRONG 1/1",
                        "LINE 0/2");
        assertThat(failures).hasSize(2).first().isEqualTo("page 1, board 1: not found");
    }

    /** Scores two diagrams of a page, numbered 1 and 2, against the entries read in their places. */
    private static DocumentScore pair(List<Placement> truth, List<Placement> read) {
        Optional<String> none = Optional.empty();
        List<Known> known = new ArrayList<>();
        List<StudyEntry> entries = new ArrayList<>();
        for (int index = 1; index <= 2; index++) {
            Optional<String> number = Optional.of(String.valueOf(index));
            known.add(new Known(1, index, truth.get(index - 1), Optional.empty(), number, List.of()));
            Reading board = Reading.of(Position.of(read.get(index - 1)), new RulesInterpreter());
            entries.add(new StudyEntry(board, 1, index, new Caption(number, none, none, none, none, none), List.of()));
        }
        return new DocumentScore(known, entries, fault -> {});
    }

    @Test
    void ofTwoEqualDiagramsAMisreadFirstOneCostsItsSquaresButNotTheOrder() {
        Placement misread = Placement.START.with(Square.A2, null);

        DocumentScore score = pair(List.of(Placement.START, Placement.START), List.of(misread, Placement.START));

        assertThat(score.share(Count.EXACT)).hasToString("1/2");
        assertThat(score.share(Count.ORDER)).hasToString("2/2");
        assertThat(score.share(Count.NUMBER)).hasToString("2/2");
    }

    @Test
    void twoDiagramsThatDifferByOneSquareStillCountAsSwapped() {
        Placement odds = Placement.START.with(Square.A2, null);

        DocumentScore score = pair(List.of(Placement.START, odds), List.of(odds, Placement.START));

        assertThat(score.share(Count.EXACT)).hasToString("2/2");
        assertThat(score.share(Count.ORDER)).hasToString("0/2");
        assertThat(score.share(Count.NUMBER)).hasToString("0/2");
    }

    @Test
    void theRealDocumentsMeetTheirFloors() {
        assumeTrue(Files.isDirectory(DOCUMENTS), "no data");
        Sheet sheet;
        try (ChessVision vision = ChessVision.create()) {
            sheet = DocumentEvaluation.measure(DOCUMENTS, vision, fault -> {});
        }

        assertThat(mean(sheet, Count.TURN)).as(sheet.text()).isGreaterThanOrEqualTo(95);
        assertThat(mean(sheet, Count.TURN_SEEN_WRONG)).as(sheet.text()).isLessThanOrEqualTo(0.5);
        assertThat(mean(sheet, Count.ORDER)).as(sheet.text()).isGreaterThanOrEqualTo(98);
        assertThat(mean(sheet, Count.NUMBER)).as(sheet.text()).isGreaterThanOrEqualTo(90);
        assertThat(mean(sheet, Count.FIRST_MOVE)).as(sheet.text()).isGreaterThanOrEqualTo(80);
        assertThat(mean(sheet, Count.FIRST_MOVE_WRONG)).as(sheet.text()).isLessThanOrEqualTo(5);
    }

    private static double mean(Sheet sheet, Count count) {
        List<String> means = sheet.rows().get(sheet.rows().size() - 1);
        return Double.parseDouble(means.get(sheet.header().indexOf(count.title)).replace("%", ""));
    }
}
