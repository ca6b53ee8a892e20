package io.github.chessvision.rules.track;

import static io.github.chessvision.core.chess.Placement.LABELS;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.decode.Alternative;
import io.github.chessvision.core.decode.Decoding;
import io.github.chessvision.core.decode.DecodingHints;
import io.github.chessvision.core.decode.PositionDecoder;
import io.github.chessvision.rules.Rules;
import io.github.chessvision.rules.track.Line.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Proposes accounts that no move leads to: a game's first position, a reset, a turned board, or whatever is seen. */
final class FreshStarts {
    /** Every square is new to a fresh account. */
    private static final long ALL = -1L;

    /** The misfit squares from which moves alone are not expected to explain a frame. */
    private static final int FAR = 6;

    private static final double RESET = 12;
    private static final double TURNED = 12;
    private static final double JUMP = 28;

    /** What Black's being to move costs in a position whose turn nothing shows. */
    private static final double BLACK_TO_MOVE = 0.1;

    private final PositionDecoder decoder;
    private final DecodingHints hints;
    private final SquareCosts costs;

    FreshStarts(PositionDecoder decoder, DecodingHints hints, SquareCosts costs) {
        this.decoder = decoder;
        this.hints = hints;
        this.costs = costs;
    }

    /** Returns a known first position, seen from each side that the hints allow. */
    List<Hypothesis> known(Position start, Duration time) {
        Line line = new Line(null, Step.SET_UP, null, start, time);
        List<Hypothesis> accounts = new ArrayList<>();
        for (int turns = 0; turns < 4; turns++) {
            if (hints.quarterTurns().orElse(turns) == turns) {
                accounts.add(new Hypothesis(line, turns, 0, ALL));
            }
        }
        return accounts;
    }

    Decoding read(BoardEvidence evidence) {
        return decoder.decode(evidence, hints);
    }

    /** Returns the readings of a frame as first positions, from the side that they suggest and from the far one. */
    List<Hypothesis> seen(Decoding decoding, Duration time) {
        List<Hypothesis> accounts = readings(decoding, null, Step.SET_UP, 0, time);
        double doubt = 1 - decoding.orientationConfidence();
        Placement reversed = decoding.position().placement().turned(2);
        if (doubt > 0) {
            double cost = Math.min(SquareCosts.CAP, -Math.log(doubt));
            addTurns(reversed, null, Step.SET_UP, decoding.quarterTurns() + 2 & 3, cost, time, accounts);
        }
        return accounts;
    }

    private static List<Hypothesis> readings(
            Decoding decoding, @Nullable Line parent, Step step, double cost, Duration time) {
        List<Hypothesis> accounts = new ArrayList<>();
        int turns = decoding.quarterTurns();
        addTurns(decoding.position().placement(), parent, step, turns, cost, time, accounts);
        for (Alternative other : decoding.alternatives()) {
            double odds = Math.log(decoding.confidence() / other.probability());
            if (odds < SquareCosts.CAP || accounts.isEmpty()) {
                double extra = accounts.isEmpty() ? 0 : Math.max(0, odds);
                addTurns(other.placement(), parent, step, turns, cost + extra, time, accounts);
            }
        }
        return accounts;
    }

    private static void addTurns(
            Placement placement,
            @Nullable Line parent,
            Step step,
            int turns,
            double cost,
            Duration time,
            List<Hypothesis> accounts) {
        for (Side side : Side.values()) {
            if (Rules.isPlayable(placement)
                    && Rules.checks(placement, side.opponent()).isEmpty()) {
                Position position = Position.of(placement).withTurn(side, Basis.ASSUMED);
                accounts.add(new Hypothesis(
                        new Line(parent, step, null, position, time),
                        turns,
                        cost + (side == Side.BLACK ? BLACK_TO_MOVE : 0),
                        ALL));
            }
        }
    }

    /**
     * Returns the accounts worth adding when the best one fits a frame badly. Each is priced against what the best
     * one's misfit squares have cost it, in this frame or earlier ones.
     */
    List<Hypothesis> instead(Hypothesis best, BoardEvidence evidence, Duration time) {
        long misfits = costs.misfits(best.placement(), best.turns());
        int count = Long.bitCount(misfits);
        List<Hypothesis> accounts = new ArrayList<>();
        for (int turns = 0; count >= 3 && turns < 4; turns++) {
            int fromStart = Long.bitCount(costs.misfits(Placement.START, turns));
            if (fromStart <= Math.min(FAR, count - 3) && Long.bitCount(costs.hidden(turns)) < 16) {
                Line reset = new Line(best.line().unbroken(), Step.SET_UP, null, Position.START, time);
                accounts.add(new Hypothesis(reset, turns, best.cost() + RESET - count * SquareCosts.CAP, ALL));
            }
            if (count >= FAR && Long.bitCount(costs.misfits(best.placement(), turns)) <= count / 3) {
                accounts.add(new Hypothesis(best.line(), turns, best.cost() + TURNED - count * SquareCosts.CAP, ALL));
            }
        }
        int lasting = Long.bitCount(misfits & ~costs.youngerThan(2, best.turns()));
        if (accounts.isEmpty() && lasting >= FAR + costs.meanMisreads() && costs.hidden(0) == 0) {
            Decoding decoding = decoder.decode(
                    trusting(best, misfits, evidence), hints.withQuarterTurns(best.turns()));
            // A jump that no move has followed is replaced, so that clearing the board is one break and not many.
            Line line = best.line();
            Line parent = line.step == Step.JUMP && line.parent() != null ? line.parent() : line;
            double cost = best.cost() + Math.max(-SquareCosts.CAP * 2, JUMP - lasting * SquareCosts.CAP);
            accounts.addAll(readings(decoding, parent, Step.JUMP, cost, time));
        }
        return accounts;
    }

    /** Returns the evidence with the types that the game so far gives to the pieces that seem not to have moved. */
    private static BoardEvidence trusting(Hypothesis best, long misfits, BoardEvidence evidence) {
        float[] probabilities = new float[64 * LABELS];
        for (int square = 0; square < 64; square++) {
            int cell = Square.turnedIndex(square, -best.turns());
            float trust = (misfits >>> square & 1) == 0 ? 0.4f : 0;
            for (int label = 0; label < LABELS; label++) {
                probabilities[cell * LABELS + label] = (1 - trust) * evidence.probability(cell, label)
                        + (label == best.placement().label(square) ? trust : 0);
            }
        }
        return evidence.withProbabilities(probabilities);
    }
}
