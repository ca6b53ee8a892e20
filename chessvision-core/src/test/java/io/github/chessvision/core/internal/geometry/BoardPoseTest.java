package io.github.chessvision.core.internal.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class BoardPoseTest {
    /** A pinhole camera 14 squares from the middle of the board, with a picture of 1000 x 800 pixels. */
    private record Camera(double elevation, double azimuth, double focal) {
        Point project(double x, double y, double height) {
            double right = (x - 4) * Math.cos(azimuth) - (y - 4) * Math.sin(azimuth);
            double near = (x - 4) * Math.sin(azimuth) + (y - 4) * Math.cos(azimuth);
            double down = near * Math.sin(elevation) - height * Math.cos(elevation);
            double depth = 14 - near * Math.cos(elevation) - height * Math.sin(elevation);
            return new Point(500 + focal * right / depth, 400 + focal * down / depth);
        }
    }

    @Test
    void aBoardIsTurnedSoThatItsFarSideComesFirst() {
        BoardCorners upright = new BoardCorners(
                List.of(new Point(250, 200), new Point(550, 200), new Point(650, 450), new Point(150, 450)),
                BoardKind.PHOTO);
        for (int turns = 0; turns < 4; turns++) {
            assertThat(BoardPose.of(upright.turned(-turns), new Point(400, 300), 800)
                            .turnsToUpright())
                    .isEqualTo(turns);
        }
    }

    @Property(seed = "1", tries = 200)
    void theTopOfAPieceIsPlacedFromTheCornersAlone(
            @ForAll @DoubleRange(min = 0.45, max = 1.57) double elevation,
            @ForAll @DoubleRange(max = 6.28) double azimuth,
            @ForAll @DoubleRange(min = 750, max = 1200) double focal) {
        Camera camera = new Camera(elevation, azimuth, focal);
        BoardCorners corners = new BoardCorners(
                List.of(
                        camera.project(0, 0, 0),
                        camera.project(8, 0, 0),
                        camera.project(8, 8, 0),
                        camera.project(0, 8, 0)),
                BoardKind.PHOTO);
        Point top = BoardPose.of(corners, new Point(500, 400), 1000).project(1.5, 6.5, 1.5);
        assertThat(top.distance(camera.project(1.5, 6.5, 1.5))).isLessThan(0.25 * corners.squareSize());
    }
}
