package io.github.chessvision.core.track;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The locator finds what a test tells it to, and the classifier sees pieces only where a test has put them. */
class AnchorTest {
    private static final Frame FRAME = Frame.of(Pixels.ofArgb(300, 100, new int[300 * 100]), Duration.ZERO);
    private static final BoardCorners HERE = at(10);
    private static final BoardCorners NUDGED = at(16);
    private static final BoardCorners THERE = at(200);

    private List<BoardCorners> located = List.of(HERE);
    private List<BoardCorners> setUp = List.of(HERE);

    private static BoardCorners at(int x) {
        return BoardCorners.of(Homography.scaling(10, 10, x, 10), BoardKind.PHOTO);
    }

    private Anchor anchor(boolean given) {
        Anchor anchor = new Anchor(
                image -> located,
                (image, corners) -> BoardEvidence.of(setUp.contains(corners) ? Placement.START : Placement.NONE, 0.999),
                HERE,
                given);
        assertThat(anchor.read(FRAME, Optional.empty(), false)).isPresent();
        return anchor;
    }

    private Optional<BoardCorners> read(Anchor anchor, boolean shaken, BoardCorners... boards) {
        located = List.of(boards);
        setUp = located;
        return anchor.read(FRAME, Optional.of(Placement.START), shaken).map(Sighting::corners);
    }

    @Test
    void theOnlyBoardIsFollowedAnywhere() {
        assertThat(read(anchor(false), true, THERE)).contains(THERE);
    }

    @Test
    void aBoardIsMissingFromACutUntilItIsBack() {
        Anchor anchor = anchor(false);

        assertThat(read(anchor, true)).isEmpty();
        assertThat(read(anchor, false)).isEmpty();
        assertThat(read(anchor, false, NUDGED)).contains(NUDGED);
    }

    @Test
    void aBoardThatIsClearedWithoutACutIsStillRead() {
        assertThat(read(anchor(false), false)).contains(HERE);
    }

    @Test
    void aBoardThatWasNeverLocatedIsNeverMissing() {
        located = List.of();

        assertThat(read(anchor(true), true)).contains(HERE);
    }

    @Test
    void aNeighbourIsNotTakenForTheBoard() {
        located = List.of(HERE, THERE);

        assertThat(read(anchor(false), true, THERE)).isEmpty();
    }

    @Test
    void givenCornersAreLeftOnlyForNearOnesThatFitAKnownPositionBetter() {
        located = List.of(NUDGED);
        Anchor anchor = anchor(true);

        assertThat(anchor.corners()).isEqualTo(HERE);
        assertThat(read(anchor, false, THERE)).contains(HERE);
        assertThat(read(anchor, false, NUDGED)).contains(NUDGED);
    }

    @Test
    void locatedCornersThatReadWorseAreNotTaken() {
        Anchor anchor = anchor(false);
        located = List.of(NUDGED);

        assertThat(anchor.read(FRAME, Optional.of(Placement.START), true).map(Sighting::corners))
                .contains(HERE);
    }

    @Test
    void cellsKeepTheirNumbersWhenTheCameraChangesSides() {
        float[] hidden = new float[64];
        Arrays.fill(hidden, 1);
        BoardEvidence offTheBoard = BoardEvidence.of(Placement.NONE, 0.5).withHidden(hidden);
        Anchor anchor = new Anchor(
                image -> List.of(THERE),
                (image, corners) ->
                        corners.equals(THERE) ? BoardEvidence.of(Placement.START.turned(2), 0.999) : offTheBoard,
                HERE,
                false);
        Sighting seen = anchor.read(FRAME, Optional.of(Placement.START), true).orElseThrow();

        assertThat(seen.corners()).isEqualTo(THERE.turned(2));
        assertThat(seen.evidence().likeliest()).isEqualTo(Placement.START);
    }
}
