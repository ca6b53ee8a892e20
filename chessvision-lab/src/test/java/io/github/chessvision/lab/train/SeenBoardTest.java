package io.github.chessvision.lab.train;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.synth.SceneBoard;
import io.github.chessvision.synth.diagram.DiagramScenes;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SeenBoardTest {
    @Test
    void eachLabelStaysOverItsPlaceInThePictureHoweverTheCornersRun() {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 16; trial++) {
            Placement placement = DiagramScenes.scattered(random);
            BoardCorners corners = BoardCorners.of(
                            Homography.scaling(trial % 2 == 0 ? 10 : -10, 10, 100, 100), BoardKind.PHOTO)
                    .turned(trial / 2);
            SeenBoard seen = SeenBoard.of(new SceneBoard(corners, Optional.of(placement), 1L << trial));
            Homography squareToCell =
                    corners.gridToImage().then(seen.corners().gridToImage().inverse());
            for (int square = 0; square < 64; square++) {
                Point place = squareToCell.map(square % 8 + 0.5, Math.floorDiv(square, 8) + 0.5);
                int cell = 8 * (int) place.y() + (int) place.x();
                assertThat(seen.cells().label(cell)).isEqualTo(placement.label(square));
                assertThat(seen.hidden() == 1L << cell).isEqualTo(square == trial);
            }
        }
    }
}
