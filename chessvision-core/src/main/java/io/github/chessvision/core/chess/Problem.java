package io.github.chessvision.core.chess;

import java.util.List;

/** Why no game of chess could reach a position. */
public sealed interface Problem {
    /** Returns the reason as a sentence without its full stop. */
    String message();

    /** A side has no king. */
    record MissingKing(Side side) implements Problem {
        @Override
        public String message() {
            return "the " + Words.of(side) + " king is missing";
        }
    }

    /** A side has several kings. */
    record ExtraKings(Side side, List<Square> squares) implements Problem {
        /** Copies the squares. */
        public ExtraKings {
            squares = List.copyOf(squares);
        }

        @Override
        public String message() {
            return "there are " + squares.size() + " " + Words.of(side) + " kings, on " + Words.of(squares);
        }
    }

    /** The kings touch. */
    record AdjacentKings(Square white, Square black) implements Problem {
        @Override
        public String message() {
            return "the kings are adjacent, on " + white + " and " + black;
        }
    }

    /** Both kings are attacked. */
    record BothInCheck() implements Problem {
        @Override
        public String message() {
            return "both kings are in check";
        }
    }

    /** The side that has just moved is in check. */
    record WaitingSideInCheck(Side side) implements Problem {
        @Override
        public String message() {
            return "the " + Words.of(side) + " king is in check, but " + Words.of(side.opponent()) + " is to move";
        }
    }

    /** A pawn stands on the first or the eighth rank. */
    record PawnOnBackRank(Square square) implements Problem {
        @Override
        public String message() {
            return "a pawn stands on a back rank, on " + square;
        }
    }

    /** A side has more than 16 men. */
    record TooManyMen(Side side, int count) implements Problem {
        @Override
        public String message() {
            return "there are " + count + " " + Words.of(side) + " pieces and pawns; the most is 16";
        }
    }

    /** A side has more of one piece than it could have if every pawn promoted. */
    record TooMany(Piece piece, int count, int limit) implements Problem {
        @Override
        public String message() {
            return "there are " + count + " " + Words.of(piece.side()) + " " + Words.of(piece.type())
                    + "s; the most is " + limit;
        }
    }

    /** A side has more promoted pieces than missing pawns; a second bishop on one colour counts as promoted. */
    record TooManyPromoted(Side side, int promoted, int missingPawns) implements Problem {
        @Override
        public String message() {
            return "there are more promoted " + Words.of(side) + " pieces (" + promoted + ") than missing pawns ("
                    + missingPawns + ")";
        }
    }

    /** No single move could have given the checks on a side's king. */
    record ImpossibleCheck(Side side, List<Square> attackers) implements Problem {
        /** Copies the squares. */
        public ImpossibleCheck {
            attackers = List.copyOf(attackers);
        }

        @Override
        public String message() {
            return "no move could have put the " + Words.of(side) + " king in check from " + Words.of(attackers);
        }
    }

    /** A castling right is claimed although its king or rook has left home. */
    record ImpossibleCastling(Castling right) implements Problem {
        @Override
        public String message() {
            return right.words() + " castling needs the king on " + right.king() + " and a rook on " + right.rook();
        }
    }

    /** An en passant square is claimed that no pawn can just have passed. */
    record ImpossibleEnPassant(Square square) implements Problem {
        @Override
        public String message() {
            return "no pawn can just have passed the en passant square " + square;
        }
    }
}
