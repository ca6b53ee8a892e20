package io.github.chessvision.core.chess;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** One of the four castling rights. {@link CastlingFiles} says what each means in a game. */
public enum Castling {
    WHITE_KINGSIDE('K', Side.WHITE),
    WHITE_QUEENSIDE('Q', Side.WHITE),
    BLACK_KINGSIDE('k', Side.BLACK),
    BLACK_QUEENSIDE('q', Side.BLACK);

    private final char letter;
    private final Side side;

    Castling(char letter, Side side) {
        this.letter = letter;
        this.side = side;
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
            Square square = Square.of(isKingside() ? 7 - step : step, rank());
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

    /** Returns the rights whose king and rook stand on their standard home squares. */
    public static Set<Castling> possibleIn(Placement placement) {
        return CastlingFiles.STANDARD.possibleIn(placement);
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

    /** Returns whether this right's king and rook stand on their standard home squares. */
    public boolean isPossibleIn(Placement placement) {
        return CastlingFiles.STANDARD.isPossible(this, placement);
    }

    /** Returns the king's home square in standard chess. */
    public Square king() {
        return CastlingFiles.STANDARD.king(this);
    }

    /** Returns the rook's home square in standard chess. */
    public Square rook() {
        return CastlingFiles.STANDARD.rook(this);
    }

    /** Returns where castling puts the king, in Chess960 too. */
    public Square kingTarget() {
        return Square.of(isKingside() ? 6 : 2, rank());
    }

    /** Returns where castling puts the rook, in Chess960 too. */
    public Square rookTarget() {
        return Square.of(isKingside() ? 5 : 3, rank());
    }

    /** Returns whose right it is. */
    public Side side() {
        return side;
    }

    /** Returns whether this is the castling written O-O. */
    public boolean isKingside() {
        return this == WHITE_KINGSIDE || this == BLACK_KINGSIDE;
    }

    int rank() {
        return side == Side.WHITE ? 0 : 7;
    }

    Piece piece(PieceType type) {
        return Piece.of(side, type);
    }

    /** Returns the right in words, such as {@code white kingside}. */
    public String words() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
