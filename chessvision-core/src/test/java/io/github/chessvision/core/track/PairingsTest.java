package io.github.chessvision.core.track;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Position;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PairingsTest {
    private static final Game NO_MOVES = Game.of(Position.START, List.of());

    private static Pairings by(String tag, String... values) {
        return new Pairings(
                Stream.of(values)
                        .map(value -> NO_MOVES.withTags(Map.of(tag, value, "White", "of " + value)))
                        .toList(),
                List.of());
    }

    @Test
    void aPairingGoesByItsBoardTagOrItsRoundOrElseItsPlaceInTheFile() {
        assertThat(by("Board", "2", "01").tags(1)).containsEntry("White", "of 01");
        assertThat(by("Round", "3.2", "3.1").tags(2))
                .containsEntry("White", "of 3.2")
                .containsEntry("Board", "2");
        assertThat(by("Round", "3", "3").tags(2)).containsEntry("Board", "2");
        assertThat(by("Board", "A1", "A2").tags(2)).containsEntry("Board", "A2");
    }

    @Test
    void thePairingsNumbersAreTakenOnlyIfAsManyBoardsAreInView() {
        assertThat(by("Board", "7", "5", "6").numbers(3)).containsExactly(5, 6, 7);
        assertThat(by("Board", "1", "2", "4").numbers(4)).containsExactly(1, 2, 3, 4);
        assertThat(by("Board", "7", "5", "6").numbers(2)).containsExactly(1, 2);
    }

    @Test
    void givenNumbersComeFirstAndAreNeverUsedTwice() {
        Pairings given = new Pairings(List.of(), List.of(8, 6));

        assertThat(given.numbers(3)).containsExactly(8, 6, 9);
        assertThat(given.next(List.of(8))).isEqualTo(6);
        assertThat(given.next(List.of(8, 6))).isEqualTo(9);
    }

    @Test
    void placeholdersAndWhatDescribesMovesAreLeftOut() {
        Game pairing = NO_MOVES.withTags(
                Map.of("Date", "????.??.??", "Result", "*", "PlyCount", "0", "Site", "", "WhiteElo", "1850"));

        assertThat(new Pairings(List.of(pairing), List.of()).tags(1))
                .isEqualTo(Map.of("WhiteElo", "1850", "Board", "1"));
    }

    @Test
    void aBoardThatIsPairedOrNumberedTwiceIsRefused() {
        assertThatThrownBy(() -> by("Round", "1.1", "2.1")).hasMessageContaining("two games on board 1");
        assertThatThrownBy(() -> new Pairings(List.of(), List.of(2, 2))).hasMessageContaining("different numbers");
    }
}
