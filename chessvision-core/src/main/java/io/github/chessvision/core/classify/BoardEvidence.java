package io.github.chessvision.core.classify;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a classifier saw on a board: 13 probabilities for each of 64 cells, and what only some classifiers know. Cells
 * are numbered row by row from the board's first corner; which of them is a1 is decided later. Immutable.
 */
public final class BoardEvidence {
    private static final int CELLS = 64;

    private final float[] probabilities;
    private final float[] hidden;
    private final float[] highlighted;
    private final float[] features;
    private final float[] turnScores;
    private final Setting setting;

    /** What holds for the whole board, however it is turned. */
    private record Setting(float onScreen, @Nullable Side turnSign) {}

    private BoardEvidence(
            float[] probabilities,
            float[] hidden,
            float[] highlighted,
            float[] features,
            float[] turnScores,
            Setting setting) {
        this.probabilities = probabilities;
        this.hidden = hidden;
        this.highlighted = highlighted;
        this.features = features;
        this.turnScores = turnScores;
        this.setting = setting;
    }

    /** Returns evidence from 64 x 13 probabilities, cell by cell, in the order empty, {@code PNBRQKpnbrqk}. */
    public static BoardEvidence of(float[] probabilities) {
        return new BoardEvidence(
                checked(probabilities, CELLS * Placement.LABELS),
                new float[CELLS],
                new float[CELLS],
                new float[0],
                new float[4],
                new Setting(0, null));
    }

    /** Returns evidence that gives each cell's label in a placement the same probability. */
    public static BoardEvidence of(Placement cells, double probability) {
        float[] probabilities = new float[CELLS * Placement.LABELS];
        Arrays.fill(probabilities, (float) ((1 - probability) / (Placement.LABELS - 1)));
        for (int cell = 0; cell < CELLS; cell++) {
            probabilities[cell * Placement.LABELS + cells.label(cell)] = (float) probability;
        }
        return of(probabilities);
    }

    private static float[] checked(float[] values, int length) {
        if (values.length != length) {
            throw new IllegalArgumentException("expected " + length + " values, but found " + values.length);
        }
        for (float value : values) {
            if (Float.isNaN(value)) {
                throw new IllegalArgumentException("a value is not a number");
            }
        }
        return values.clone();
    }

    /** Returns a copy with other probabilities. */
    public BoardEvidence withProbabilities(float[] values) {
        return new BoardEvidence(
                checked(values, probabilities.length), hidden, highlighted, features, turnScores, setting);
    }

    /** Returns a copy with each cell's chance of being covered, by a hand, a dialog or the picture's edge. */
    public BoardEvidence withHidden(float[] chances) {
        return new BoardEvidence(probabilities, checked(chances, CELLS), highlighted, features, turnScores, setting);
    }

    /** Returns a copy with each cell's chance of bearing a last-move highlight. */
    public BoardEvidence withHighlighted(float[] chances) {
        return new BoardEvidence(probabilities, hidden, checked(chances, CELLS), features, turnScores, setting);
    }

    /** Returns a copy with an embedding of each cell, cell by cell, from which calibration learns a chess set. */
    public BoardEvidence withFeatures(float[] values) {
        return new BoardEvidence(
                probabilities,
                hidden,
                highlighted,
                checked(values, values.length / CELLS * CELLS),
                turnScores,
                setting);
    }

    /** Returns a copy with the four values of {@link #turnScore(int)}. */
    public BoardEvidence withTurnScores(float[] scores) {
        return new BoardEvidence(probabilities, hidden, highlighted, features, checked(scores, 4), setting);
    }

    /** Returns a copy with the chance that the board is a diagram in the style of a screen, not of print. */
    public BoardEvidence withOnScreen(float chance) {
        return with(new Setting(checked(new float[] {chance}, 1)[0], setting.turnSign()));
    }

    /** Returns a copy with the side to move, as a sign beside the board shows it; {@code null} for no sign. */
    public BoardEvidence withTurnSign(@Nullable Side side) {
        return with(new Setting(setting.onScreen(), side));
    }

    private BoardEvidence with(Setting other) {
        return new BoardEvidence(probabilities, hidden, highlighted, features, turnScores, other);
    }

    /** Returns the chance that the board is on a screen, where Black's view is common; 0 if the classifier cannot tell. */
    public float onScreen() {
        return setting.onScreen();
    }

    /** Returns the side to move, if a sign beside the board shows it. */
    public Optional<Side> turnSign() {
        return Optional.ofNullable(setting.turnSign());
    }

    /** Returns the probability that a cell holds a label. */
    public float probability(int cell, int label) {
        return probabilities[cell * Placement.LABELS + label];
    }

    /** Returns a copy of all the probabilities, in the order that {@link #of(float[])} takes. */
    public float[] probabilities() {
        return probabilities.clone();
    }

    /** Returns the chance that a cell is covered; 0 if the classifier cannot tell. */
    public float hidden(int cell) {
        return hidden[cell];
    }

    /** Returns the chance that a cell is highlighted; 0 if the classifier cannot tell. */
    public float highlighted(int cell) {
        return highlighted[cell];
    }

    /** Returns a cell's embedding; of length 0 if the classifier gives none. */
    public float[] features(int cell) {
        int size = features.length / CELLS;
        return Arrays.copyOfRange(features, cell * size, (cell + 1) * size);
    }

    /**
     * Returns the log likelihood, up to a constant, that turning the cells clockwise by so many quarter turns brings a8
     * to cell 0, judged by printed coordinates and the way that symbols stand, never by the position. All four are
     * equal if the classifier cannot tell.
     */
    public float turnScore(int quarterTurns) {
        return turnScores[quarterTurns & 3];
    }

    /** Returns each cell's likeliest label, taken alone. */
    public Placement likeliest() {
        return Placement.ofLabels(cell -> {
            int best = 0;
            for (int label = 1; label < Placement.LABELS; label++) {
                best = probability(cell, label) > probability(cell, best) ? label : best;
            }
            return best;
        });
    }

    /** Returns the evidence with its cells turned clockwise, as {@link Placement#turned(int)} turns them. */
    public BoardEvidence turned(int quarterTurns) {
        float[] scores = new float[4];
        for (int turns = 0; turns < 4; turns++) {
            scores[turns] = turnScore(turns + quarterTurns);
        }
        return new BoardEvidence(
                turned(probabilities, quarterTurns),
                turned(hidden, quarterTurns),
                turned(highlighted, quarterTurns),
                turned(features, quarterTurns),
                scores,
                setting);
    }

    private static float[] turned(float[] values, int quarterTurns) {
        int size = values.length / CELLS;
        float[] turned = new float[values.length];
        for (int cell = 0; cell < CELLS; cell++) {
            System.arraycopy(values, cell * size, turned, Square.turnedIndex(cell, quarterTurns) * size, size);
        }
        return turned;
    }
}
