package io.github.chessvision.core.calibrate;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a known position lies on a board that a classifier has seen.
 *
 * @param quarterTurns the clockwise turns that bring a8 to cell 0
 * @param conflicts the squares that clearly hold something else: nothing for a piece, or a piece of the other colour
 */
record Alignment(int quarterTurns, List<Square> conflicts) {
    /** Below this chance of the expected colour, or of being empty, a square conflicts. */
    private static final double IMPLAUSIBLE = 0.02;

    /** Judges by colour and occupancy, which a classifier gets right even on a set whose shapes it confuses. */
    static Alignment of(BoardEvidence evidence, Placement placement) {
        int best = IntStream.range(0, 4)
                .boxed()
                .max(Comparator.comparingDouble(turns -> fit(evidence.turned(turns), placement)))
                .orElseThrow();
        BoardEvidence turned = evidence.turned(best);
        return new Alignment(
                best,
                Square.ALL.stream()
                        .filter(square -> sameColour(turned, placement, square) < IMPLAUSIBLE)
                        .toList());
    }

    private static double fit(BoardEvidence evidence, Placement placement) {
        double sum = 0;
        for (Square square : Square.ALL) {
            double samePiece = evidence.probability(square.index(), placement.label(square.index()));
            sum += Math.log(IMPLAUSIBLE + sameColour(evidence, placement, square) + 0.2 * samePiece);
        }
        return sum;
    }

    private static double sameColour(BoardEvidence evidence, Placement placement, Square square) {
        return placement
                .at(square)
                .map(expected -> Piece.ALL.stream()
                        .filter(piece -> piece.side() == expected.side())
                        .mapToDouble(piece -> evidence.probability(square.index(), piece.label()))
                        .sum())
                .orElse((double) evidence.probability(square.index(), Placement.EMPTY));
    }
}
