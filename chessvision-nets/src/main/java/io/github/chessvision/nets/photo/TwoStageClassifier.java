package io.github.chessvision.nets.photo;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.internal.geometry.BoardPose;
import io.github.chessvision.core.internal.geometry.Vectors;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.nets.internal.Logits;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Reads a physical board with two nets: the photo net finds what stands where, and the piece net looks closely at pieces.
 * They err differently, so their logits are added. Only kings, queens and unsure pieces are looked at, unless the board then stays
 * unclear: that one has all its pieces read, and both nets see it mirrored too. Thread-safe.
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

    /** A cell whose label is this likely needs no crop, if the rest of its board comes out clear. */
    private static final double SURE = 0.99;

    /** If all 64 cells are right with this chance, further passes mend nothing on the left-out sets. */
    private static final double CLEAR = 0.7;

    /** The same for a frame, which the rules of the game help to read. */
    private static final double CLEAR_FRAME = 0.5;

    /** The piece net compares pieces, so it is shown at least this many. */
    private static final int FEWEST_CROPS = 6;

    /** Keeps a cell whose chance has rounded to 0 within the piece net's reach. */
    private static final double LEAST_CHANCE = 1e-9;

    private static final Set<Piece> ROYALS =
            EnumSet.of(Piece.WHITE_KING, Piece.WHITE_QUEEN, Piece.BLACK_KING, Piece.BLACK_QUEEN);

    private final Supplier<PhotoClassifier> boards;
    private final Supplier<PieceClassifier> pieces;

    /** Combines the nets, which stay the caller's to close. */
    public TwoStageClassifier(Supplier<PhotoClassifier> boards, Supplier<PieceClassifier> pieces) {
        this.boards = boards;
        this.pieces = pieces;
    }

    @Override
    public BoardEvidence classify(Pixels image, BoardCorners corners) {
        PhotoClassifier.Passes passes = boards.get().firstPass(image, corners);
        BoardEvidence whole = passes.evidence();
        int[] cells = byDoubt(whole);
        int unsure = (int)
                Arrays.stream(cells).filter(cell -> trust(whole, cell) < SURE).count();
        if (unsure == 0) {
            return whole;
        }
        int[] few = Arrays.copyOf(cells, Math.min(cells.length, Math.max(FEWEST_CROPS, unsure)));
        BoardEvidence quick = fused(whole, few, pieces.get().read(image, BoardPose.of(corners, image), few, false));
        return clearness(quick) >= CLEAR ? quick : thoroughly(image, corners, passes);
    }

    @Override
    public BoardEvidence classifyThoroughly(Pixels image, BoardCorners corners) {
        return thoroughly(image, corners, boards.get().firstPass(image, corners));
    }

    /** From overhead one pass of each net shows which squares are taken, and a game needs little more. */
    @Override
    public BoardEvidence classifyFrame(Pixels image, BoardCorners corners) {
        PhotoClassifier.Passes passes = boards.get().firstPass(image, corners);
        return everyPiece(image, corners, passes, once -> passes.isOverhead() || clearness(once) >= CLEAR_FRAME);
    }

    private BoardEvidence thoroughly(Pixels image, BoardCorners corners, PhotoClassifier.Passes passes) {
        return everyPiece(image, corners, passes, once -> false);
    }

    /** Reads every piece, and then the board's mirror image too, unless what one pass of each net gives is enough. */
    private BoardEvidence everyPiece(
            Pixels image, BoardCorners corners, PhotoClassifier.Passes passes, Predicate<BoardEvidence> enough) {
        BoardEvidence whole = passes.evidence();
        int[] cells = byDoubt(whole);
        if (cells.length == 0) {
            return whole;
        }
        BoardPose pose = BoardPose.of(corners, image);
        float[][] crops = pieces.get().read(image, pose, cells, false);
        if (!enough.test(fused(whole, cells, crops))) {
            whole = passes.augmented().evidence();
            float[][] mirrored = pieces.get().read(image, pose, cells, true);
            for (int i = 0; i < cells.length; i++) {
                for (int channel = 0; channel < crops[i].length; channel++) {
                    crops[i][channel] = (crops[i][channel] + mirrored[i][channel]) / 2;
                }
            }
        }
        return fused(whole, cells, crops).withFeatures(embeddings(whole, cells, crops));
    }

    /** Returns the visible cells that may hold a piece, the least trusted first. */
    private static int[] byDoubt(BoardEvidence whole) {
        return IntStream.range(0, 64)
                .filter(cell -> whole.probability(cell, Placement.EMPTY) < SURELY_EMPTY && whole.hidden(cell) < 0.9)
                .boxed()
                .sorted(Comparator.comparingDouble(cell -> trust(whole, cell)))
                .mapToInt(cell -> cell)
                .toArray();
    }

    private static BoardEvidence fused(BoardEvidence whole, int[] cells, float[][] crops) {
        float[] probabilities = whole.probabilities();
        for (int i = 0; i < cells.length; i++) {
            float[] logits = new float[LABELS];
            for (int label = 0; label < LABELS; label++) {
                logits[label] = (float) (BOARD_WEIGHT * Math.log(whole.probability(cells[i], label) + LEAST_CHANCE)
                        + PIECE_WEIGHT * crops[i][label]);
            }
            logits[Placement.EMPTY] += EMPTY_BIAS;
            System.arraycopy(Logits.softmaxOf(logits, 0, 1, LABELS, 1), 0, probabilities, cells[i] * LABELS, LABELS);
        }
        return whole.withProbabilities(probabilities);
    }

    /** Returns each cell's embedding: the photo net's, and then the piece net's. */
    private static float[] embeddings(BoardEvidence whole, int[] cells, float[][] crops) {
        int wide = whole.features(0).length;
        int size = wide + crops[0].length - LABELS;
        float[] features = new float[64 * size];
        for (int cell = 0; cell < 64; cell++) {
            System.arraycopy(Vectors.unit(whole.features(cell)), 0, features, cell * size, wide);
        }
        for (int i = 0; i < cells.length; i++) {
            float[] close = Vectors.unit(Arrays.copyOfRange(crops[i], LABELS, crops[i].length));
            System.arraycopy(close, 0, features, cells[i] * size + wide, close.length);
        }
        return features;
    }

    /** The photo net expects kings and queens on their home squares, so it is never trusted alone on them. */
    private static double trust(BoardEvidence whole, int cell) {
        boolean royal = ROYALS.stream().anyMatch(piece -> whole.probability(cell, piece.label()) > 0.5);
        return royal ? 0 : sureness(whole, cell);
    }

    private static double sureness(BoardEvidence evidence, int cell) {
        return IntStream.range(0, LABELS)
                .mapToDouble(label -> evidence.probability(cell, label))
                .max()
                .orElseThrow();
    }

    private static double clearness(BoardEvidence evidence) {
        return IntStream.range(0, 64)
                .filter(cell -> evidence.hidden(cell) < 0.5)
                .mapToDouble(cell -> sureness(evidence, cell))
                .reduce(1, (a, b) -> a * b);
    }
}
