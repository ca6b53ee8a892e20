package io.github.chessvision.core.internal.geometry;

import io.github.chessvision.core.chess.PieceType;

/** The size of a tournament set, with its 95 mm king, in squares of 57 mm. */
public final class Proportions {
    private Proportions() {}

    /** Returns how tall a piece is. */
    public static double height(PieceType type) {
        return switch (type) {
            case PAWN -> 0.81;
            case KNIGHT -> 1.05;
            case BISHOP -> 1.18;
            case ROOK -> 0.94;
            case QUEEN -> 1.40;
            case KING -> 1.66;
        };
    }

    /** Returns the radius of a piece's base. */
    public static double radius(PieceType type) {
        return switch (type) {
            case PAWN -> 0.24;
            case KNIGHT, ROOK -> 0.29;
            case BISHOP -> 0.28;
            case QUEEN -> 0.325;
            case KING -> 0.34;
        };
    }
}
