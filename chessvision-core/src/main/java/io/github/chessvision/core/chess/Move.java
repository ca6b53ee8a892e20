package io.github.chessvision.core.chess;

import java.util.Locale;
import java.util.Optional;

/**
 * A move as UCI writes it; castling is the king's move of two squares, or in Chess960 its move onto the rook.
 *
 * @param from the square that the piece leaves
 * @param to the square that it reaches
 * @param promotion what a pawn becomes on the last rank
 */
public record Move(Square from, Square to, Optional<PieceType> promotion) {
    /** Returns a move that is no promotion. */
    public static Move of(Square from, Square to) {
        return new Move(from, to, Optional.empty());
    }

    /**
     * Reads UCI notation, such as {@code e2e4} or {@code a7a8n}.
     *
     * @throws IllegalArgumentException if the text is not a move
     */
    public static Move parse(String uci) {
        if (!uci.toLowerCase(Locale.ROOT).matches("([a-h][1-8]){2}[nbrq]?")) {
            throw new IllegalArgumentException("'" + uci + "' is not a move such as e2e4");
        }
        return new Move(
                Square.parse(uci.substring(0, 2)),
                Square.parse(uci.substring(2, 4)),
                uci.length() == 4
                        ? Optional.empty()
                        : Piece.ofLetter(uci.charAt(4)).map(Piece::type));
    }

    /** Returns the UCI notation. */
    @Override
    public String toString() {
        return from.toString()
                + to
                + promotion
                        .map(type -> String.valueOf(Piece.of(Side.BLACK, type).letter()))
                        .orElse("");
    }
}
