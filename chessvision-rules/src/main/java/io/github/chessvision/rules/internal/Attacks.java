package io.github.chessvision.rules.internal;

import io.github.chessvision.core.chess.Attack;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds checks by geometry alone, so that it also serves placements that the chess library cannot hold. */
public final class Attacks {
    private Attacks() {}

    public static @Nullable PieceType typeAt(Placement placement, int index) {
        int label = placement.label(index);
        return label == Placement.EMPTY ? null : Piece.ofLabel(label).type();
    }

    public static List<Square> squaresOf(Placement placement, Piece piece) {
        List<Square> squares = new ArrayList<>();
        int label = piece.label();
        for (int index = 0; index < 64; index++) {
            if (placement.label(index) == label) {
                squares.add(Square.ofIndex(index));
            }
        }
        return squares;
    }

    /** Returns the checks on a side's kings. A king gives none: kings that touch are a problem of their own. */
    public static List<Attack> on(Placement placement, Side side) {
        List<Attack> attacks = new ArrayList<>();
        for (Square king : squaresOf(placement, Piece.of(side, PieceType.KING))) {
            for (int from = 0; from < 64; from++) {
                if (placement.label(from) == Placement.EMPTY || !couldReach(from, king.index())) {
                    continue;
                }
                Piece piece = Piece.ofLabel(placement.label(from));
                if (piece.side() != side
                        && piece.type() != PieceType.KING
                        && reaches(placement, piece, from, king.index())) {
                    attacks.add(new Attack(side, king, piece, Square.ofIndex(from)));
                }
            }
        }
        return attacks;
    }

    /** Returns whether two squares are in one line or near each other, which spares most pieces a closer test. */
    private static boolean couldReach(int from, int to) {
        int rows = Math.abs((to >> 3) - (from >> 3));
        int files = Math.abs((to & 7) - (from & 7));
        return rows * files <= 2 || rows == files;
    }

    /** Returns whether a side's king, or one of them, is in check. */
    public static boolean isChecked(Placement placement, Side side) {
        return !on(placement, side).isEmpty();
    }

    /** Returns whether a piece, if it stood on one square, would attack another. */
    public static boolean reaches(Placement placement, Piece piece, int from, int to) {
        int rows = to / 8 - from / 8;
        int files = to % 8 - from % 8;
        boolean straight = (rows == 0) != (files == 0);
        boolean diagonal = rows != 0 && Math.abs(rows) == Math.abs(files);
        return switch (piece.type()) {
            case PAWN -> diagonal && rows == (piece.side() == Side.WHITE ? -1 : 1);
            case KNIGHT -> Math.abs(rows * files) == 2;
            case KING -> Math.max(Math.abs(rows), Math.abs(files)) == 1;
            case BISHOP -> diagonal && isClear(placement, from, to);
            case ROOK -> straight && isClear(placement, from, to);
            case QUEEN -> (straight || diagonal) && isClear(placement, from, to);
        };
    }

    /** Returns whether nothing stands between two squares of one line. */
    static boolean isClear(Placement placement, int from, int to) {
        int step = 8 * Integer.signum(to / 8 - from / 8) + Integer.signum(to % 8 - from % 8);
        for (int index = from + step; index != to; index += step) {
            if (placement.label(index) != Placement.EMPTY) {
                return false;
            }
        }
        return true;
    }
}
