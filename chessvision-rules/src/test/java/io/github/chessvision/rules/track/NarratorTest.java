package io.github.chessvision.rules.track;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.MoveConfidence;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.rules.SamplePositions;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class NarratorTest {
    private final Narrator narrator = new Narrator(new Guidance(), null);

    private static History line(String moves) {
        History line = new History(null, History.Step.SET_UP, null, Position.START, Duration.ZERO);
        for (Move move : SamplePositions.moves(moves)) {
            line = line.after(move, Duration.ZERO);
        }
        return line;
    }

    private List<String> narrate(Ruling... rulings) {
        return narrator.narrate(List.of(rulings), Duration.ZERO).stream()
                .map(event -> event.getClass().getSimpleName())
                .toList();
    }

    private List<String> stands(String moves) {
        Game game = line(moves).game();
        return narrate(new Ruling.Stands(
                game.withConfidences(Collections.nCopies(game.moves().size(), MoveConfidence.CERTAIN))));
    }

    @Test
    void onlyWhatHasChangedIsTold() {
        assertThat(stands("e2e4 e7e5")).containsExactly("Started", "Moved", "Moved");
        assertThat(stands("e2e4 e7e5")).isEmpty();
        assertThat(stands("e2e4 e7e6")).containsExactly("Corrected", "Moved");
        assertThat(stands("e2e4")).containsExactly("TakenBack");
        assertThat(narrate(new Ruling.Ended(), new Ruling.Ended())).containsExactly("GameOver");
    }

    @Test
    void aBreakIsToldOnceAndLeavesItsLineAlone() {
        History before = line("e2e4 e7e5");
        Move illegal = Move.parse("f1f4");
        History gap = new History(before, History.Step.ILLEGAL, illegal, before.position.after(illegal), Duration.ZERO);
        stands("e2e4 e7e5");

        assertThat(narrate(new Ruling.Astray(gap), new Ruling.Astray(gap))).containsExactly("Lost");
        assertThat(narrate(new Ruling.BrokenOff(gap))).containsExactly("Reassessed", "GameOver", "Recovered");
        assertThat(gap.parent()).isSameAs(before);
    }
}
