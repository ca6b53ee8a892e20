package io.github.chessvision.rules.track;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.read.BoardReader;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.core.track.GameFollower;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.rules.RulesInterpreter;
import io.github.chessvision.rules.SamplePositions;
import io.github.chessvision.rules.decode.PriorDecoder;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Follows pictures in which each square's grey level is its label, so that no net is needed. */
class FollowerTest {
    private static final BoardCorners BOARD = BoardCorners.of(Homography.scaling(8, 8, 0, 0), BoardKind.PHOTO);

    private static final SquareClassifier GREYS = (image, corners) -> BoardEvidence.of(
            Placement.ofLabels(cell -> (image.rgbAt(cell % 8 * 8 + 4, cell / 8 * 8 + 4) & 255) / 16 - 3), 0.995);

    private static Pixels picture(Placement placement) {
        int[] argb = new int[64 * 64];
        Arrays.setAll(argb, i -> 0xFF000000 | (0x101010 * (3 + placement.label(i / 512 * 8 + i % 64 / 8))));
        return Pixels.ofArgb(64, 64, argb);
    }

    private static GameFollower follower(TrackOptions options) {
        BoardReader reader =
                new BoardReader(image -> List.of(BOARD), GREYS, new PriorDecoder(), new RulesInterpreter());
        return new GameFollower(reader, GREYS, hints -> new BeamTracker(hints, options), options);
    }

    @Test
    void givenCornersCountInThePictureBeforeItWasReduced() {
        List<Point> corners = BOARD.mapped(Homography.scaling(10, 10, 0, 0)).points();
        GameFollower follower = follower(TrackOptions.DEFAULT.withReading(ReadOptions.DEFAULT.withCorners(corners)));
        follower.accept(new Frame(new DecodedImage(picture(Placement.START), 640, 640), Duration.ZERO, true));

        assertThat(follower.corners().orElseThrow().centre().distance(BOARD.centre()))
                .isLessThan(0.01);
    }

    @Test
    void inAMirrorA8LiesAtTheRight() {
        GameFollower follower = follower(TrackOptions.DEFAULT);
        follower.accept(new Frame(picture(Placement.START.mirrored()), Duration.ZERO, true));
        follower.accept(new Frame(picture(Placement.START.mirrored()), Duration.ofSeconds(1), true));

        assertThat(follower.isMirrored()).isTrue();
        assertThat(follower.corners().orElseThrow().points().get(0))
                .isEqualTo(BOARD.points().get(1));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4})
    void aSlowCameraTellsEachMoveWithinTwoSeconds(int rate) {
        GameFollower follower = follower(TrackOptions.DEFAULT);
        int frames = 0;
        for (Position position :
                Game.of(Position.START, SamplePositions.moves("e2e4 d7d5 e4d5")).positions()) {
            for (int shown = 0; shown < 2 * rate; shown++) {
                follower.accept(Frame.of(picture(position.placement()), Duration.ofMillis(1000L * frames++ / rate)));
            }
            assertThat(follower.position()).contains(position);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4})
    void aSlowCameraTellsEachMoveThoughASquareNeverStopsFlickering(int rate) {
        GameFollower follower = follower(TrackOptions.DEFAULT);
        int frames = 0;
        for (Position position : Game.of(Position.START, SamplePositions.moves("e2e4 d7d5 e4d5 d8d5 b1c3"))
                .positions()) {
            for (int shown = 0; shown < 2 * rate + 1; shown++) {
                Placement seen = position.placement().with(Square.H5, frames % 2 == 0 ? null : Piece.BLACK_KING);
                follower.accept(Frame.of(picture(seen), Duration.ofMillis(1000L * frames++ / rate)));
            }

            assertThat(follower.position()).contains(position);
        }
    }
}
