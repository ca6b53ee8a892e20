package io.github.chessvision.lab.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.detect.PieceBox;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.lab.Lab;
import io.github.chessvision.lab.data.DataSet;
import io.github.chessvision.lab.data.Label;
import io.github.chessvision.lab.data.Sample;
import io.github.chessvision.lab.data.Split;
import io.github.chessvision.synth.Use;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatasetCommandTest {
    @TempDir
    Path folder;

    @Test
    void countsClassesFaultsAndChecks() throws IOException {
        Path fens = Files.writeString(folder.resolve("fens.txt"), """
                4k3/8/8/8/8/8/8/4RK2
                8/8/8/8/8/8/8/4K3 w - - 0 1

                P3k3/8/8/8/8/8/8/4K3
                R5k1/5ppp/8/8/8/8/8/4K3
                """);
        assertThat(Lab.run("dataset", fens).words().lines().map(String::strip))
                .contains(
                        "white king 4 1.56%",
                        "legal 2 50.00%",
                        "missing king 1 25.00%",
                        "pawn on back rank 1 25.00%",
                        "black king 2 50.00%",
                        "by a white rook 2 50.00%",
                        "checkmate 1 25.00%",
                        "1-4 3 75.00%",
                        "8 50.00% 0.00% 0.00% 0.00% 50.00% 0.00% 25.00% 0.00%");
    }

    @Test
    void aLineThatIsNoFenIsNamed() throws IOException {
        Lab lab = Lab.run("dataset", Files.writeString(folder.resolve("fens.txt"), "8/8/8/8/8/8/8/8\nhello\n"));
        assertThat(lab.status()).isEqualTo(2);
        assertThat(lab.err()).contains("fens.txt: line 2");
    }

    @Test
    void findsLeaksBetweenSplits() throws IOException {
        Path train = Lab.namedByFen(folder.resolve("train"), 0, 4);
        Path test = Lab.namedByFen(folder.resolve("test"), 3, 3);
        Placement near = Lab.position(0).with(Square.A1, Piece.WHITE_ROOK).turned(2);
        Lab.draw(near, test.resolve(near.toString().replace('/', '-') + ".png"));
        assertThat(Lab.run("dataset", train, test).words().lines()).contains("train 0 0 1 2", "test 0 0 1 2");
    }

    @Test
    void aSetThatIsHeldOutIsTheWholeTestPart() throws IOException {
        Path split = folder.resolve("split");
        Object[] command = {
            "dataset",
            Lab.namedByFen(folder.resolve("wood"), 0, 3),
            Lab.namedByFen(folder.resolve("vinyl"), 3, 2),
            "--hold-out",
            "vinyl",
            "-o",
            split
        };
        assertThat(Lab.run(command).words()).contains("3 pictures in", "2 pictures in");

        DataSet test = DataSet.open(split.resolve("test"));
        assertThat(test.use()).isEqualTo(Use.EVALUATE_ONLY);
        assertThat(test.samples(Split.ALL))
                .hasSize(2)
                .allMatch(sample -> sample.name().startsWith("../../vinyl/")
                        && sample.image().width() == 288);
        assertThat(Lab.run(command).err()).contains("already has");
    }

    @Test
    void aSetForEvaluationNeverReachesTheTrainingPart() throws IOException {
        Path kept = Lab.namedByFen(folder.resolve("kept"), 20, 3);
        Files.writeString(kept.resolve("SOURCE.md"), "- use: evaluate only\n");
        Lab.run("dataset", Lab.namedByFen(folder.resolve("own"), 0, 10), kept, "-o", folder.resolve("split"))
                .words();
        assertThat(DataSet.open(folder.resolve("split/train")).samples(Split.ALL))
                .hasSize(9)
                .noneMatch(sample -> sample.name().contains("kept"));
    }

    @Test
    void completionGivesCornersAndAPositionToBoxes() {
        BoardCorners corners = BoardCorners.of(Homography.scaling(10, 10, 0, 0), BoardKind.DIAGRAM);
        Sample boxes = new Sample(
                "a",
                () -> Pixels.ofArgb(
                        80,
                        80,
                        IntStream.range(0, 6400)
                                .map(i -> (i / 800 + i % 80 / 10) % 2 == 0 ? 0xFFFFFFFF : 0xFF606060)
                                .toArray()),
                List.of(new Label(Optional.empty(), false, List.of())),
                List.of(new PieceBox(Piece.BLACK_KING, 11, 1, 19, 9, 1)),
                "");
        try (ChessVision vision = ChessVision.builder()
                .locator(image -> List.of(corners))
                .classifier((image, board) -> BoardEvidence.of(Placement.NONE, 0.99))
                .build()) {
            Sample completed = new Completion(vision).of(boxes);
            assertThat(completed.labels())
                    .containsExactly(
                            new Label(Optional.of(Placement.parse("1k6/8/8/8/8/8/8/8")), false, corners.points()));
            assertThat(completed.note()).isEqualTo("model-labelled");
        }
    }
}
