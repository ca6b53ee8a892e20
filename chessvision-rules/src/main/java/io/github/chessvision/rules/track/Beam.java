package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.decode.Decoding;
import io.github.chessvision.core.decode.DecodingHints;
import io.github.chessvision.core.decode.PositionDecoder;
import io.github.chessvision.core.internal.Immutable;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.rules.internal.Rules;
import io.github.chessvision.rules.track.History.Source;
import io.github.chessvision.rules.track.History.Step;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The search: the cheapest hypotheses of all that has been seen, frame after frame. It knows nothing of what was told. */
final class Beam {
    /** The misread occupants that a photo of the starting position may have, and still be taken for it. */
    private static final int START_MISMATCHES = 9;

    /** The misread occupants that any other position may have, and still be confirmed. */
    private static final int MOST_MISMATCHES = 5;

    /** How many frames to wait for a first one without hands. */
    private static final int PATIENCE = 6;

    /** The lead in nats over any other placement at which a position is confirmed. */
    private static final double CLEAR_LEAD = 2;

    /** Frames that come faster than this were not chosen for being still. */
    private static final Duration ANIMATION = Duration.ofMillis(150);

    private static final int CACHED_POSITIONS = 2000;

    private final @Nullable Position givenStart;
    private final BoardKind kind;
    private final SquareCosts costs = new SquareCosts();
    private final Cover cover = new Cover();
    private final FreshStarts starts;
    private final Guidance guidance;
    private final Map<Position, List<Move>> moveCache = new HashMap<>();
    private List<Hypothesis> hypotheses = List.of();
    private Duration now = Duration.ZERO;
    private int framesWaited;
    private boolean animated;

    /** The best line of the latest frame that one fitted. */
    private @Nullable History sound;

    /** For how many frames running the best hypothesis's last step has been the same. */
    private int steadyFrames;

    Beam(DecodingHints hints, TrackOptions options, PositionDecoder decoder, Guidance guidance) {
        this.guidance = guidance;
        givenStart = options.start().orElse(null);
        kind = hints.kind();
        starts = new FreshStarts(decoder, hints, options, costs);
    }

    /** Extends the hypotheses by a frame. There are none until a frame is clear enough to begin with. */
    void observe(BoardEvidence evidence, Duration time) {
        animated |= kind == BoardKind.DIAGRAM && !isEmpty() && time.minus(now).compareTo(ANIMATION) < 0;
        now = time;
        if (moveCache.size() > CACHED_POSITIONS) {
            moveCache.clear();
        }
        History before = isEmpty() ? null : best().line();
        hypotheses = isEmpty()
                ? begin(evidence)
                : advance(cover.hiding(
                        evidence,
                        best().view().cells(best().line().witnessed().position.placement())));
        if (!isEmpty()) {
            steadyFrames = best().line().equals(before) ? steadyFrames + 1 : 1;
            sound = starts.isFar(mismatches(best())) && sound != null ? sound : best().line();
            best().line().borneOut |= (unsure() & best().line().lastSquares()) == 0;
            costs.learn(best());
        }
    }

    /** Takes up a line that is known to stand, having learnt from the frames that led to it how the set is misread. */
    void resume(History line, List<Observation> earlier) {
        List<History> steps = line.steps();
        History shown = steps.get(0);
        Viewpoint view = Viewpoint.CELLS;
        for (Observation frame : earlier) {
            shown = steps.stream()
                    .filter(step -> step.time.compareTo(frame.time) <= 0)
                    .reduce(shown, (one, later) -> later);
            view = frame.bestView(shown.occupancy());
            costs.observe(frame.evidence, view.cells(shown.position.placement()));
            costs.learn(Hypothesis.fresh(shown, view, 0));
        }
        hypotheses = starts.resumed(line, shown.position.placement());
        sound = line;
    }

    /** Makes the given move in every hypothesis that has yet to. */
    void obey() {
        if (!guidance.isRequiring()) {
            return;
        }
        if (hypotheses.stream().anyMatch(hypothesis -> hypothesis.line().obeys)) {
            hypotheses = hypotheses.stream()
                    .filter(hypothesis -> hypothesis.line().obeys)
                    .collect(Immutable.list());
        } else if (!isEmpty() && isWaiting()) {
            hypotheses = List.of(Hypothesis.fresh(guidance.obeying(best().line(), now), best().view(), 0));
        }
        if (sound != null && guidance.isWaiting(sound)) {
            sound = best().line();
        }
        guidance.release();
    }

    /** Returns whether the best line has yet to make a move that was given. */
    boolean isWaiting() {
        return guidance.isWaiting(best().line());
    }

    /** Returns the best hypothesis, mindful of all the others, which may be final. */
    Hypothesis leader(boolean last) {
        return best().beating(hypotheses.subList(1, hypotheses.size()), last);
    }

    private List<Hypothesis> begin(BoardEvidence evidence) {
        costs.forget();
        costs.observe(evidence, evidence.likeliest());
        int hidden = Long.bitCount(costs.hidden(Viewpoint.CELLS));
        boolean patient = framesWaited++ < PATIENCE;
        if (hidden > (patient ? 16 : 32)) {
            return List.of();
        }
        List<Hypothesis> known =
                search().extend(givenStart == null ? starts.setUps(now) : starts.known(givenStart, now));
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
        boolean nearStart = Long.bitCount(costs.mismatches(Placement.START, standard.view())) <= MOST_MISMATCHES;
        if (!clearlyOther && (fewPlies || nearStart)) {
            return known;
        }
        List<Hypothesis> custom = starts.seen(seen, now);
        return hidden > 0 && patient ? List.of() : search().extend(custom);
    }

    private List<Hypothesis> advance(BoardEvidence evidence) {
        costs.observe(evidence, best().cells());
        LineSearch search = search();
        List<Hypothesis> extended = search.extend(hypotheses);
        // A king that moves as a queen does shows that the two were mistaken, and the mirroring with them.
        Optional<Hypothesis> image = starts.mirrorImage(best(), this::legalMoves);
        if (image.isPresent()) {
            extended = search.extend(
                    image.get(),
                    line -> !line.isBroken()
                            && Retyping.mirrored(line, this::legalMoves).isEmpty());
        }
        History fitted = guidance.obeying(sound == null ? best().line() : sound, now);
        List<Hypothesis> fresh = starts.instead(extended.get(0), fitted, evidence, now);
        return fresh.isEmpty() ? extended : search.extend(fresh);
    }

    private List<Move> legalMoves(Position position) {
        return moveCache.computeIfAbsent(position, Rules::legalMoves);
    }

    private LineSearch search() {
        return new LineSearch(costs, this::legalMoves, guidance, now);
    }

    Hypothesis best() {
        return hypotheses.get(0);
    }

    private int mismatches(Hypothesis hypothesis) {
        return Long.bitCount(costs.mismatches(hypothesis.placement(), hypothesis.view()));
    }

    boolean isEmpty() {
        return hypotheses.isEmpty();
    }

    /** Returns the time of the latest frame. */
    Duration now() {
        return now;
    }

    /** Returns how many visible squares' occupants are not the best hypothesis's. */
    int mismatches() {
        return mismatches(best());
    }

    /** Returns a bit for each square that the frame does not show as the best hypothesis has it. */
    long unsure() {
        return best().unseen() | costs.mismatches(best().placement(), best().view());
    }

    /** Returns whether the best line has fitted a frame, and was not made up to come nearer to a board beyond reach. */
    boolean isSound() {
        return best().line().equals(sound);
    }

    /** Returns whether the best line was the best of the frame before, too. */
    boolean isSteady() {
        return steadyFrames > 1;
    }

    /** Returns whether no other reading of the cells comes close to the best one. */
    boolean isClear() {
        Hypothesis best = best();
        return hypotheses.stream()
                .noneMatch(rival -> rival.cost() < best.cost() + CLEAR_LEAD
                        && !rival.cells().equals(best.cells()));
    }

    /** Returns whether the footage is taken for a mirror image on the word of the kings' and queens' shapes alone. */
    boolean mayBeUnmirrored(History line) {
        return best().view().mirrored()
                && starts.mirrorImage(Hypothesis.fresh(line, best().view(), 0), this::legalMoves)
                        .isPresent();
    }

    /**
     * Returns whether a line's last move may be a piece caught on its way: frames of a screen come faster than pieces
     * slide, this is the first to show it, and it could go further.
     */
    boolean maySlideOn(History line) {
        History earlier = line.parent();
        Move caught = line.move;
        return animated
                && earlier != null
                && caught != null
                && line.time.equals(now)
                && legalMoves(earlier.position).stream().anyMatch(move -> LineSearch.goesOn(caught, move));
    }

    /** Returns how many squares are hidden. */
    int hidden() {
        return Long.bitCount(costs.hidden(Viewpoint.CELLS));
    }

    /** Returns whether no legal move can follow a line. */
    boolean isEnd(History line) {
        return legalMoves(line.position).isEmpty();
    }

    /** Returns whether the frame shows the best hypothesis in full, with no more misreads than are usual. */
    boolean fits() {
        Hypothesis best = best();
        long newMismatches = costs.mismatches(best.placement(), best.view()) & costs.youngerThan(3, best.view());
        boolean setUp = best.line().position.equals(Position.START) || best.line().source == Source.ODDS;
        boolean fits = setUp
                ? mismatches(best) <= START_MISMATCHES
                : mismatches(best) <= MOST_MISMATCHES && Long.bitCount(newMismatches) <= costs.meanMisreads() / 2;
        return fits && best.unseen() == 0;
    }

    /** Keeps the lines that pass through a break, and makes it their beginning. */
    void cutAt(History gap) {
        hypotheses = hypotheses.stream()
                .filter(hypothesis -> hypothesis.line().steps().contains(gap))
                .collect(Immutable.list());
        gap.forgetPast();
        guidance.release();
    }

    /** Keeps the best position alone, without its past. */
    void restart() {
        Hypothesis best = best();
        sound = new History(null, Step.SET_UP, null, best.line().position, now);
        hypotheses = List.of(new Hypothesis(sound, best.view(), best.cost(), 0, null, Rivals.NONE));
        guidance.release();
    }

    void clear() {
        hypotheses = List.of();
        sound = null;
    }
}
