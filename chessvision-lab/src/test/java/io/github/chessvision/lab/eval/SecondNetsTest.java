package io.github.chessvision.lab.eval;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.draw.Diagram;
import io.github.chessvision.lab.Lab;
import io.github.chessvision.nets.bundle.ModelBundle;
import io.github.chessvision.nets.diagram.DiagramClassifier;
import io.github.chessvision.nets.onnx.OnnxRuntimeEngine;
import io.github.chessvision.nets.photo.PhotoClassifier;
import io.github.chessvision.nets.photo.PieceClassifier;
import io.github.chessvision.nets.photo.TwoStageClassifier;
import io.github.chessvision.opencv.OpenCvRectifier;
import io.github.chessvision.synth.Pictures;
import io.github.chessvision.synth.scene.Stage;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The costly second net of each kind of board is asked only where the first leaves doubt. */
class SecondNetsTest {
    private static final Placement GAME = Placement.parse("r2q1rk1/pp2bppp/2n1bn2/3p4/3N4/2N1B1P1/PP2PPBP/R2Q1RK1");

    private final AtomicInteger asked = new AtomicInteger();

    private static ModelBundle shipped(String name) {
        return ModelBundle.fromResource(name).on(new OnnxRuntimeEngine());
    }

    private <T> T counted(T net) {
        asked.incrementAndGet();
        return net;
    }

    @Test
    void theLargeNetReadsACoveredDiagramAndNotAPlainOne() {
        BufferedImage image = Diagram.of(GAME).toImage(400);
        BoardCorners corners = BoardCorners.of(Homography.scaling(50, 50, 0, 0), BoardKind.DIAGRAM);
        try (DiagramClassifier small = new DiagramClassifier(shipped("diagram"), new OpenCvRectifier(), 1);
                DiagramClassifier large = new DiagramClassifier(shipped("diagram-large"), new OpenCvRectifier(), 1)) {
            SquareClassifier both = small.backedBy(() -> counted(large));

            assertThat(both.classify(Pictures.pixels(image), corners).likeliest())
                    .isEqualTo(GAME);
            assertThat(asked).hasValue(0);

            image.getGraphics().fillRect(90, 140, 170, 120);
            BoardEvidence covered = both.classify(Pictures.pixels(image), corners);
            assertThat(asked).hasValue(1);
            assertThat(covered.hidden(3 * 8 + 3)).isGreaterThan(0.9f);
            assertThat(covered.likeliest().label(0)).isEqualTo(GAME.label(0));
        }
    }

    @Test
    void anEmptyBoardNeedsNoPieceNetAndOnlyCalibrationGetsItsEmbeddings(@TempDir Path art) throws IOException {
        Stage stage = Lab.inventedScenes(art).stage(new SplittableRandom(1), 720, 560, 50);
        BoardCorners corners = BoardCorners.inAnyOrder(stage.corners().points(), BoardKind.PHOTO);
        try (PhotoClassifier boards = new PhotoClassifier(shipped("photo"), new OpenCvRectifier(), 1);
                PieceClassifier pieces = new PieceClassifier(shipped("pieces"), new OpenCvRectifier(), 1)) {
            SquareClassifier both = new TwoStageClassifier(() -> boards, () -> counted(pieces));

            assertThat(both.classify(stage.render(Placement.NONE).image(), corners)
                            .likeliest())
                    .isEqualTo(Placement.NONE);
            assertThat(asked).hasValue(0);

            Pixels game = stage.render(GAME).image();
            assertThat(both.classifyThoroughly(game, corners).features(0))
                    .hasSizeGreaterThan(boards.classify(game, corners).features(0).length);
            assertThat(both.classifyFrame(game, corners).features(0))
                    .isNotEmpty()
                    .hasSameSizeAs(both.classify(game, corners).features(0));
        }
    }
}
