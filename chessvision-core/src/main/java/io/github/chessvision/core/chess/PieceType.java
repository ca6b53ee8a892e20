package io.github.chessvision.core.chess;

/** A kind of piece, without its colour. */
public enum PieceType {
    PAWN,
    KNIGHT,
    BISHOP,
    ROOK,
    QUEEN,
    KING
}
