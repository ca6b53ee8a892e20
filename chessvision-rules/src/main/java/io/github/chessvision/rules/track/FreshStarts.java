package io.github.chessvision.rules.track;

import static io.github.chessvision.core.chess.Placement.LABELS;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.decode.Alternative;
import io.github.chessvision.core.decode.Decoding;
import io.github.chessvision.core.decode.DecodingHints;
import io.github.chessvision.core.decode.PositionDecoder;
import io.github.chessvision.core.internal.Immutable;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.rules.internal.Rules;
import io.github.chessvision.rules.track.History.Step;
import io.github.chessvision.rules.track.SetUps.SetUp;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Proposes hypotheses that no move leads to: a game's first position, a reset, a turned board, or whatever is seen. */
final class FreshStarts {
    /** The mismatched squares from which moves alone are not expected to explain a frame. */
    static final int FAR = 6;

    /** A position is read afresh with no more squares hidden than the picture's edge may cut off. */
    private static final int MOST_HIDDEN = 4;

    private static final double RESET = 12;
    private static final double TURNED = 12;
    private static final double JUMP = 28;

    /** What Black's being to move costs in a position whose turn nothing shows. */
    private static final double BLACK_TO_MOVE = 0.1;

    /** What mirrored footage costs, and how much less or more where the squares' colours agree or disagree with it. */
    private static final double MIRRORED = 6;

    private static final double COLOURS = 3.5;

    /** What it costs that kings and queens have been taken for each other all along: less than any illegal move. */
    private static final double REFLECTED = 3;

    /** The misread occupants with which a frame is still searched for an unusual start. */
    private static final int NEAR_START = 9;

    /** What a digital board's having turned costs or gains, as its new position is unclear or clear about that. */
    private static final double FLIPPED = 1;

    private static final double SURE_ORIENTATION = 0.9;

    private final PositionDecoder decoder;
    private final DecodingHints hints;
    private final SquareCosts costs;
    private final SetUps setUps;
    private final ReadOptions given;

    /** Whether the footage is mirrored unless its start shows otherwise. */
    private final boolean mirrored;

    private final List<Viewpoint> views;

    FreshStarts(PositionDecoder decoder, DecodingHints hints, TrackOptions options, SquareCosts costs) {
        this.given = options.reading();
        this.decoder = decoder;
        this.hints = hints;
        this.costs = costs;
        setUps = new SetUps(costs);
        mirrored = options.mirrored().orElse(false);
        // Only cameras mirror; on a screen, kings on the d-file are Chess960.
        boolean either = options.mirrored().isEmpty() && hints.kind() == BoardKind.PHOTO;
        views = Viewpoint.ALL.stream()
                .filter(view -> hints.quarterTurns().orElse(view.turns()) == view.turns())
                .filter(view -> either || view.mirrored() == mirrored)
                .collect(Immutable.list());
    }

    /** Returns a known first position, from each viewpoint that is allowed. */
    List<Hypothesis> known(Position start, Duration time) {
        List<Hypothesis> hypotheses = new ArrayList<>();
        for (Position position : eitherToMove(given.applyTo(start))) {
            History line = new History(null, Step.SET_UP, null, position, time);
            views.forEach(view -> hypotheses.add(Hypothesis.fresh(line, view, turnCost(position) + viewCost(view))));
        }
        return hypotheses;
    }

    /** Returns a line that is known to stand, from each viewpoint that is allowed, priced by the frame before. */
    List<Hypothesis> resumed(History line, Placement before) {
        return views.stream()
                .map(view -> new Hypothesis(
                        line,
                        view,
                        viewCost(view) + SquareCosts.CAP * Long.bitCount(costs.mismatches(before, view)),
                        0,
                        null,
                        Rivals.NONE))
                .sorted(Comparator.comparingDouble(Hypothesis::cost))
                .collect(Immutable.list());
    }

    /** Returns the standard start, and those like it that the frame suggests. */
    List<Hypothesis> setUps(Duration time) {
        List<Hypothesis> hypotheses = known(Position.START, time);
        for (Viewpoint view : views) {
            if (Long.bitCount(costs.mismatches(Placement.START, view)) <= NEAR_START) {
                for (SetUp odds : setUps.lacking(view)) {
                    History line = History.odds(null, given.applyTo(odds.position()), time);
                    hypotheses.add(Hypothesis.fresh(line, view, odds.cost() + viewCost(view)));
                }
                // The mirror image of one shuffled set-up is another.
                for (SetUp shuffled : view.mirrored() == mirrored ? setUps.shuffled(view) : List.<SetUp>of()) {
                    History line = new History(null, Step.SET_UP, null, given.applyTo(shuffled.position()), time);
                    hypotheses.add(Hypothesis.fresh(line, view, shuffled.cost()));
                }
            }
        }
        return hypotheses;
    }

    /** Returns a hypothesis as its mirror image, if that is allowed and its moves are legal so. */
    Optional<Hypothesis> mirrorImage(Hypothesis hypothesis, Function<Position, List<Move>> legalMoves) {
        Viewpoint view = hypothesis.view().reflected();
        return views.contains(view)
                ? Retyping.mirrored(hypothesis.line(), legalMoves)
                        .map(line -> new Hypothesis(
                                line,
                                view,
                                hypothesis.cost() + REFLECTED + (view.mirrored() ? MIRRORED : 0),
                                0,
                                null,
                                Rivals.NONE))
                : Optional.empty();
    }

    private double viewCost(Viewpoint view) {
        double light = Math.max(-1, Math.min(1, 2 * hints.firstCellLight()));
        boolean likeFirstCell = Square.ofIndex(view.cell(Square.A8.index())).isLight();
        return view.mirrored() == mirrored ? 0 : MIRRORED - COLOURS * (likeFirstCell ? light : -light);
    }

    /** Returns a position with each side to move that it allows; as it is, if it says which or allows neither. */
    private static List<Position> eitherToMove(Position position) {
        List<Position> allowed = Stream.of(Side.values())
                .filter(side ->
                        Rules.checks(position.placement(), side.opponent()).isEmpty())
                .map(side -> position.withTurn(side, Basis.ASSUMED))
                .collect(Immutable.list());
        return position.turnBasis() != Basis.ASSUMED || allowed.isEmpty() ? List.of(position) : allowed;
    }

    private static double turnCost(Position position) {
        return position.turn() == Side.BLACK ? BLACK_TO_MOVE : 0;
    }

    Decoding read(BoardEvidence evidence) {
        return decode(evidence, mirrored, hints);
    }

    private Decoding decode(BoardEvidence evidence, boolean inMirror, DecodingHints known) {
        if (!inMirror) {
            return decoder.decode(evidence, known);
        }
        float[] probabilities = new float[64 * LABELS];
        float[] hidden = new float[64];
        for (int cell = 0; cell < 64; cell++) {
            hidden[cell] = evidence.hidden(cell ^ 7);
            for (int label = 0; label < LABELS; label++) {
                probabilities[cell * LABELS + label] = evidence.probability(cell ^ 7, label);
            }
        }
        return decoder.decode(
                BoardEvidence.of(probabilities).withHidden(hidden),
                new DecodingHints(known.kind(), -known.firstCellLight(), known.quarterTurns()));
    }

    /** Returns the readings of a frame as first positions, from the side that they suggest and from the far one. */
    List<Hypothesis> seen(Decoding decoding, Duration time) {
        List<Hypothesis> hypotheses = readings(decoding, mirrored, null, Step.SET_UP, 0, time);
        double doubt = 1 - decoding.orientationConfidence();
        Placement reversed = decoding.position().placement().turned(2);
        if (doubt > 0) {
            double cost = Math.min(SquareCosts.CAP, -Math.log(doubt));
            addTurns(
                    reversed,
                    null,
                    Step.SET_UP,
                    new Viewpoint(decoding.quarterTurns() + 2 & 3, mirrored),
                    cost,
                    time,
                    hypotheses);
        }
        return hypotheses;
    }

    private List<Hypothesis> readings(
            Decoding decoding, boolean inMirror, @Nullable History parent, Step step, double cost, Duration time) {
        List<Hypothesis> hypotheses = new ArrayList<>();
        Viewpoint view = new Viewpoint(decoding.quarterTurns(), inMirror);
        addTurns(decoding.position().placement(), parent, step, view, cost, time, hypotheses);
        for (Alternative other : decoding.alternatives()) {
            double odds = Math.log(decoding.confidence() / other.probability());
            if (odds < SquareCosts.CAP || hypotheses.isEmpty()) {
                double extra = hypotheses.isEmpty() ? 0 : Math.max(0, odds);
                addTurns(other.placement(), parent, step, view, cost + extra, time, hypotheses);
            }
        }
        return hypotheses;
    }

    private void addTurns(
            Placement placement,
            @Nullable History parent,
            Step step,
            Viewpoint view,
            double cost,
            Duration time,
            List<Hypothesis> hypotheses) {
        if (!Rules.isPlayable(placement)) {
            return;
        }
        Position seen = Position.of(placement);
        for (Position position : eitherToMove(parent == null ? given.applyTo(seen) : seen)) {
            History line = hints.kind() == BoardKind.PHOTO
                    ? History.guessed(parent, step, position, time)
                    : new History(parent, step, null, position, time);
            hypotheses.add(Hypothesis.fresh(line, view, cost + turnCost(position)));
        }
    }

    /**
     * Returns the hypotheses worth adding when the best one fits a frame badly. Each is priced against what the best
     * one's mismatched squares have cost it, in this frame or earlier ones.
     *
     * @param sound the last line that fitted its frame; later moves were made up to come nearer to a board beyond reach
     */
    List<Hypothesis> instead(Hypothesis best, History sound, BoardEvidence evidence, Duration time) {
        long mismatches = costs.mismatches(best.placement(), best.view());
        int count = Long.bitCount(mismatches);
        List<Hypothesis> hypotheses = new ArrayList<>();
        for (int turns = 0; count >= 3 && turns < 4; turns++) {
            Viewpoint view = best.view().withTurns(turns);
            int fromStart = Long.bitCount(costs.mismatches(Placement.START, view));
            if (fromStart <= Math.min(FAR, count - 3) && Long.bitCount(costs.hidden(view)) < 16) {
                // Clearing the board can look like moves, but their pieces never arrive.
                History reset = new History(sound.unbroken().witnessed(), Step.SET_UP, null, Position.START, time);
                double cost = best.cost() + RESET - count * SquareCosts.CAP;
                hypotheses.add(Hypothesis.fresh(reset, view, cost));
                for (SetUp shuffled : setUps.shuffled(view)) {
                    History line = new History(reset.parent(), Step.SET_UP, null, shuffled.position(), time);
                    hypotheses.add(Hypothesis.fresh(line, view, cost + shuffled.cost()));
                }
            }
            if (count >= FAR && Long.bitCount(costs.mismatches(sound.position.placement(), view)) <= count / 3) {
                hypotheses.add(Hypothesis.fresh(sound, view, best.cost() + TURNED - count * SquareCosts.CAP));
            }
        }
        int lasting = Long.bitCount(mismatches & ~costs.youngerThan(2, best.view()));
        if (hypotheses.isEmpty() && isFar(lasting) && Long.bitCount(costs.hidden(Viewpoint.CELLS)) <= MOST_HIDDEN) {
            Decoding decoding = decode(
                    trusting(best, mismatches, evidence),
                    best.view().mirrored(),
                    hints.withQuarterTurns(best.view().turns()));
            // A jump that no move has followed is replaced, so that clearing the board is one break and not many.
            History parent = sound.step == Step.JUMP && sound.parent() != null ? sound.parent() : sound;
            double cost = best.cost() + Math.max(-SquareCosts.CAP * 2, JUMP - lasting * SquareCosts.CAP);
            hypotheses.addAll(readings(decoding, best.view().mirrored(), parent, Step.JUMP, cost, time));
            if (hints.kind() == BoardKind.DIAGRAM) {
                // The next puzzle may be shown from the other side.
                Decoding free = read(evidence);
                if (free.quarterTurns() != decoding.quarterTurns()) {
                    double flipped = free.orientationConfidence() > SURE_ORIENTATION ? -FLIPPED : FLIPPED;
                    hypotheses.addAll(readings(free, mirrored, parent, Step.JUMP, cost + flipped, time));
                }
            }
        }
        hypotheses.replaceAll(hypothesis -> hypothesis.withRivals(best.rivals()));
        return hypotheses;
    }

    /** Returns whether so many mismatched squares are more than misreading and a few moves explain. */
    boolean isFar(int mismatches) {
        return mismatches >= FAR + costs.meanMisreads();
    }

    /** Returns the evidence with the types that the game so far gives to the pieces that seem not to have moved. */
    private static BoardEvidence trusting(Hypothesis best, long mismatches, BoardEvidence evidence) {
        float[] probabilities = new float[64 * LABELS];
        for (int square = 0; square < 64; square++) {
            int cell = best.view().cell(square);
            float trust = (mismatches >>> square & 1) == 0 ? 0.4f : 0;
            for (int label = 0; label < LABELS; label++) {
                probabilities[cell * LABELS + label] = (1 - trust) * evidence.probability(cell, label)
                        + (label == best.placement().label(square) ? trust : 0);
            }
        }
        return evidence.withProbabilities(probabilities);
    }
}
