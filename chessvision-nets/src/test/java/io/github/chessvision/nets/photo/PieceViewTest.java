package io.github.chessvision.nets.photo;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.internal.JavaRectifier;
import io.github.chessvision.core.internal.geometry.BoardPose;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PieceViewTest {
    private static final int SIDE = 400;

    /** A board that is seen from about 45 degrees, in a picture that may be turned any way. */
    private static BoardCorners board(double roll) {
        BoardCorners level = new BoardCorners(
                List.of(new Point(-95, -60), new Point(95, -60), new Point(135, 95), new Point(-135, 95)),
                BoardKind.PHOTO);
        return level.mapped(Homography.ofMatrix(
                Math.cos(roll), -Math.sin(roll), SIDE / 2.0, Math.sin(roll), Math.cos(roll), SIDE / 2.0, 0, 0, 1));
    }

    @Property(seed = "1", tries = 20)
    void aPieceStandsUprightInItsCropHoweverTheCameraIsHeld(@ForAll long seed) {
        Random random = new Random(seed);
        int row = random.nextInt(2, 6);
        int column = random.nextInt(2, 6);
        BoardPose pose = BoardPose.of(board(random.nextDouble(2 * Math.PI)), new Point(SIDE / 2.0, SIDE / 2.0), SIDE);
        Point foot = pose.project(column + 0.5, row + 0.5, 0);
        Point head = pose.project(column + 0.5, row + 0.5, 1.6);
        int[] argb = new int[SIDE * SIDE];
        Arrays.setAll(argb, i -> {
            Point at = new Point(i % SIDE + 0.5, Math.floorDiv(i, SIDE) + 0.5);
            return at.distance(foot) < 5 ? 0xFFFF0000 : at.distance(head) < 5 ? 0xFF00FF00 : 0xFF000000;
        });
        int[] cells = {8 * row + column - 2, 8 * row + column};
        Pixels crops = new PieceView(48, 96)
                .of(Pixels.ofArgb(SIDE, SIDE, argb), pose, cells, random.nextBoolean(), new JavaRectifier())
                .view();
        assertThat(crops.width()).isEqualTo(2 * 48);
        assertThat(brightRows(crops, 16)).as("the foot").isNotEmpty().allMatch(y -> y > 64);
        assertThat(brightRows(crops, 8)).as("the head").isNotEmpty().allMatch(y -> y < 40);
    }

    /** Returns the rows in which a channel is bright down the middle of the second crop. */
    private static List<Integer> brightRows(Pixels crops, int shift) {
        return IntStream.range(0, 96)
                .filter(y -> (crops.rgbAt(72, y) >> shift & 255) > 128)
                .boxed()
                .toList();
    }
}
