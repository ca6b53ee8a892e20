package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.decode.DecodingHints;
import io.github.chessvision.core.decode.PositionDecoder;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.MoveTracker;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.core.track.TrackedBoard;
import io.github.chessvision.rules.Pgn;
import io.github.chessvision.rules.decode.PriorDecoder;
import io.github.chessvision.rules.internal.Rules;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Keeps a beam of hypotheses of the game, and tells the cheapest. Each frame is searched, what now stands is committed
 * to, and that is narrated as events. Later frames may correct any move until its game ends.
 */
public final class BeamTracker implements MoveTracker {
    private final Beam beam;
    private final Arbiter arbiter;
    private final Narrator narrator = new Narrator();

    /**
     * Checks that games can be followed and written with some options.
     *
     * @throws IllegalArgumentException if no move could be made at their start, or a tag is not valid PGN
     */
    public static void check(TrackOptions options) {
        Pgn.checkTags(options.tags());
        options.start().ifPresent(Rules::requirePlayable);
    }

    /**
     * Creates a tracker, which reads its start from the first clear frame unless the options give it.
     *
     * @throws IllegalArgumentException if {@link #check} refuses the options
     */
    public BeamTracker(DecodingHints hints, TrackOptions options) {
        this(hints, options, new PriorDecoder());
    }

    /** Creates a tracker that reads with this decoder the positions that no move leads to, such as the first. */
    public BeamTracker(DecodingHints hints, TrackOptions options, PositionDecoder decoder) {
        check(options);
        beam = new Beam(hints, options, decoder);
        arbiter = new Arbiter(beam);
    }

    @Override
    public List<GameEvent> observe(BoardEvidence evidence, Duration time) {
        beam.observe(evidence, time);
        return narrator.narrate(arbiter.commit(narrator.game()), time);
    }

    @Override
    public List<GameEvent> finish() {
        return narrator.narrate(arbiter.finish(narrator.game()), beam.now());
    }

    @Override
    public Optional<Game> game() {
        return narrator.game();
    }

    @Override
    public Optional<TrackedBoard> board() {
        if (beam.isEmpty()) {
            return Optional.empty();
        }
        Hypothesis best = beam.best();
        boolean confirmed = beam.fits()
                && !best.line().isBroken()
                && (arbiter.isOver() || !beam.isEnd(best.line()))
                && beam.isClear();
        return Optional.of(new TrackedBoard(
                best.line().position, best.view().turns(), best.view().mirrored(), confirmed));
    }
}
