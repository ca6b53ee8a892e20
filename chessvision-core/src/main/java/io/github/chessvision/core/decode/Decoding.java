package io.github.chessvision.core.decode;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Square;
import java.util.List;

/**
 * The likeliest position on a board. Squares are the game's, with the orientation already applied.
 *
 * @param position the placement, with the side to move and the rest seen or assumed
 * @param quarterTurns the clockwise turns that bring a8 to cell 0; turn the board's corners by as many
 * @param orientationBasis how those turns are known: seen means from printed coordinates
 * @param orientationConfidence the chance that those turns are right
 * @param confidence the chance that all 64 squares are right, whichever way the board is turned
 * @param confident whether that chance is high enough to use the position unchecked
 * @param squareConfidences the chance that each square is right, by {@link Square#index()}
 * @param doubtfulSquares the squares to ask the user about, the most doubtful first
 * @param alternatives other placements, the likeliest first
 */
public record Decoding(
        Position position,
        int quarterTurns,
        Basis orientationBasis,
        double orientationConfidence,
        double confidence,
        boolean confident,
        List<Double> squareConfidences,
        List<Square> doubtfulSquares,
        List<Alternative> alternatives) {
    /** Copies the lists. */
    public Decoding {
        squareConfidences = List.copyOf(squareConfidences);
        doubtfulSquares = List.copyOf(doubtfulSquares);
        alternatives = List.copyOf(alternatives);
    }
}
