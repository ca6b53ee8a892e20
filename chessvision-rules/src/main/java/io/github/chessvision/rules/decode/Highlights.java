package io.github.chessvision.rules.decode;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Castling;
import io.github.chessvision.core.chess.CastlingFiles;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.internal.Immutable;
import io.github.chessvision.rules.internal.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the last move from the highlighted squares, and from it the side to move and a chance to capture en passant. */
final class Highlights {
    /** The last move, and a premove. */
    private static final int MOST_MARKS = 4;

    private record Played(Move move, Side mover) {}

    private Highlights() {}

    /** Returns whether the marks show a move; those of a pawn do so in one orientation only. */
    static boolean showMove(Placement placement, BoardEvidence oriented) {
        return !moves(placement, oriented).isEmpty();
    }

    /** Returns the position with what the marks show; as it is, if they show no move or disagree with a known turn. */
    static Position apply(Position position, BoardEvidence oriented) {
        List<Played> moves = moves(position.placement(), oriented);
        if (moves.stream().map(Played::mover).distinct().count() != 1
                || (position.turnBasis() == Basis.SEEN
                        && position.turn() == moves.get(0).mover())) {
            return position;
        }
        Position turned = position.withTurn(moves.get(0).mover().opponent(), Basis.SEEN);
        return moves.size() == 1
                ? turned.withEnPassant(passed(turned, moves.get(0).move()).orElse(null), Basis.SEEN)
                : turned;
    }

    /** Returns the moves that would account for every mark. The squares of a lesson seldom fit one. */
    private static List<Played> moves(Placement placement, BoardEvidence oriented) {
        List<Square> marked = Square.ALL.stream()
                .filter(square -> oriented.highlighted(square.index()) > 0.5)
                .collect(Immutable.list());
        if (marked.size() > MOST_MARKS) {
            return List.of();
        }
        List<Played> moves = new ArrayList<>();
        for (Square from : marked) {
            for (Square to : marked) {
                List<Square> others = marked.stream()
                        .filter(other -> other != from && other != to)
                        .collect(Immutable.list());
                mover(placement, from, to)
                        .filter(side -> explains(placement, side, others))
                        .ifPresent(side -> moves.add(new Played(Move.of(from, to), side)));
            }
        }
        return moves;
    }

    /** One further mark is a selected piece or a king in check; two are a premove of the side that has just moved. */
    private static boolean explains(Placement placement, Side mover, List<Square> others) {
        return switch (others.size()) {
            case 0 -> true;
            case 1 -> placement.at(others.get(0)).isPresent();
            default ->
                isPremove(placement, mover, others.get(0), others.get(1))
                        || isPremove(placement, mover, others.get(1), others.get(0));
        };
    }

    /** A premove ignores what stands in its way. Some sites show it as if it had been played. */
    private static boolean isPremove(Placement placement, Side mover, Square from, Square to) {
        return placement
                .at(from)
                .or(() -> placement.at(to))
                .filter(piece -> piece.side() == mover)
                .filter(piece -> piece.type() == PieceType.KING
                        || couldCome(
                                Placement.NONE.with(to, Piece.of(mover.opponent(), PieceType.PAWN)), piece, from, to))
                .isPresent();
    }

    private static Optional<Side> mover(Placement placement, Square from, Square to) {
        if (from == to || placement.at(from).isPresent()) {
            return Optional.empty();
        }
        for (Castling right : Castling.values()) {
            if (from == right.king()
                    && (to == right.rook() || to == right.kingTarget())
                    && CastlingFiles.STANDARD.beforeCastling(right, placement).isPresent()) {
                return Optional.of(right.side());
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
