package io.github.chessvision.core.track;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BoardMatchingTest {
    private static final List<BoardCorners> ROW = List.of(at(0, 0), at(120, 0), at(240, 0), at(360, 0));

    /** A board of 80 pixels. */
    private static BoardCorners at(double x, double y) {
        return BoardCorners.of(Homography.scaling(10, 10, x, y), BoardKind.PHOTO);
    }

    @Property(tries = 200, seed = "1")
    void aKnockOfLessThanTwoThirdsOfTheWayToTheNextBoardChangesNoPair(
            @ForAll @IntRange(min = -80, max = 80) int x, @ForAll @IntRange(min = -300, max = 300) int y) {
        List<BoardCorners> found = List.of(at(360 + x, y), at(240 + x, y), at(120 + x, y), at(x, y));

        assertThat(BoardMatching.of(ROW, found).pairs()).isEqualTo(Map.of(0, 3, 1, 2, 2, 1, 3, 0));
    }

    @Test
    void aHiddenBoardMovesWithTheCamera() {
        BoardMatching matching = BoardMatching.of(ROW, List.of(at(40, 90), at(280, 90), at(400, 90)));

        assertThat(matching.pairs()).isEqualTo(Map.of(0, 0, 2, 1, 3, 2));
        assertThat(matching.expected().get(1).centre().distance(at(160, 90).centre()))
                .isLessThan(1);
    }

    @Test
    void aNewBoardAtOneEndAndAHiddenOneAtTheOtherAreNoPan() {
        List<BoardCorners> found = List.of(at(120, 0), at(240, 0), at(360, 0), at(480, 0));

        assertThat(BoardMatching.of(ROW, found).pairs()).isEqualTo(Map.of(1, 0, 2, 1, 3, 2));
    }

    @Test
    void aPushedBoardIsKeptAndACloseUpIsNobodys() {
        BoardCorners closeUp = BoardCorners.of(Homography.scaling(30, 30, 40, -80), BoardKind.PHOTO);

        assertThat(BoardMatching.of(ROW, List.of(at(0, 0), at(140, 45))).pairs())
                .isEqualTo(Map.of(0, 0, 1, 1));
        assertThat(BoardMatching.of(ROW, List.of(closeUp)).pairs()).isEmpty();
    }
}
