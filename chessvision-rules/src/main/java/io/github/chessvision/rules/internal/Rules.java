package io.github.chessvision.rules.internal;

import io.github.chessvision.core.chess.Attack;
import io.github.chessvision.core.chess.Castling;
import io.github.chessvision.core.chess.CastlingFiles;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.internal.Immutable;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Moves, checks and results, for any position. */
public final class Rules {
    private static final Comparator<Move> BY_SQUARES = Comparator.comparing(Move::from)
            .thenComparing(Move::to)
            .thenComparing(move -> move.promotion().orElse(PieceType.PAWN));

    private Rules() {}

    /** Returns whether moves can be made at all: each side has one king, and no pawn is on a back rank. */
    public static boolean isPlayable(Placement placement) {
        for (int file = 0; file < 8; file++) {
            if (Attacks.typeAt(placement, file) == PieceType.PAWN
                    || Attacks.typeAt(placement, 56 + file) == PieceType.PAWN) {
                return false;
            }
        }
        return placement.count(Piece.WHITE_KING) == 1 && placement.count(Piece.BLACK_KING) == 1;
    }

    /**
     * Checks that moves can be made in a position.
     *
     * @throws IllegalArgumentException with the cause, if they cannot
     */
    public static void requirePlayable(Position position) {
        if (!isPlayable(position.placement())) {
            throw new IllegalArgumentException(
                    "no move can be made in " + position + ": it needs one king a side and no pawn on a back rank");
        }
    }

    /** Returns the legal moves in a fixed order, never a king's capture; none if the position is not playable. */
    public static List<Move> legalMoves(Position position) {
        Placement placement = position.placement();
        if (!isPlayable(placement)) {
            return List.of();
        }
        boolean soundEnPassant = position.enPassant()
                .map(square -> LastMove.couldPass(placement, square, position.turn()))
                .orElse(true);
        List<Move> moves = ChessLibrary.legalMoves(
                soundEnPassant ? position : position.withEnPassant(null, position.enPassantBasis()));
        moves.removeIf(move -> Attacks.typeAt(placement, move.to().index()) == PieceType.KING);
        CastlingFiles files = position.castlingFiles();
        for (Castling right : position.castling()) {
            if (right.side() == position.turn()
                    && files.isClear(right, placement)
                    && files.holdsOnKingsWay(right, placement, passed -> isSafe(passed, right.side()))) {
                moves.add(files.move(right));
            }
        }
        moves.sort(BY_SQUARES);
        return moves;
    }

    /**
     * Returns whether a side has a legal move other than castling or en passant, in a playable placement. The first few
     * that are tried nearly always settle it, where listing them all takes far longer.
     */
    public static boolean hasPlainMove(Placement placement, Side side) {
        for (Square from : Square.ALL) {
            Piece piece = placement.at(from).orElse(null);
            for (int to = 0; piece != null && piece.side() == side && to < 64; to++) {
                if (LastMove.couldMove(placement, from.index(), to)
                        && placement
                                .at(Square.ofIndex(to))
                                .map(victim -> victim.side() != side && victim.type() != PieceType.KING)
                                .orElse(true)
                        && isSafe(placement.with(from, null).with(Square.ofIndex(to), piece), side)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isSafe(Placement placement, Side side) {
        int white = Attacks.squaresOf(placement, Piece.WHITE_KING).get(0).index();
        int black = Attacks.squaresOf(placement, Piece.BLACK_KING).get(0).index();
        return checks(placement, side).isEmpty() && !Attacks.reaches(placement, Piece.WHITE_KING, white, black);
    }

    /** Returns every check on a side's king, or kings. */
    public static List<Attack> checks(Placement placement, Side side) {
        return Attacks.on(placement, side);
    }

    /** Returns whether the piece on a move's first square moves so, whoever's turn it is and whatever is in check. */
    public static boolean isNatural(Placement placement, Move move) {
        return LastMove.couldMove(placement, move.from().index(), move.to().index());
    }

    /** Returns a game's moves in standard algebraic notation. */
    public static List<String> san(Game game) {
        List<Position> positions = game.positions();
        return IntStream.range(0, game.moves().size())
                .mapToObj(ply -> san(positions.get(ply), game.moves().get(ply)))
                .collect(Immutable.list());
    }

    /** Returns one move in standard algebraic notation. */
    public static String san(Position position, Move move) {
        requirePlayable(position);
        Optional<Castling> castling = position.castlingBy(move);
        if (castling.isEmpty()) {
            return ChessLibrary.san(position, move);
        }
        Position after = position.after(move);
        String check = checks(after.placement(), after.turn()).isEmpty()
                ? ""
                : legalMoves(after).isEmpty() ? "#" : "+";
        return (castling.get().isKingside() ? "O-O" : "O-O-O") + check;
    }

    /** Returns the PGN result that the board itself shows: mate, stalemate or too little to mate with; else "*". */
    public static String result(Position position) {
        Placement placement = position.placement();
        if (!isPlayable(placement)) {
            return "*";
        }
        if (legalMoves(position).isEmpty()) {
            boolean mate = !checks(placement, position.turn()).isEmpty();
            return !mate ? "1/2-1/2" : position.turn() == Side.WHITE ? "0-1" : "1-0";
        }
        int strength = 0;
        for (Piece piece : Piece.ALL) {
            strength += placement.count(piece)
                    * switch (piece.type()) {
                        case KING -> 0;
                        case KNIGHT, BISHOP -> 1;
                        case PAWN, ROOK, QUEEN -> 2;
                    };
        }
        return strength < 2 ? "1/2-1/2" : "*";
    }
}
