package io.github.chessvision.nets.diagram;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.nets.internal.Augmentations;
import io.github.chessvision.nets.internal.Logits;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The diagram net's output: an 8 x 8 map whose first 13 channels are the labels, and how it becomes evidence. */
public final class DiagramOutput {
    /** The channel for a last-move highlight. */
    public static final int HIGHLIGHT = Placement.LABELS;

    /** The values of a coordinate: none, then 1 to 8 or a to h. */
    public static final int GLYPHS = 9;

    /** The first channel for the rank's digit printed in or beside the cell. */
    public static final int DIGIT = HIGHLIGHT + 1;

    /** The first channel for the file's letter printed in or beside the cell. */
    public static final int LETTER = DIGIT + GLYPHS;

    /** The first of four channels for the clockwise quarter turns that would stand the cell's piece upright. */
    public static final int TURNS = LETTER + GLYPHS;

    /** The channel for a cell that is covered, cut off, or holds art that cannot be read. A net may end before it. */
    public static final int HIDDEN = TURNS + 4;

    /** The channel whose mean says that the picture is a negative. */
    public static final int NEGATIVE = HIDDEN + 1;

    /** The channel whose mean says that the diagram is in the style of print. */
    public static final int PRINT = NEGATIVE + 1;

    /** The first of three channels for a sign beside a cell of the outer files: none, White's turn, Black's turn. */
    public static final int SIGN = PRINT + 1;

    /** The number of channels. */
    public static final int CHANNELS = SIGN + 3;

    /** Added to each glyph's probability, so that one misread coordinate counts for little; set on validation art. */
    private static final double GLYPH_FLOOR = 0.02;

    /** The log likelihood given to a sideways board when its symbols stand upright. */
    private static final float SIDEWAYS = -100;

    /** Pictures are nearly always upright: another turn must win by this log likelihood. */
    private static final double UPRIGHT_LEAD = 8;

    /** A label that leads by these log odds needs no second pass. */
    private static final double CLEAR_LEAD = 4;

    /** A sign beside the board counts from this chance, provided that no other is likelier than not. */
    private static final double CLEAR_SIGN = 0.8;

    /** Log odds that stand for certainty. */
    private static final float NEVER = -30;

    private final float[] output;

    DiagramOutput(float[] output) {
        this.output = Arrays.copyOf(output, 64 * CHANNELS);
        // What a net does not say is not so.
        Arrays.fill(this.output, output.length, this.output.length, NEVER);
        if (output.length < this.output.length) {
            Arrays.fill(this.output, 64 * PRINT, 64 * (SIGN + 1), -NEVER);
        }
    }

    BoardEvidence evidence(double temperature) {
        float black = (float) blackViewLogOdds();
        return BoardEvidence.of(Logits.softmaxByCell(output, Placement.LABELS, temperature))
                .withHighlighted(Logits.sigmoidByCell(output, HIGHLIGHT))
                .withHidden(Logits.sigmoidByCell(output, HIDDEN))
                .withOnScreen(1 - Logits.sigmoid(Logits.mean(output, 64 * PRINT, 64)))
                .withTurnSign(signs().turn())
                .withTurnScores(new float[] {0, SIDEWAYS, black, SIDEWAYS});
    }

    /** Returns the log odds that the view is a negative. */
    double negativeLogOdds() {
        return Logits.mean(output, 64 * NEGATIVE, 64);
    }

    /** The chance of each side's sign beside the board, at the place where it is likeliest. */
    private record Signs(double white, double black) {
        @Nullable
        Side turn() {
            if (Math.max(white, black) < CLEAR_SIGN || Math.min(white, black) > 0.5) {
                return null;
            }
            return white > black ? Side.WHITE : Side.BLACK;
        }

        boolean arePlain() {
            return turn() != null || Math.max(white, black) < 1 - CLEAR_SIGN;
        }
    }

    private Signs signs() {
        double white = 0;
        double black = 0;
        for (int row = 0; row < 8; row++) {
            for (int cell : new int[] {8 * row, 8 * row + 7}) {
                float[] sign = Logits.softmax(output, cell, SIGN, 3, 1);
                white = Math.max(white, sign[1]);
                black = Math.max(black, sign[2]);
            }
        }
        return new Signs(white, black);
    }

    /** Returns whether some visible cell's best label leads the next by too little. */
    boolean isInDoubt() {
        return IntStream.range(0, 64).anyMatch(cell -> lead(cell) < CLEAR_LEAD && output[HIDDEN * 64 + cell] <= 0);
    }

    /** Returns whether every cell is plainly visible, its label plain, and any sign beside the board too. */
    boolean isClear() {
        return IntStream.range(0, 64)
                        .allMatch(cell -> lead(cell) >= CLEAR_LEAD && output[HIDDEN * 64 + cell] <= -CLEAR_LEAD)
                && signs().arePlain();
    }

    /** Returns the log odds by which a cell's best label leads the next. */
    private float lead(int cell) {
        float best = Float.NEGATIVE_INFINITY;
        float next = Float.NEGATIVE_INFINITY;
        for (int label = 0; label < Placement.LABELS; label++) {
            next = Math.max(next, Math.min(best, output[label * 64 + cell]));
            best = Math.max(best, output[label * 64 + cell]);
        }
        return best - next;
    }

    DiagramOutput meanWith(DiagramOutput other) {
        float[] mean = output.clone();
        Augmentations.blend(mean, other.output, CHANNELS, 2, cell -> cell);
        return new DiagramOutput(mean);
    }

    /** Takes in the labels of the board's mirror image, whose coordinates are unreadable. */
    void blendMirrored(DiagramOutput mirrored) {
        Augmentations.blend(output, mirrored.output, Placement.LABELS, 2, cell -> cell ^ 7);
    }

    /** Returns the clockwise quarter turns that stand the pieces upright. */
    int turnsToUpright() {
        double[] votes = {UPRIGHT_LEAD, 0, 0, 0};
        for (int cell = 0; cell < 64; cell++) {
            float occupied = 1 - Logits.softmax(output, cell, 0, Placement.LABELS, 1)[Placement.EMPTY];
            float[] turns = Logits.softmax(output, cell, TURNS, 4, 1);
            for (int i = 0; occupied > 0.5 && output[HIDDEN * 64 + cell] <= 0 && i < 4; i++) {
                votes[i] += Math.log(turns[i] + 0.01);
            }
        }
        int best = 0;
        for (int i = 1; i < 4; i++) {
            best = votes[i] > votes[best] ? i : best;
        }
        return best;
    }

    private double blackViewLogOdds() {
        double odds = 0;
        for (int i = 0; i < 8; i++) {
            for (int edge : new int[] {0, 7}) {
                odds += glyphLogOdds(i * 8 + edge, DIGIT, i + 1) + glyphLogOdds(edge * 8 + i, LETTER, 8 - i);
            }
        }
        return odds;
    }

    private double glyphLogOdds(int cell, int channel, int fromBlack) {
        float[] glyphs = Logits.softmax(output, cell, channel, GLYPHS, 1);
        return Math.log((glyphs[fromBlack] + GLYPH_FLOOR) / (glyphs[GLYPHS - fromBlack] + GLYPH_FLOOR));
    }
}
