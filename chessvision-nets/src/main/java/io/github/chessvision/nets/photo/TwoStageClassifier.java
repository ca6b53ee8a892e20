package io.github.chessvision.nets.photo;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.internal.geometry.BoardPose;
import io.github.chessvision.core.internal.geometry.Vectors;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.nets.internal.Logits;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Reads a physical board with two nets: the photo net finds what stands where, and the piece net looks closely at each
 * piece. They err differently, so their logits are added. A board that stays unclear is read again, mirrored. Thread-safe.
 */
public final class TwoStageClassifier implements SquareClassifier {
    private static final int LABELS = Placement.LABELS;

    /** Fitted by log loss on the chess sets that are left out of training. */
    private static final double BOARD_WEIGHT = 0.8;

    private static final double PIECE_WEIGHT = 0.5;

    /** The piece net is shown few empty squares in training, so it expects too few. */
    private static final float EMPTY_BIAS = 1.5f;

    /** A cell that is this likely to be empty gets no crop. */
    private static final double SURELY_EMPTY = 0.98;

    /** If all 64 cells are right with this chance, further passes mend nothing on the left-out sets. */
    private static final double CLEAR = 0.5;

    /** Keeps a cell whose chance has rounded to 0 within the piece net's reach. */
    private static final double LEAST_CHANCE = 1e-9;

    private final PhotoClassifier boards;
    private final PieceClassifier pieces;

    /** Combines the nets, which stay the caller's to close. */
    public TwoStageClassifier(PhotoClassifier boards, PieceClassifier pieces) {
        this.boards = boards;
        this.pieces = pieces;
    }

    @Override
    public BoardEvidence classify(Pixels image, BoardCorners corners) {
        return classify(image, corners, false);
    }

    /** From overhead one pass of each net shows which squares are taken, and a game needs little more. */
    @Override
    public BoardEvidence classifyFrame(Pixels image, BoardCorners corners) {
        return classify(image, corners, true);
    }

    private BoardEvidence classify(Pixels image, BoardCorners corners, boolean followed) {
        PhotoClassifier.Passes passes = boards.firstPass(image, corners);
        BoardEvidence whole = passes.evidence();
        int[] cells = IntStream.range(0, 64)
                .filter(cell -> whole.probability(cell, Placement.EMPTY) < SURELY_EMPTY && whole.hidden(cell) < 0.9)
                .toArray();
        if (cells.length == 0) {
            return whole;
        }
        BoardPose pose = BoardPose.of(corners, image);
        float[][] crops = pieces.read(image, pose, cells, false);
        BoardEvidence first = combined(whole, cells, crops);
        if ((followed && passes.isOverhead()) || clearness(first) >= CLEAR) {
            return first;
        }
        float[][] mirrored = pieces.read(image, pose, cells, true);
        for (int i = 0; i < cells.length; i++) {
            for (int channel = 0; channel < crops[i].length; channel++) {
                crops[i][channel] = (crops[i][channel] + mirrored[i][channel]) / 2;
            }
        }
        return combined(passes.augmented().evidence(), cells, crops);
    }

    /** Returns the evidence of both nets, in which a cell's embedding is the photo net's and then the piece net's. */
    private static BoardEvidence combined(BoardEvidence whole, int[] cells, float[][] crops) {
        int wide = whole.features(0).length;
        int size = wide + crops[0].length - LABELS;
        float[] features = new float[64 * size];
        for (int cell = 0; cell < 64; cell++) {
            System.arraycopy(Vectors.unit(whole.features(cell)), 0, features, cell * size, wide);
        }
        float[] probabilities = new float[64 * LABELS];
        for (int i = 0; i < probabilities.length; i++) {
            probabilities[i] = whole.probability(i / LABELS, i % LABELS);
        }
        for (int i = 0; i < cells.length; i++) {
            float[] logits = new float[LABELS];
            for (int label = 0; label < LABELS; label++) {
                logits[label] = (float) (BOARD_WEIGHT * Math.log(whole.probability(cells[i], label) + LEAST_CHANCE)
                        + PIECE_WEIGHT * crops[i][label]);
            }
            logits[Placement.EMPTY] += EMPTY_BIAS;
            System.arraycopy(Logits.softmaxOf(logits, 0, 1, LABELS, 1), 0, probabilities, cells[i] * LABELS, LABELS);
            float[] close = Vectors.unit(Arrays.copyOfRange(crops[i], LABELS, crops[i].length));
            System.arraycopy(close, 0, features, cells[i] * size + wide, close.length);
        }
        return whole.withProbabilities(probabilities).withFeatures(features);
    }

    private static double clearness(BoardEvidence evidence) {
        Placement likeliest = evidence.likeliest();
        return IntStream.range(0, 64)
                .filter(cell -> evidence.hidden(cell) < 0.5)
                .mapToDouble(cell -> evidence.probability(cell, likeliest.label(cell)))
                .reduce(1, (a, b) -> a * b);
    }
}
