package io.github.chessvision.rules;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Problem;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.rules.internal.Attacks;
import java.util.ArrayList;
import java.util.List;

/** Finds the problems that counting pieces shows. */
final class Material {
    private static final int PAWNS = 8;

    private static final int[] AT_START = counts(Placement.START);

    private Material() {}

    /** Returns how many squares have each label. */
    private static int[] counts(Placement placement) {
        int[] counts = new int[Placement.LABELS];
        for (int index = 0; index < 64; index++) {
            counts[placement.label(index)]++;
        }
        return counts;
    }

    static List<Problem> problems(Placement placement) {
        List<Problem> problems = new ArrayList<>();
        int[] counts = counts(placement);
        for (Side side : Side.values()) {
            List<Square> kings = Attacks.squaresOf(placement, Piece.of(side, PieceType.KING));
            if (kings.size() != 1) {
                problems.add(kings.isEmpty() ? new Problem.MissingKing(side) : new Problem.ExtraKings(side, kings));
            }
            addCounts(placement, counts, side, problems);
        }
        for (Square square : Square.ALL) {
            if (square.rank() % 7 == 0 && Attacks.typeAt(placement, square.index()) == PieceType.PAWN) {
                problems.add(new Problem.PawnOnBackRank(square));
            }
        }
        return problems;
    }

    private static void addCounts(Placement placement, int[] counts, Side side, List<Problem> problems) {
        int men = 0;
        int promoted = 0;
        for (PieceType type : PieceType.values()) {
            Piece piece = Piece.of(side, type);
            int count = counts[piece.label()];
            men += count;
            int limit = type == PieceType.PAWN ? PAWNS : AT_START[piece.label()] + PAWNS;
            if (type != PieceType.KING && count > limit) {
                problems.add(new Problem.TooMany(piece, count, limit));
            }
            if (type == PieceType.BISHOP && count > 1) {
                int light = (int) Attacks.squaresOf(placement, piece).stream()
                        .filter(Square::isLight)
                        .count();
                promoted += Math.max(0, light - 1) + Math.max(0, count - light - 1);
            } else if (type != PieceType.PAWN && type != PieceType.KING) {
                promoted += Math.max(0, count - AT_START[piece.label()]);
            }
        }
        if (men > 16) {
            problems.add(new Problem.TooManyMen(side, men));
        }
        int missing = Math.max(0, PAWNS - counts[Piece.of(side, PieceType.PAWN).label()]);
        if (promoted > missing) {
            problems.add(new Problem.TooManyPromoted(side, promoted, missing));
        }
    }
}
