package io.github.chessvision.rules.track;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.decode.DecodingHints;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.rules.SamplePositions;
import io.github.chessvision.rules.decode.PriorDecoder;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ArbiterTest {
    private final Beam beam =
            new Beam(DecodingHints.of(BoardKind.PHOTO), TrackOptions.DEFAULT, new PriorDecoder(), new Guidance());
    private final Arbiter arbiter = new Arbiter(beam, new Assessor(new Recording()));
    private Position position = Position.START;

    private void observe() {
        beam.observe(BoardEvidence.of(position.placement(), 0.97), beam.now().plusSeconds(1));
    }

    private void search(String moves) {
        observe();
        for (Move move : SamplePositions.moves(moves)) {
            position = position.after(move);
            observe();
        }
        observe();
    }

    private List<String> commit() {
        return arbiter.commit(Optional.empty()).stream()
                .map(ruling -> ruling.getClass().getSimpleName())
                .toList();
    }

    @Test
    void aBreakIsCutOutOfTheBeamOnlyOncePlayHasGoneOn() {
        search("e2e4 e7e5 f1f4");
        observe();
        observe();
        observe();
        assertThat(commit()).containsExactly("StandsBeforeBreak", "Astray");
        assertThat(beam.best().line().isBroken()).isTrue();

        search("b8c6 g1f3 g8f6");
        assertThat(beam.best().line().isBroken())
                .as("searching commits to nothing")
                .isTrue();
        assertThat(commit()).containsExactly("StandsBeforeBreak", "BrokenOff", "Stands");
        assertThat(beam.best().line().isBroken()).isFalse();
    }

    @Test
    void mateEndsTheGameOnce() {
        search("f2f3 e7e5 g2g4 d8h4");

        assertThat(commit()).containsExactly("Stands", "Ended");
        assertThat(commit()).isEmpty();
    }
}
