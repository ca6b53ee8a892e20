package io.github.chessvision.lab.eval;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.lab.data.Label;
import io.github.chessvision.lab.data.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvaluationTest {
    private static final BoardCorners CORNERS = BoardCorners.of(Homography.scaling(20, 20, 20, 20), BoardKind.DIAGRAM);
    private static final Placement TRUTH = Placement.parse("r3k2r/ppp2ppp/8/8/4B3/8/PPP2PPP/R3K2R");
    private static final Placement MISREAD = TRUTH.with(Square.E4, Piece.WHITE_PAWN);

    /** What the recogniser makes of a picture, which it tells by the picture's width. */
    private enum Case {
        EXACT,
        UNSURE,
        MISREADS,
        MISSES,
        OFF_BY_HALF_A_SQUARE,
        INVENTS;

        static Case of(Pixels image) {
            return values()[image.width() - 200];
        }

        Sample sample(String name) {
            int width = 200 + ordinal();
            List<Label> labels =
                    this == INVENTS ? List.of() : List.of(new Label(Optional.of(TRUTH), true, CORNERS.points()));
            return new Sample(name, () -> Pixels.ofArgb(width, 200, new int[width * 200]), labels, List.of(), "");
        }
    }

    /** Its misreading rests on the upper left quarter of e4 being white. */
    private static BoardEvidence classify(Pixels image, BoardCorners corners) {
        return switch (Case.of(image)) {
            case UNSURE -> BoardEvidence.of(TRUTH, 0.95);
            case MISREADS -> BoardEvidence.of(image.rgbAt(105, 105) == 0xFFFFFF ? MISREAD : TRUTH, 0.999999);
            default -> BoardEvidence.of(TRUTH, 0.999999);
        };
    }

    private static List<BoardCorners> locate(Pixels image) {
        return switch (Case.of(image)) {
            case MISSES -> List.of();
            case OFF_BY_HALF_A_SQUARE -> List.of(CORNERS.mapped(Homography.scaling(1, 1, 10, 0)));
            default -> List.of(CORNERS);
        };
    }

    private static TestSet set(String name, Sample... samples) {
        return new TestSet(name, name + "/", Optional.of(BoardKind.DIAGRAM), List.of(samples), List.of());
    }

    private static Results evaluate(boolean trueCorners, TestSet... sets) {
        try (ChessVision vision = ChessVision.builder()
                .locator(EvaluationTest::locate)
                .classifier(EvaluationTest::classify)
                .build()) {
            return Results.of(new Evaluation(vision, trueCorners, false, 1, remark -> {}), List.of(sets));
        }
    }

    private static TestSet everyCase() {
        return set(
                "all",
                Arrays.stream(Case.values())
                        .map(kind -> kind.sample(kind.name()))
                        .toArray(Sample[]::new));
    }

    @Test
    void eachKindOfFailureCountsInItsMeasure() {
        List<Outcome> outcomes = evaluate(false, everyCase()).pooled();
        assertThat(Measure.FOUND.of(outcomes)).hasToString("3/5");
        assertThat(Measure.EXACT.of(outcomes)).hasToString("3/5");
        assertThat(Measure.WITHIN_ONE.of(outcomes)).hasToString("4/5");
        assertThat(Measure.SQUARES.of(outcomes)).isEqualTo(new Share(5 * 64 - 65, 5 * 64));
        assertThat(Measure.CONFIDENT.of(outcomes)).hasToString("2/3");
        assertThat(Measure.CONFIDENT_MISREADS.of(outcomes)).hasToString("1/3");
        assertThat(Measure.falseBoards(outcomes)).isEqualTo(1);
    }

    @Test
    void trueCornersTakeTheLocatorOutOfIt() {
        assertThat(Measure.FOUND.of(evaluate(true, everyCase()).pooled())).hasToString("5/5");
    }

    @Test
    void aBoardReadUpsideDownIsExactButWronglyOriented() {
        Label turned =
                new Label(Optional.of(TRUTH.turned(2)), true, CORNERS.turned(2).points());
        Sample sample = new Sample("a", Case.EXACT.sample("a").source(), List.of(turned), List.of(), "");
        List<Outcome> outcomes = evaluate(false, set("turned", sample)).pooled();
        assertThat(Measure.EXACT.of(outcomes)).hasToString("1/1");
        assertThat(Measure.ORIENTATION.of(outcomes)).hasToString("0/1");
    }

    @Test
    void theMeanWeighsEverySetAlike() {
        Results results = evaluate(
                false,
                set("large", Case.EXACT.sample("a"), Case.EXACT.sample("b"), Case.EXACT.sample("c")),
                set("small", Case.MISSES.sample("a")));
        assertThat(results.mean(Measure.EXACT)).isEqualTo(0.5);
        assertThat(Measure.EXACT.of(results.pooled()).value()).isEqualTo(0.75);
    }

    @Test
    void theBreakdownPutsAMisreadingInItsClassAndPlace() {
        String tables = new Breakdown(evaluate(false, everyCase()).pooled())
                .sheets().stream()
                        .map(Sheet::text)
                        .collect(Collectors.joining())
                        .replaceAll(" +", " ");
        assertThat(tables.lines())
                .contains(
                        "B 4 100.00% 75.00% 85.71%",
                        "P 24 96.00% 100.00% 97.96%",
                        "B 0 1 0 3 0 0 0 0 0 0 0 0 0",
                        "4 100.00% 100.00% 100.00% 100.00% 75.00% 100.00% 100.00% 100.00%",
                        "middlegame (13 to 25) 3/5 79.69%",
                        "worst corner, in squares 0.00 0.50 0.50");
    }

    @Test
    void saliencyPointsAtThePatchThatCausedTheMisreading() {
        Outcome failure = evaluate(false, set("one", Case.MISREADS.sample("a")))
                .failures()
                .get(0);
        double[] drops = new Saliency(failure, EvaluationTest::classify).drops(Square.E4);
        assertThat(IntStream.range(0, drops.length).filter(patch -> drops[patch] > 1))
                .containsExactly(2 * 6 + 2);
    }

    @Test
    void theReportStandsAloneAndKeepsNamesAsText(@TempDir Path folder) throws IOException {
        Results results = evaluate(false, everyCase(), set("<b>", Case.MISREADS.sample("<script>.png")));
        ReportFiles files = ReportFiles.at(folder.resolve("new/report.html"), List.of(), false);
        files.write(results, List.of(results.summary()), 10, EvaluationTest::classify, Optional.empty());

        assertThat(Files.readString(files.page().path()))
                .contains(
                        "&lt;script&gt;.png",
                        "e4 B&gt;P",
                        "<figcaption>e4</figcaption>",
                        "Reliability diagram",
                        "Failures (5 of 5)")
                .doesNotContain("<script>", "<b>")
                .doesNotContainPattern("(src|href)=\"(?!data:)");
        assertThat(JsonReport.exactBoards(files.figures().path()))
                .isEqualTo(results.exactBoards())
                .containsEntry("all/MISSES", false);
    }
}
