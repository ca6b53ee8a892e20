package io.github.chessvision.rules.internal.prior;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;

/**
 * One kind of position, such as open Sicilians or rook endings: how often each label stands on each square, and how
 * many men of each group there are. A group is a piece, but bishops on light and on dark squares are counted apart.
 */
public final class PositionFamily {
    /** The number of groups; group 0 is the empty squares, whose count is free. */
    public static final int GROUPS = Placement.LABELS + 2;

    /** Counts run from 0 to one less than this, which also stands for any higher count. */
    public static final int COUNTS = 10;

    /** Stored probabilities are a byte each, in steps of this many nats. */
    private static final double STEP = 1.0 / 16;

    private static final int[] GROUP = new int[64 * Placement.LABELS];

    static {
        for (int i = 0; i < GROUP.length; i++) {
            int label = i % Placement.LABELS;
            boolean dark = !Square.ofIndex(i / Placement.LABELS).isLight();
            GROUP[i] = dark && label == Piece.WHITE_BISHOP.label()
                    ? Placement.LABELS
                    : dark && label == Piece.BLACK_BISHOP.label() ? Placement.LABELS + 1 : label;
        }
    }

    private final double weight;
    private final double[] squares;
    private final double[] counts;

    /**
     * Creates a family.
     *
     * @param weight its share of all positions
     * @param squares the chance of each label, square by square
     * @param counts the chance of each count, group by group
     */
    public PositionFamily(double weight, double[] squares, double[] counts) {
        this.weight = weight;
        this.squares = squares.clone();
        this.counts = counts.clone();
    }

    /** Returns the group in which a label on a square is counted. */
    public static int group(int square, int label) {
        return GROUP[square * Placement.LABELS + label];
    }

    /** Returns how many men of each group a placement has, as an index into a family's counts. */
    public static int[] countsOf(Placement placement) {
        int[] counts = new int[GROUPS];
        for (int square = 0; square < 64; square++) {
            int group = group(square, placement.label(square));
            counts[group] = Math.min(COUNTS - 1, counts[group] + 1);
        }
        return counts;
    }

    /** Returns the chance of each count if every square were drawn by itself. */
    public static double[] independentCounts(double[] squares) {
        double[] counts = new double[GROUPS * COUNTS];
        for (int group = 0; group < GROUPS; group++) {
            counts[group * COUNTS] = 1;
        }
        for (int i = 0; i < squares.length; i++) {
            int first = GROUP[i] * COUNTS;
            for (int n = COUNTS - 2; n >= 0; n--) {
                double moved = counts[first + n] * squares[i];
                counts[first + n + 1] += moved;
                counts[first + n] -= moved;
            }
        }
        return counts;
    }

    public double weight() {
        return weight;
    }

    public double chance(int square, int label) {
        return squares[square * Placement.LABELS + label];
    }

    /** Returns the factors that turn the counts of independent squares into this family's. */
    public double[] countFactors() {
        double[] factors = independentCounts(squares);
        for (int i = COUNTS; i < factors.length; i++) {
            // Beyond the counts that independent squares can reach, the ratio would reward what never happens.
            factors[i] = Math.min(counts[i] / factors[i], counts[i] < 1e-3 ? 1 : 20);
        }
        Arrays.fill(factors, 0, COUNTS, 1);
        return factors;
    }

    void write(DataOutput out) throws IOException {
        out.writeFloat((float) weight);
        for (double[] table : new double[][] {squares, counts}) {
            for (double chance : table) {
                out.writeByte((int) Math.min(255, Math.round(-Math.log(chance) / STEP)));
            }
        }
    }

    static PositionFamily read(DataInput in) throws IOException {
        return new PositionFamily(in.readFloat(), read(in, 64, Placement.LABELS), read(in, GROUPS, COUNTS));
    }

    private static double[] read(DataInput in, int rows, int columns) throws IOException {
        double[] table = new double[rows * columns];
        for (int first = 0; first < table.length; first += columns) {
            double sum = 0;
            for (int i = first; i < first + columns; i++) {
                table[i] = Math.exp(-in.readUnsignedByte() * STEP);
                sum += table[i];
            }
            for (int i = first; i < first + columns; i++) {
                table[i] /= sum;
            }
        }
        return table;
    }
}
