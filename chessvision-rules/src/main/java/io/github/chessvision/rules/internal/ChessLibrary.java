package io.github.chessvision.rules.internal;

import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Square;
import io.github.wolfraam.chessgame.ChessGame;
import io.github.wolfraam.chessgame.board.Board;
import io.github.wolfraam.chessgame.move.MoveHelper;
import io.github.wolfraam.chessgame.notation.NotationType;
import io.github.wolfraam.chessgame.opening.ChessOpening;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The one class that sees the chess library, which must be given one king a side and no pawn on a back rank. */
public final class ChessLibrary {
    private ChessLibrary() {}

    /** An entry of the opening book. */
    public record Opening(String eco, String name) {}

    /** Returns the legal moves, castling aside. */
    static List<Move> legalMoves(Position position) {
        List<Move> moves = new ArrayList<>();
        for (var move : new MoveHelper(Board.fromFen(fen(position))).getLegalMoves()) {
            moves.add(ours(move));
        }
        return moves;
    }

    /** Returns a move that is not castling in standard algebraic notation. */
    static String san(Position position, Move move) {
        return new ChessGame(fen(position)).getNotation(NotationType.SAN, theirs(move));
    }

    /** Names the opening of moves played from the starting position. */
    public static Optional<Opening> opening(List<Move> moves) {
        ChessGame played = new ChessGame();
        moves.forEach(move -> played.playMove(theirs(move)));
        ChessOpening opening = played.getChessOpening();
        return opening == null || opening.eco == null || opening.eco.isBlank()
                ? Optional.empty()
                : Optional.of(new Opening(
                        opening.eco,
                        opening.getFullName()
                                .replace(" (" + opening.eco + ")", "")
                                .replace(" / ", ": ")));
    }

    /** The library knows no Chess960 and trusts a FEN's castling rights, so it is given none. */
    private static String fen(Position position) {
        return position.withCastling(Set.of(), position.castlingBasis()).fen();
    }

    private static Move ours(io.github.wolfraam.chessgame.move.Move move) {
        return new Move(
                Square.valueOf(move.from.name()),
                Square.valueOf(move.to.name()),
                Optional.ofNullable(move.promotion).map(type -> PieceType.valueOf(type.name())));
    }

    private static io.github.wolfraam.chessgame.move.Move theirs(Move move) {
        return new io.github.wolfraam.chessgame.move.Move(
                io.github.wolfraam.chessgame.board.Square.valueOf(move.from().name()),
                io.github.wolfraam.chessgame.board.Square.valueOf(move.to().name()),
                move.promotion()
                        .map(type -> io.github.wolfraam.chessgame.board.PieceType.valueOf(type.name()))
                        .orElse(null));
    }
}
