package io.github.chessvision.rules.decode;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.PositionInterpreter;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.decode.Alternative;
import io.github.chessvision.core.decode.Decoding;
import io.github.chessvision.core.decode.DecodingHints;
import io.github.chessvision.core.decode.PositionDecoder;
import io.github.chessvision.core.internal.Immutable;
import io.github.chessvision.rules.RulesInterpreter;
import io.github.chessvision.rules.internal.prior.FamilyFile;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Decodes with a prior over whole positions: families fitted to master games, mixed with families of pieces put
 * anywhere, so that a study or a random placement is neither mended nor turned round.
 */
public final class PriorDecoder implements PositionDecoder {
    private static final int ALTERNATIVES = 8;

    private static final Mixture GAMES =
            new Mixture(Stream.concat(FamilyFile.shipped().stream(), ComposedFamilies.setUp().stream())
                    .collect(Immutable.list()));
    private static final Mixture SCATTERED = new Mixture(ComposedFamilies.scattered());

    private final PositionInterpreter interpreter;

    /** Creates the decoder, which holds no state. */
    public PriorDecoder() {
        this(new RulesInterpreter());
    }

    /** Creates a decoder that asks another interpreter what the rules make of a position. */
    public PriorDecoder(PositionInterpreter interpreter) {
        this.interpreter = interpreter;
    }

    @Override
    public Decoding decode(BoardEvidence evidence, DecodingHints hints) {
        Trust trust = Trust.of(hints.kind());
        Orientation orientation = new Orientation(evidence, hints);
        Posterior posterior = new Posterior(GAMES, SCATTERED, trust, orientation, evidence);
        List<Alternative> ranked = posterior.ranked();
        Alternative best = ranked.stream()
                .filter(candidate -> posterior.keepsClearCells(candidate.placement()))
                .findFirst()
                .orElseThrow();
        Orientation.Choice choice = orientation.choose(best.placement(), posterior.logOddsByTurns(best.placement()));
        int turns = choice.quarterTurns();

        BoardEvidence oriented = evidence.turned(turns);
        List<Double> sureness = Square.ALL.stream()
                .map(square -> agreement(ranked, best.placement(), Square.turnedIndex(square.index(), -turns)))
                .collect(Immutable.list());
        List<Square> byDoubt = Square.ALL.stream()
                .sorted(Comparator.comparing(square -> sureness.get(square.index())))
                .collect(Immutable.list());
        Placement placement = best.placement().turned(turns);
        // Chess sense may fill such a square in, but only the picture can make it sure.
        Predicate<Square> unseen = square -> oriented.hidden(square.index()) > 0.5
                || oriented.probability(square.index(), placement.label(square.index())) < trust.supported();
        List<Square> doubtful = byDoubt.stream()
                .filter(unseen.or(square -> sureness.get(square.index()) < trust.doubtful()))
                .collect(Immutable.list());
        boolean confident =
                best.probability() >= trust.confident() && doubtful.stream().noneMatch(unseen);
        Position position = interpreter.withTurnFromCheck(Position.of(placement));
        return new Decoding(
                Highlights.apply(withTurnSign(position, evidence), oriented),
                turns,
                choice.basis(),
                choice.confidence(),
                best.probability(),
                confident,
                sureness,
                doubtful.isEmpty() && !confident ? byDoubt.subList(0, 1) : doubtful,
                ranked.stream()
                        .filter(other -> !other.equals(best))
                        .limit(ALTERNATIVES)
                        .map(other -> new Alternative(other.placement().turned(turns), other.probability()))
                        .collect(Immutable.list()));
    }

    /** A check overrules a sign. */
    private static Position withTurnSign(Position position, BoardEvidence evidence) {
        return evidence.turnSign()
                .filter(side -> position.turnBasis() != Basis.SEEN)
                .map(side -> position.withTurn(side, Basis.SEEN))
                .orElse(position);
    }

    /** Returns the share of the candidates' probability that agrees with a placement on one cell. */
    private static double agreement(List<Alternative> candidates, Placement cells, int cell) {
        double agreeing = 0;
        double total = Double.MIN_VALUE;
        for (Alternative candidate : candidates) {
            total += candidate.probability();
            agreeing += candidate.placement().label(cell) == cells.label(cell) ? candidate.probability() : 0;
        }
        return agreeing / total;
    }
}
