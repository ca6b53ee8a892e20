package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.TrackedBoard;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One pass over evidence. Each frame is searched, what now stands is committed to, and that is narrated as events. */
final class Pass {

    private final Beam beam;
    private final Arbiter arbiter;
    private final Narrator narrator;

    /** Begins with a beam, and with the game that counts as told already, if any. */
    Pass(Beam beam, Assessor assessor, Guidance guidance, @Nullable Game told) {
        this.beam = beam;
        arbiter = new Arbiter(beam, assessor);
        narrator = new Narrator(guidance, told);
    }

    List<GameEvent> observe(Observation frame) {
        beam.observe(frame.evidence, frame.time);
        return commit();
    }

    /** Makes a given move that no frame has shown yet, and from now on lets it be taken back as any other. */
    List<GameEvent> obey() {
        beam.obey();
        return commit();
    }

    private List<GameEvent> commit() {
        return narrator.narrate(arbiter.commit(narrator.game()), beam.now());
    }

    List<GameEvent> finish() {
        beam.obey();
        return narrator.narrate(arbiter.finish(narrator.game()), beam.now());
    }

    Optional<Game> game() {
        return narrator.game();
    }

    Optional<TrackedBoard> board() {
        if (beam.isEmpty()) {
            return Optional.empty();
        }
        Hypothesis best = beam.best();
        boolean confirmed = beam.fits()
                && !best.line().isBroken()
                && (arbiter.isOver() || !beam.isEnd(best.line()))
                && !beam.maySlideOn(best.line())
                && beam.isClear();
        return Optional.of(new TrackedBoard(
                best.line().position, best.view().turns(), best.view().mirrored(), confirmed));
    }
}
