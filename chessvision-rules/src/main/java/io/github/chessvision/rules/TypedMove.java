package io.github.chessvision.rules;

import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.rules.internal.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Matches a move in short or long algebraic notation, with letters or figurines, against the legal moves. */
final class TypedMove {
    private static final String FIGURINES = "\u2654-\u265F";
    private static final String CASTLE = "[Oo0\u041E\u043E]";
    private static final String CASTLING = CASTLE + "(?:\\p{Pd}" + CASTLE + "){1,2}|OOO?";
    private static final String PLAIN =
            "([KQRBNPkqrn" + FIGURINES + "]?)([a-h]?)([1-8]?)[xX:\u00D7\\p{Pd}]?([a-h][1-8])"
                    + "(?:(?<=[18])[=/]?([QRBNqrbn" + FIGURINES + "])|\\(([QRBN])\\))?(?::|ep|e\\.p\\.?|N)?";

    /** Whatever is written like a move; {@code --} is a null move, which no position allows. */
    static final String SPELLING = CASTLING + "|" + PLAIN + "|b[a-h]?[1-8]?x?[a-h][1-8]|--";

    private static final Pattern CASTLING_MOVE = Pattern.compile(CASTLING);
    private static final Pattern PLAIN_MOVE = Pattern.compile(PLAIN);

    private static final Pattern SMALL_PIECE = Pattern.compile("[kqrn].*|b[a-h][1-8]");

    private TypedMove() {}

    static boolean hasSmallPieceLetter(String word) {
        return SMALL_PIECE.matcher(word).matches();
    }

    /**
     * Returns the legal moves that a word may stand for.
     *
     * @param smallLetters whether the writer puts pieces in small letters, so that {@code b} is a bishop as well as a file
     */
    static List<Move> meanings(String word, boolean smallLetters, Position position) {
        Predicate<Move> spelt = spelling(word, position);
        if (smallLetters && word.charAt(0) == 'b' && word.matches("b\\D.*")) {
            spelt = spelt.or(spelling("B" + word.substring(1), position));
        }
        List<Move> meant = new ArrayList<>(Rules.legalMoves(position));
        meant.removeIf(spelt.negate());
        return meant;
    }

    private static Predicate<Move> spelling(String word, Position position) {
        if (CASTLING_MOVE.matcher(word).matches()) {
            boolean kingside = word.replaceAll("\\p{Pd}", "").length() == 2;
            return move -> position.castlingBy(move)
                    .filter(right -> right.isKingside() == kingside)
                    .isPresent();
        }
        Matcher parts = PLAIN_MOVE.matcher(word);
        if (!parts.matches()) {
            return move -> false;
        }
        Optional<PieceType> named = typeOf(parts.group(1));
        String file = parts.group(2);
        String rank = parts.group(3);
        Square to = Square.parse(parts.group(4));
        String promoted = parts.group(5) != null ? parts.group(5) : parts.group(6);
        Optional<PieceType> promotion = promoted == null ? Optional.empty() : typeOf(promoted);
        return move -> {
            if (move.to() != to) {
                return false;
            }
            PieceType type = mover(move, position);
            String from = move.from().toString();
            return from.startsWith(file)
                    && from.endsWith(rank)
                    && named.orElse(file.isEmpty() || rank.isEmpty() ? PieceType.PAWN : type) == type
                    && (type != PieceType.PAWN
                            || !rank.isEmpty()
                            || file.isEmpty() == (move.from().file() == to.file()))
                    && promotion.equals(move.promotion());
        };
    }

    private static PieceType mover(Move move, Position position) {
        return position.placement().at(move.from()).orElseThrow().type();
    }

    private static Optional<PieceType> typeOf(String sign) {
        if (sign.isEmpty()) {
            return Optional.empty();
        }
        char letter = sign.charAt(0);
        return Piece.ofLetter(letter < '\u2654' ? letter : "KQRBNP".charAt((letter - '\u2654') % 6))
                .map(Piece::type);
    }
}
