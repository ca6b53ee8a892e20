package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.decode.Decoding;
import io.github.chessvision.core.decode.DecodingHints;
import io.github.chessvision.core.decode.PositionDecoder;
import io.github.chessvision.core.internal.Immutable;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.MoveTracker;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.core.track.TrackedBoard;
import io.github.chessvision.rules.Pgn;
import io.github.chessvision.rules.decode.PriorDecoder;
import io.github.chessvision.rules.internal.Rules;
import io.github.chessvision.rules.track.History.Step;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a beam of hypotheses of the game, and tells the cheapest. Nothing is final until a game ends, so a misread costs
 * a correction at worst; and a game is broken off only once play has gone on from the illegal position.
 */
public final class BeamTracker implements MoveTracker {
    /** The misread occupants that a photo of the starting position may have, and still be taken for it. */
    private static final int START_MISMATCHES = 9;

    /** The misread occupants that any other position may have, and still be confirmed. */
    private static final int MOST_MISMATCHES = 5;

    /** How many frames to wait for a first one without hands. */
    private static final int PATIENCE = 6;

    /** The plies that must follow a break before the game is ended there. */
    private static final int PLIES_TO_BREAK = 3;

    /** The lead in nats over any other placement at which a position is confirmed. */
    private static final double CLEAR_LEAD = 2;

    private static final int CACHED_POSITIONS = 2000;

    private final @Nullable Position givenStart;
    private final BoardKind kind;
    private final SquareCosts costs = new SquareCosts();
    private final FreshStarts starts;
    private final Narrator narrator = new Narrator();
    private final Map<Position, List<Move>> moveCache = new HashMap<>();
    private List<Hypothesis> beam = List.of();
    private Duration now = Duration.ZERO;
    private int framesWaited;

    /** The best line of the latest frame that one fitted. */
    private @Nullable History sound;

    /** For how many frames running the best hypothesis's last step has been the same. */
    private int steadyFrames;

    /** Whether the game has been told to be over, by mate or stalemate, and no other has begun. */
    private boolean over;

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
        givenStart = options.start().orElse(null);
        kind = hints.kind();
        starts = new FreshStarts(decoder, hints, options.reading(), costs);
    }

    @Override
    public List<GameEvent> observe(BoardEvidence evidence, Duration time) {
        now = time;
        if (moveCache.size() > CACHED_POSITIONS) {
            moveCache.clear();
        }
        History before = beam.isEmpty() ? null : best().line();
        beam = beam.isEmpty() ? begin(evidence) : advance(evidence);
        if (!beam.isEmpty()) {
            steadyFrames = best().line().equals(before) ? steadyFrames + 1 : 1;
            sound = starts.isFar(mismatches(best())) && sound != null ? sound : best().line();
            bearOut(best());
            costs.learn(best());
            narrate(false);
        }
        return narrator.drain();
    }

    private void bearOut(Hypothesis hypothesis) {
        History line = hypothesis.line();
        line.borneOut |= (unsure(hypothesis) & line.lastSquares()) == 0;
    }

    /** Returns a bit for each square that the frame does not show as a hypothesis has it. */
    private long unsure(Hypothesis hypothesis) {
        return hypothesis.unseen() | costs.mismatches(hypothesis.placement(), hypothesis.turns());
    }

    private List<Move> legalMoves(Position position) {
        return moveCache.computeIfAbsent(position, Rules::legalMoves);
    }

    private LineSearch search() {
        return new LineSearch(costs, this::legalMoves, now);
    }

    private Hypothesis best() {
        return beam.get(0);
    }

    private int mismatches(Hypothesis hypothesis) {
        return Long.bitCount(costs.mismatches(hypothesis.placement(), hypothesis.turns()));
    }

    private List<Hypothesis> begin(BoardEvidence evidence) {
        costs.forget();
        costs.observe(evidence, evidence.likeliest());
        int hidden = Long.bitCount(costs.hidden(0));
        boolean patient = framesWaited++ < PATIENCE;
        if (hidden > (patient ? 16 : 32)) {
            return List.of();
        }
        List<Hypothesis> known = search().extend(starts.known(givenStart == null ? Position.START : givenStart, now));
        if (givenStart != null) {
            return known;
        }
        Hypothesis standard = known.get(0);
        Decoding seen = starts.read(evidence);
        boolean clearlyOther = kind == BoardKind.DIAGRAM
                && seen.confident()
                && !seen.position().placement().equals(standard.placement());
        // Beyond two plies, their order would be a guess.
        boolean fewPlies = mismatches(standard) <= START_MISMATCHES
                && !standard.line().isBroken()
                && standard.line().game().moves().size() <= 2;
        boolean nearStart = Long.bitCount(costs.mismatches(Placement.START, standard.turns())) <= MOST_MISMATCHES;
        if (!clearlyOther && (fewPlies || nearStart)) {
            return known;
        }
        List<Hypothesis> custom = starts.seen(seen, now);
        return hidden > 0 && patient ? List.of() : search().extend(custom);
    }

    private List<Hypothesis> advance(BoardEvidence evidence) {
        costs.observe(evidence, best().placement().turned(-best().turns()));
        LineSearch search = search();
        List<Hypothesis> extended = search.extend(beam);
        List<Hypothesis> fresh = starts.instead(extended.get(0), sound == null ? best().line() : sound, evidence, now);
        return fresh.isEmpty() ? extended : search.extend(fresh);
    }

    private void narrate(boolean last) {
        if (!best().line().equals(sound) && narrator.game().isPresent()) {
            return;
        }
        while (best().line().isBroken()) {
            List<History> steps = best().line().steps();
            History unbroken = best().line().unbroken();
            List<History> after = steps.subList(steps.indexOf(unbroken) + 1, steps.size());
            History gap = after.get(0);
            if (!over) {
                narrator.tell(unbroken.game(), now);
            }
            if (!isFinal(after, last)) {
                boolean lasting = last || now.compareTo(gap.time) > 0;
                if (lasting && !over && gap.step != Step.SET_UP && !narrator.isLost()) {
                    narrator.lose(gap);
                }
                return;
            }
            narrator.breakOff(gap, now);
            over = false;
            beam = beam.stream()
                    .filter(hypothesis -> hypothesis.line().steps().contains(gap))
                    .collect(Immutable.list());
            gap.forgetPast();
        }
        narrateMoves(last);
    }

    /** Returns whether the first of some steps, a break, has been borne out by those after it. */
    private boolean isFinal(List<History> steps, boolean last) {
        if (steps.get(0).step == Step.SET_UP) {
            return steps.size() > 1 || steadyFrames > 1 || last;
        }
        long plies = steps.stream()
                .skip(1)
                .filter(line -> line.step == Step.LEGAL || line.step == Step.IGNORED_CHECK)
                .count();
        return plies >= (last && mismatches(best()) <= 2 ? 1 : PLIES_TO_BREAK);
    }

    private void narrateMoves(boolean last) {
        Hypothesis best = best();
        History line = best.line();
        // A piece that has left its square may still be in the air, and moves found together stand or fall together.
        long unsure = last ? best.unseen() : unsure(best);
        while (line.parent() != null
                && line.move != null
                && (unsure & (last ? 1L << line.move.to().index() : line.lastSquares())) != 0
                && !narrator.hasTold(line.game())) {
            unsure |= last ? 0 : line.lastSquares();
            line = line.parent();
        }
        Game game = line.game();
        boolean ended = legalMoves(line.position).isEmpty();
        boolean inDoubt = best.unseen() != 0 || !line.equals(best.line());
        if (over || (!last && inDoubt && narrator.hasTold(game))) {
            return;
        }
        narrator.recover(narrator.game().map(Game::end).orElse(line.position), now);
        narrator.tell(game, now);
        if (ended && !inDoubt && steadyFrames > 1 && mismatches(best) == 0 && isClear(best)) {
            narrator.end(now);
            over = true;
            beam = List.of(new Hypothesis(
                    new History(null, Step.SET_UP, null, line.position, now), best.turns(), best.cost(), 0, false));
            sound = best().line();
        }
    }

    private boolean isClear(Hypothesis best) {
        Placement placement = best.placement();
        return beam.stream()
                .noneMatch(rival -> rival.cost() < best.cost() + CLEAR_LEAD
                        && !rival.placement().equals(placement));
    }

    @Override
    public List<GameEvent> finish() {
        if (!beam.isEmpty()) {
            narrate(true);
            narrator.end(now);
        }
        beam = List.of();
        sound = null;
        over = false;
        return narrator.drain();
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
        Hypothesis best = best();
        long newMismatches = costs.mismatches(best.placement(), best.turns()) & costs.youngerThan(3, best.turns());
        boolean fits = best.line().position.equals(Position.START)
                ? mismatches(best) <= START_MISMATCHES
                : mismatches(best) <= MOST_MISMATCHES && Long.bitCount(newMismatches) <= costs.meanMisreads() / 2;
        boolean confirmed = fits
                && best.unseen() == 0
                && !best.line().isBroken()
                && (over || !legalMoves(best.line().position).isEmpty())
                && isClear(best);
        return Optional.of(new TrackedBoard(best.line().position, best.turns(), confirmed));
    }
}
