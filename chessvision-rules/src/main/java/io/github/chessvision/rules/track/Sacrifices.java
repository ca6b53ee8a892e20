package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.rules.internal.Attacks;

/** Tells the moves that give material away, which players seldom make. */
final class Sacrifices {

    /** In pawns, in the order of {@link PieceType}. */
    private static final int[] VALUES = {1, 3, 3, 5, 9, 100};

    private Sacrifices() {}

    /** Returns whether a move, which led from one placement to another, lets its piece be won for two pawns' worth or more. */
    static boolean isOne(Placement before, Move move, Placement after) {
        Piece moved = before.at(move.from()).orElseThrow();
        int stake = value(moved) - before.at(move.to()).map(Sacrifices::value).orElse(0);
        if (stake < 2 || moved.type() == PieceType.KING) {
            return false;
        }
        int cheapest = Integer.MAX_VALUE;
        boolean defended = false;
        for (int square = 0; square < 64; square++) {
            int label = after.label(square);
            if (label != Placement.EMPTY
                    && square != move.to().index()
                    && Attacks.reaches(
                            after, Piece.ofLabel(label), square, move.to().index())) {
                Piece piece = Piece.ofLabel(label);
                defended |= piece.side() == moved.side();
                cheapest = piece.side() == moved.side() ? cheapest : Math.min(cheapest, value(piece));
            }
        }
        return cheapest < Integer.MAX_VALUE && (!defended || stake - cheapest >= 2);
    }

    private static int value(Piece piece) {
        return VALUES[piece.type().ordinal()];
    }
}
