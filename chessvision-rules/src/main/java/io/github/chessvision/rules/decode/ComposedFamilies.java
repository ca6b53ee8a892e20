package io.github.chessvision.rules.decode;

import static io.github.chessvision.rules.internal.prior.PositionFamily.COUNTS;
import static io.github.chessvision.rules.internal.prior.PositionFamily.GROUPS;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.rules.internal.prior.PositionFamily;
import java.util.ArrayList;
import java.util.List;

/** The families that master games do not teach: boards just set up, and pieces put anywhere. */
final class ComposedFamilies {
    /** Each label's share of squares in the classifiers' training scenes, roughly. */
    private static final double[] TRAINING_SHARE = {
        0.66, 0.07, 0.02, 0.02, 0.025, 0.017, 0.018, 0.07, 0.02, 0.02, 0.025, 0.017, 0.018
    };

    private static final double SET_UP_SLIP = 0.004;

    private ComposedFamilies() {}

    static double trainingShare(int label) {
        return TRAINING_SHARE[label];
    }

    /** Returns the starting position, and as people get it wrong: kings for queens, knights for bishops. Weights are among games. */
    static List<PositionFamily> setUp() {
        return List.of(
                around(0.08, Placement.START),
                around(0.006, Placement.parse("rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR")),
                around(0.002, Placement.parse("rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR")),
                around(0.002, Placement.parse("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR")),
                around(0.002, Placement.parse("rbnqknbr/pppppppp/8/8/8/8/PPPPPPPP/RBNQKNBR")),
                around(0.001, Placement.parse("rbnkqnbr/pppppppp/8/8/8/8/PPPPPPPP/RBNKQNBR")));
    }

    private static PositionFamily around(double weight, Placement placement) {
        double[] squares = new double[64 * Placement.LABELS];
        for (int i = 0; i < squares.length; i++) {
            int label = i % Placement.LABELS;
            squares[i] = SET_UP_SLIP * TRAINING_SHARE[label]
                    + (placement.label(i / Placement.LABELS) == label ? 1 - SET_UP_SLIP : 0);
        }
        return new PositionFamily(weight, squares, PositionFamily.independentCounts(squares));
    }

    /** Returns families without regard to squares: puzzles, studies and random placements, of any density. */
    static List<PositionFamily> scattered() {
        List<PositionFamily> families = new ArrayList<>();
        for (int men : new int[] {2, 6, 12, 20, 28}) {
            double[] squares = uniform(men);
            families.add(new PositionFamily(0.02, squares, PositionFamily.independentCounts(squares)));
            families.add(new PositionFamily(0.18, squares, fromOneSet(squares, true)));
            families.add(new PositionFamily(0.09, squares, fromOneSet(squares, false)));
        }
        // A piece or two by themselves, as in a lesson, are no likelier to be kings.
        double[] lone = uniform(1);
        families.add(new PositionFamily(0.3, lone, PositionFamily.independentCounts(lone)));
        return families;
    }

    private static double[] uniform(int men) {
        double[] squares = new double[64 * Placement.LABELS];
        for (int i = 0; i < squares.length; i++) {
            int label = i % Placement.LABELS;
            squares[i] = label == Placement.EMPTY
                    ? 1 - men / 64.0
                    : men / 64.0 * TRAINING_SHARE[label] / (1 - TRAINING_SHARE[Placement.EMPTY]);
        }
        return squares;
    }

    /** Returns counts that favour one king a side, or none as in a lesson, and no more of a piece than one set holds. */
    private static double[] fromOneSet(double[] squares, boolean kings) {
        double[] counts = PositionFamily.independentCounts(squares);
        for (int group = 1; group < GROUPS; group++) {
            Piece piece = group < Placement.LABELS ? Piece.ofLabel(group) : Piece.WHITE_BISHOP;
            double sum = 0;
            for (int n = 0; n < COUNTS; n++) {
                counts[group * COUNTS + n] *= Math.pow(
                        0.05,
                        piece.type() == PieceType.KING
                                ? Math.abs(n - (kings ? 1 : 0))
                                : Math.max(0, n - Placement.START.count(piece)));
                sum += counts[group * COUNTS + n];
            }
            for (int n = 0; n < COUNTS; n++) {
                counts[group * COUNTS + n] /= sum;
            }
        }
        return counts;
    }
}
