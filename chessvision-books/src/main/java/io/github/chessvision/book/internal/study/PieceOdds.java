package io.github.chessvision.book.internal.study;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.decode.Decoding;
import io.github.chessvision.core.decode.DecodingHints;
import io.github.chessvision.core.decode.PositionDecoder;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.rules.decode.PriorDecoder;

/** Asks the prior over positions which of two pieces is the likelier on a square, the rest of the board being known. */
final class PieceOdds {
    private static final PositionDecoder PRIOR = new PriorDecoder();
    private static final DecodingHints HINTS =
            DecodingHints.of(BoardKind.DIAGRAM).withQuarterTurns(0);

    /** No one square counts for more, in log odds. */
    private static final double MOST = 3;

    private PieceOdds() {}

    /** Returns the log odds of another label against the one that a placement has. */
    static double of(Placement placement, Square square, int other) {
        float[] chances = new float[64 * Placement.LABELS];
        for (int cell = 0; cell < 64; cell++) {
            chances[cell * Placement.LABELS + placement.label(cell)] = cell == square.index() ? 0.5f : 1;
        }
        chances[square.index() * Placement.LABELS + other] = 0.5f;
        Decoding decoding = PRIOR.decode(BoardEvidence.of(chances), HINTS);
        double sure = decoding.squareConfidences().get(square.index());
        double odds = Math.min(MOST, Math.max(0, Math.log(sure / (1 - sure + 1e-9))));
        return decoding.position().placement().label(square.index()) == other ? odds : -odds;
    }
}
