package io.github.chessvision.core.chess;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** One of the four castling rights. */
public enum Castling {
    WHITE_KINGSIDE('K', Side.WHITE, Square.E1, Square.H1),
    WHITE_QUEENSIDE('Q', Side.WHITE, Square.E1, Square.A1),
    BLACK_KINGSIDE('k', Side.BLACK, Square.E8, Square.H8),
    BLACK_QUEENSIDE('q', Side.BLACK, Square.E8, Square.A8);

    private final char letter;
    private final Side side;
    private final Square king;
    private final Square rook;

    Castling(char letter, Side side, Square king, Square rook) {
        this.letter = letter;
        this.side = side;
        this.king = king;
        this.rook = rook;
    }

    /**
     * Reads a FEN's castling field, such as {@code KQq} or {@code -}.
     *
     * @throws IllegalArgumentException if the text is not one
     */
    public static Set<Castling> parse(String field) {
        if (!field.matches("-|[KQkq]{1,4}")) {
            throw new IllegalArgumentException("'" + field + "' is not a castling field: use letters of KQkq, or -");
        }
        Set<Castling> rights = EnumSet.allOf(Castling.class);
        rights.removeIf(right -> field.indexOf(right.letter) < 0);
        return rights;
    }

    /** Reads a castling field that may name the rooks by their files, as Shredder-FEN and X-FEN do. */
    static Set<Castling> parse(String field, Placement placement) {
        if (!field.matches("[KQkqA-Ha-h]{1,4}")) {
            return parse(field);
        }
        StringBuilder letters = new StringBuilder();
        for (int i = 0; i < field.length(); i++) {
            char letter = field.charAt(i);
            letters.append("KQkq".indexOf(letter) >= 0 ? letter : withRookOn(letter, placement).letter);
        }
        return parse(letters.toString());
    }

    private static Castling withRookOn(char letter, Placement placement) {
        for (Castling right : values()) {
            if (Character.isUpperCase(letter) == (right.side == Side.WHITE)
                    && right.outerRookIn(placement)
                            .filter(rook -> rook.file() == Character.toLowerCase(letter) - 'a')
                            .isPresent()) {
                return right;
            }
        }
        throw new IllegalArgumentException(
                "castling with '" + letter + "' needs the king on its first rank, and the outermost rook on that file");
    }

    /** Returns the rook that X-FEN means by this right: the outermost on its side of a king on the first rank. */
    public Optional<Square> outerRookIn(Placement placement) {
        Optional<Square> outer = Optional.empty();
        for (int step = 0; step < 8; step++) {
            Square square = Square.of(Math.abs(rook.file() - step), rook.rank());
            int label = placement.label(square.index());
            if (label == Piece.of(side, PieceType.KING).label()) {
                return outer;
            } else if (outer.isEmpty()
                    && label == Piece.of(side, PieceType.ROOK).label()) {
                outer = Optional.of(square);
            }
        }
        return Optional.empty();
    }

    /** Returns the rights whose king and rook stand on their home squares. */
    public static Set<Castling> possibleIn(Placement placement) {
        Set<Castling> rights = EnumSet.allOf(Castling.class);
        rights.removeIf(right -> !right.isPossibleIn(placement));
        return rights;
    }

    /** Returns a FEN's castling field. */
    public static String field(Set<Castling> rights) {
        return rights.isEmpty()
                ? "-"
                : rights.stream()
                        .sorted()
                        .map(right -> String.valueOf(right.letter))
                        .collect(Collectors.joining());
    }

    /** Returns whether this right's king and rook stand on their home squares. */
    public boolean isPossibleIn(Placement placement) {
        return placement.label(king.index()) == Piece.of(side, PieceType.KING).label()
                && placement.label(rook.index())
                        == Piece.of(side, PieceType.ROOK).label();
    }

    /** Returns the king's home square. */
    public Square king() {
        return king;
    }

    /** Returns the rook's home square. */
    public Square rook() {
        return rook;
    }

    /** Returns the right in words, such as {@code white kingside}. */
    public String words() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
