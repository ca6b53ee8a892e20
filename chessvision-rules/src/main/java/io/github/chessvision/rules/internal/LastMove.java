package io.github.chessvision.rules.internal;

import io.github.chessvision.core.chess.Attack;
import io.github.chessvision.core.chess.Castling;
import io.github.chessvision.core.chess.CastlingFiles;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import java.util.ArrayList;
import java.util.List;

/** Looks one move back, to tell whether a check or an en passant square could have come about. */
public final class LastMove {
    private LastMove() {}

    /** Returns whether the piece on one square moves or captures so; castling and en passant aside. */
    static boolean couldMove(Placement placement, int from, int to) {
        return placement.label(from) != Placement.EMPTY
                && couldMove(placement, Piece.ofLabel(placement.label(from)), from, to);
    }

    private static boolean couldMove(Placement placement, Piece piece, int from, int to) {
        if (piece.type() != PieceType.PAWN || placement.label(to) != Placement.EMPTY) {
            return Attacks.reaches(placement, piece, from, to);
        }
        int step = forward(piece.side());
        boolean atHome = from / 8 == (piece.side() == Side.WHITE ? 6 : 1);
        return to == from + step || (atHome && to == from + 2 * step && Attacks.isClear(placement, from, to));
    }

    /** Returns whether a pawn of the side not to move can just have passed over a square. */
    public static boolean couldPass(Placement placement, Square passed, Side turn) {
        Side mover = turn.opponent();
        if (passed.rank() != (mover == Side.WHITE ? 2 : 5)) {
            return false;
        }
        Piece pawn = Piece.of(mover, PieceType.PAWN);
        Square from = Square.ofIndex(passed.index() - forward(mover));
        Square to = Square.ofIndex(passed.index() + forward(mover));
        return placement.label(to.index()) == pawn.label()
                && placement.at(passed).isEmpty()
                && placement.at(from).isEmpty()
                && Attacks.on(placement.with(to, null).with(from, pawn), turn).isEmpty();
    }

    /** Returns whether some move of the other side can have left a side in check as it is, from no check before. */
    public static boolean couldCheck(Placement placement, Side checked) {
        // Most checks are given by the piece that has moved, so that is tried first.
        for (Attack check : Attacks.on(placement, checked)) {
            if (couldCheckByMoving(placement, checked, check.from())) {
                return true;
            }
        }
        return Square.ALL.stream().anyMatch(to -> couldCheckByMoving(placement, checked, to));
    }

    private static boolean couldCheckByMoving(Placement placement, Side checked, Square to) {
        Piece piece = placement.at(to).orElse(null);
        if (piece != null && piece.side() != checked) {
            for (Placement before : earlier(placement, piece, to)) {
                if (!Attacks.isChecked(before, checked)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns the placements from which a piece can just have come to a square. */
    private static List<Placement> earlier(Placement placement, Piece piece, Square to) {
        Side mover = piece.side();
        Piece pawn = Piece.of(mover, PieceType.PAWN);
        boolean mayBePromoted = to.rank() == (mover == Side.WHITE ? 7 : 0) && piece.type() != PieceType.KING;
        List<Placement> earlier = new ArrayList<>();
        // A capture matters only in that its victim may have blocked a line, so one kind of victim stands for all.
        for (Placement target :
                List.of(placement.with(to, null), placement.with(to, Piece.of(mover.opponent(), PieceType.KNIGHT)))) {
            for (Piece moved : mayBePromoted ? List.of(piece, pawn) : List.of(piece)) {
                for (Square from : Square.ALL) {
                    if (placement.label(from.index()) == Placement.EMPTY
                            && (moved != pawn || from.rank() % 7 != 0)
                            && couldMove(target, moved, from.index(), to.index())) {
                        earlier.add(target.with(from, moved));
                    }
                }
            }
        }
        if (piece == pawn && to.rank() == (mover == Side.WHITE ? 5 : 2)) {
            addEnPassant(placement, mover, to, earlier);
        }
        for (Castling right : Castling.values()) {
            if (to == right.kingTarget() && right.side() == mover) {
                CastlingFiles.STANDARD.beforeCastling(right, placement).ifPresent(earlier::add);
            }
        }
        return earlier;
    }

    private static void addEnPassant(Placement placement, Side mover, Square to, List<Placement> earlier) {
        Square victim = Square.ofIndex(to.index() - forward(mover));
        if (placement.at(victim).isPresent() || placement.label(to.index() + forward(mover)) != Placement.EMPTY) {
            return;
        }
        for (Square from : Square.ALL) {
            if (from.rank() == victim.rank()
                    && Math.abs(from.file() - victim.file()) == 1
                    && placement.at(from).isEmpty()) {
                earlier.add(placement
                        .with(to, null)
                        .with(from, Piece.of(mover, PieceType.PAWN))
                        .with(victim, Piece.of(mover.opponent(), PieceType.PAWN)));
            }
        }
    }

    private static int forward(Side side) {
        return side == Side.WHITE ? -8 : 8;
    }
}
