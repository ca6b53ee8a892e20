package io.github.chessvision.core.chess;

import java.util.List;
import java.util.Optional;

/** A chess piece of one colour. */
public enum Piece {
    WHITE_PAWN,
    WHITE_KNIGHT,
    WHITE_BISHOP,
    WHITE_ROOK,
    WHITE_QUEEN,
    WHITE_KING,
    BLACK_PAWN,
    BLACK_KNIGHT,
    BLACK_BISHOP,
    BLACK_ROOK,
    BLACK_QUEEN,
    BLACK_KING;

    /** The twelve pieces in declaration order. */
    public static final List<Piece> ALL = List.of(values());

    private static final String LETTERS = "PNBRQKpnbrqk";
    private static final List<PieceType> TYPES = List.of(PieceType.values());

    /** Returns the piece of that side and type. */
    public static Piece of(Side side, PieceType type) {
        return ALL.get(side.ordinal() * TYPES.size() + type.ordinal());
    }

    /** Returns the piece that a FEN letter names, if it names one. */
    public static Optional<Piece> ofLetter(char letter) {
        int index = LETTERS.indexOf(letter);
        return index < 0 ? Optional.empty() : Optional.of(ALL.get(index));
    }

    /** Returns the piece's owner. */
    public Side side() {
        return ordinal() < TYPES.size() ? Side.WHITE : Side.BLACK;
    }

    /** Returns the kind of piece. */
    public PieceType type() {
        return TYPES.get(ordinal() % TYPES.size());
    }

    /** Returns the same kind of piece of the other side. */
    public Piece opposite() {
        return of(side().opponent(), type());
    }

    /** Returns the FEN letter: upper case for White. */
    public char letter() {
        return LETTERS.charAt(ordinal());
    }

    /** Returns the class that classifiers use for this piece, 1 to 12; {@link Placement#EMPTY} is 0. */
    public int label() {
        return ordinal() + 1;
    }

    /** Returns the piece of a class from 1 to 12. */
    public static Piece ofLabel(int label) {
        return ALL.get(label - 1);
    }
}
