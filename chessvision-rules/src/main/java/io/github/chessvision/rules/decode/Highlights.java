package io.github.chessvision.rules.decode;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Castling;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.rules.internal.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the side to move, and a chance to capture en passant, from the squares that mark the last move. */
final class Highlights {
    private Highlights() {}

    /** Returns the position with what the marks show; as it is, if they show no move or disagree with a check. */
    static Position apply(Position position, BoardEvidence oriented) {
        Placement placement = position.placement();
        List<Square> marked = Square.ALL.stream()
                .filter(square -> oriented.highlighted(square.index()) > 0.5)
                .toList();
        // A third mark is usual: a selected piece, or a king in check.
        if (marked.size() > 3) {
            return position;
        }
        List<Move> moves = new ArrayList<>();
        List<Side> movers = new ArrayList<>();
        for (Square from : marked) {
            for (Square to : marked) {
                mover(placement, from, to).ifPresent(side -> {
                    moves.add(Move.of(from, to));
                    movers.add(side);
                });
            }
        }
        if (movers.stream().distinct().count() != 1
                || (position.turnBasis() == Basis.SEEN && position.turn() == movers.get(0))) {
            return position;
        }
        Position turned = position.withTurn(movers.get(0).opponent(), Basis.SEEN);
        return moves.size() == 1
                ? turned.withEnPassant(passed(turned, moves.get(0)).orElse(null), Basis.SEEN)
                : turned;
    }

    private static Optional<Side> mover(Placement placement, Square from, Square to) {
        if (from == to || placement.at(from).isPresent()) {
            return Optional.empty();
        }
        for (Castling right : Castling.values()) {
            int landing = from.index() + 2 * Integer.signum(right.rook().file() - from.file());
            Piece king = Piece.of(from.rank() == 0 ? Side.WHITE : Side.BLACK, PieceType.KING);
            if (from == right.king()
                    && (to == right.rook() || to.index() == landing)
                    && placement.label(landing) == king.label()) {
                return Optional.of(king.side());
            }
        }
        return placement
                .at(to)
                .filter(piece -> couldCome(placement, piece, from, to)
                        || (to.rank() == (piece.side() == Side.WHITE ? 7 : 0)
                                && couldCome(placement, Piece.of(piece.side(), PieceType.PAWN), from, to)))
                .map(Piece::side);
    }

    private static boolean couldCome(Placement placement, Piece piece, Square from, Square to) {
        Placement capturing = placement.with(from, piece);
        return Rules.isNatural(capturing, Move.of(from, to))
                || Rules.isNatural(capturing.with(to, null), Move.of(from, to));
    }

    /** Returns the square that a pawn passed over, if the side to move can capture it there. */
    private static Optional<Square> passed(Position position, Move last) {
        if (!isPawn(position, last.to())
                || Math.abs(last.from().index() - last.to().index()) != 16) {
            return Optional.empty();
        }
        Square passed = Square.ofIndex((last.from().index() + last.to().index()) / 2);
        return Rules.legalMoves(position.withEnPassant(passed, Basis.SEEN)).stream()
                .filter(move -> move.to() == passed && isPawn(position, move.from()))
                .map(Move::to)
                .findFirst();
    }

    private static boolean isPawn(Position position, Square square) {
        return position.placement()
                .at(square)
                .filter(piece -> piece.type() == PieceType.PAWN)
                .isPresent();
    }
}
