package io.github.chessvision.nets.photo;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.internal.geometry.Vectors;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.nets.internal.Logits;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Reads a physical board with two nets: the photo net finds what stands where, and the piece net looks closely at
 * pieces. They err differently, so their logits are added. The piece net is the costly one, so at first it sees only
 * kings, queens and unsure pieces. If the board then stays unclear, both nets see it mirrored. Thread-safe.
 */
public final class TwoStageClassifier implements SquareClassifier {
    private static final int LABELS = Placement.LABELS;

    /** Fitted by log loss on the chess sets that are left out of training. */
    private static final double BOARD_WEIGHT = 0.7;

    private static final double PIECE_WEIGHT = 0.5;

    /** The piece net is shown few empty squares in training, so it expects too few. */
    private static final float EMPTY_BIAS = 2;

    /** The length of the piece net's embedding against the photo net's, at which calibration does best on those sets. */
    private static final float SHAPE_LENGTH = 0.73f;

    /** A cell that is this likely to be empty gets no crop. */
    private static final double SURELY_EMPTY = 0.98;

    /** A cell whose label is this likely gets no crop at first; from the second chance on, none later either. */
    private static final double SURE = 0.95;

    private static final double VERY_SURE = 0.995;

    /** If all 64 cells are right with this chance, further passes mend nothing on the left-out sets. */
    private static final double CLEAR = 0.7;

    /** The same for a frame, which the rules of the game help to read. */
    private static final double CLEAR_FRAME = 0.5;

    /** The piece net compares pieces, so it is shown at least this many. */
    private static final int FEWEST_CROPS = 4;

    /** The most pieces of a frame that are looked at closely. */
    private static final int FRAME_CROPS = 6;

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
        int[] unsure = lessTrusted(whole, SURE);
        if (unsure.length == 0) {
            return whole;
        }
        CloseLooks looks = new CloseLooks(pieces, image, corners);
        BoardEvidence quick = fused(whole, looks.add(unsure, false));
        return clearness(quick) >= CLEAR
                ? quick
                : fused(passes.augmented().evidence(), looks.add(lessTrusted(whole, VERY_SURE), true));
    }

    /** Returns the pieces that are trusted less than so much, with the next least trusted to compare them with. */
    private static int[] lessTrusted(BoardEvidence whole, double most) {
        int[] cells = occupied(whole, cell -> trust(whole, cell));
        int count = (int)
                Arrays.stream(cells).filter(cell -> trust(whole, cell) < most).count();
        return first(cells, count == 0 ? 0 : Math.max(FEWEST_CROPS, count));
    }

    @Override
    public BoardEvidence classifyThoroughly(Pixels image, BoardCorners corners) {
        BoardEvidence whole = boards.get().classify(image, corners);
        int[] cells = occupied(whole, cell -> cell);
        CloseLooks looks =
                new CloseLooks(pieces, image, corners).add(cells, false).add(cells, true);
        return fused(whole, looks).withFeatures(embeddings(whole, looks));
    }

    /** From overhead one pass of the photo net shows which squares are taken, and a game needs little more. */
    @Override
    public BoardEvidence classifyFrame(Pixels image, BoardCorners corners) {
        PhotoClassifier.Passes passes = boards.get().firstPass(image, corners);
        BoardEvidence once = passes.evidence();
        if (passes.isOverhead() || clearness(once) >= CLEAR_FRAME) {
            return once;
        }
        BoardEvidence whole = passes.augmented().evidence();
        int[] cells = first(occupied(whole, cell -> sureness(whole, cell)), FRAME_CROPS);
        return fused(whole, new CloseLooks(pieces, image, corners).add(cells, false));
    }

    private static int[] first(int[] cells, int most) {
        return Arrays.copyOf(cells, Math.min(cells.length, most));
    }

    /** Returns the visible cells that may hold a piece, in rising order of a key. */
    private static int[] occupied(BoardEvidence whole, ToDoubleFunction<Integer> key) {
        return IntStream.range(0, 64)
                .filter(cell -> whole.probability(cell, Placement.EMPTY) < SURELY_EMPTY && whole.hidden(cell) < 0.9)
                .boxed()
                .sorted(Comparator.comparingDouble(key))
                .mapToInt(cell -> cell)
                .toArray();
    }

    private static BoardEvidence fused(BoardEvidence whole, CloseLooks looks) {
        float[] probabilities = whole.probabilities();
        looks.byCell().forEach((cell, close) -> {
            float[] logits = new float[LABELS];
            for (int label = 0; label < LABELS; label++) {
                logits[label] = (float) (BOARD_WEIGHT * Math.log(whole.probability(cell, label) + LEAST_CHANCE)
                        + PIECE_WEIGHT * close[label]);
            }
            logits[Placement.EMPTY] += EMPTY_BIAS;
            System.arraycopy(Logits.softmaxOf(logits, 0, 1, LABELS, 1), 0, probabilities, cell * LABELS, LABELS);
        });
        return whole.withProbabilities(probabilities);
    }

    /** Returns each cell's embedding: the photo net's, and then the piece net's. */
    private static float[] embeddings(BoardEvidence whole, CloseLooks looks) {
        int wide = whole.features(0).length;
        int size = wide
                + looks.byCell().values().stream()
                        .mapToInt(close -> close.length - LABELS)
                        .findAny()
                        .orElse(0);
        float[] features = new float[64 * size];
        for (int cell = 0; cell < 64; cell++) {
            System.arraycopy(Vectors.unit(whole.features(cell)), 0, features, cell * size, wide);
        }
        looks.byCell().forEach((cell, close) -> {
            float[] shape = Vectors.unit(Arrays.copyOfRange(close, LABELS, close.length));
            for (int i = 0; i < shape.length; i++) {
                features[cell * size + wide + i] = SHAPE_LENGTH * shape[i];
            }
        });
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
