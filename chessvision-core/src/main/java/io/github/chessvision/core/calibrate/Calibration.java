package io.github.chessvision.core.calibrate;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.internal.geometry.Vectors;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * What has been learnt of one chess set: the embeddings of pieces whose kinds are known. A piece is then likelier to be
 * of the kind that it resembles, in either colour. Whether a square is empty, and its piece's colour, stay as the
 * classifier saw them. Immutable.
 */
public final class Calibration {
    /** Nothing learnt; it leaves evidence as it is. */
    public static final Calibration NONE = new Calibration(0, new EnumMap<>(PieceType.class));

    private static final int LABELS = Placement.LABELS;

    /** These three were chosen by log loss on real and rendered sets that the nets are not trained on. */
    private static final double SHARPNESS = 10;

    private static final double NET_WEIGHT = 0.45;
    private static final double LIKENESS_WEIGHT = 14;

    private static final float MOST_HIDDEN = 0.3f;

    /** Beyond this many of one kind, every other one is forgotten, which bounds the time that a long game takes. */
    private static final int MOST_REFERENCES = 128;

    private final int size;
    private final Map<PieceType, List<float[]>> references;

    private Calibration(int size, Map<PieceType, List<float[]>> references) {
        this.size = size;
        this.references = references;
    }

    /**
     * Returns this with one more board learnt. Hidden cells are skipped, and evidence with no embeddings, or with those
     * of another classifier, teaches nothing.
     *
     * @param evidence straight from the classifier, not calibrated
     * @param cells what stands on the board, numbered as the evidence numbers its cells
     */
    public Calibration with(BoardEvidence evidence, Placement cells) {
        int given = evidence.features(0).length;
        if (given == 0 || (given != size && !references.isEmpty())) {
            return this;
        }
        Map<PieceType, List<float[]>> more = new EnumMap<>(PieceType.class);
        references.forEach((kind, known) -> more.put(kind, thinned(known)));
        for (int cell = 0; cell < 64; cell++) {
            if (cells.label(cell) != Placement.EMPTY && evidence.hidden(cell) < MOST_HIDDEN) {
                more.computeIfAbsent(Piece.ofLabel(cells.label(cell)).type(), kind -> new ArrayList<>())
                        .add(Vectors.unit(evidence.features(cell)));
            }
        }
        return new Calibration(given, more);
    }

    private static List<float[]> thinned(List<float[]> known) {
        List<float[]> kept = new ArrayList<>();
        for (int i = 0; i < known.size(); i += known.size() > MOST_REFERENCES ? 2 : 1) {
            kept.add(known.get(i));
        }
        return kept;
    }

    /** Returns the evidence with what was learnt blended in; unchanged if it comes from another kind of classifier. */
    public BoardEvidence apply(BoardEvidence evidence) {
        if (references.isEmpty() || evidence.features(0).length != size) {
            return evidence;
        }
        float[] probabilities = evidence.probabilities();
        for (int cell = 0; cell < 64; cell++) {
            if (evidence.probability(cell, Placement.EMPTY) < 0.999) {
                Map<PieceType, Double> votes = votes(Vectors.unit(evidence.features(cell)));
                for (Side side : Side.values()) {
                    share(probabilities, cell * LABELS, side, votes);
                }
            }
        }
        return evidence.withProbabilities(probabilities);
    }

    /** Returns the odds that an embedding's likeness gives each learnt kind; its nearest references count most. */
    private Map<PieceType, Double> votes(float[] embedding) {
        Map<PieceType, Double> votes = new EnumMap<>(PieceType.class);
        references.forEach((kind, known) -> {
            double sum = 0;
            for (float[] reference : known) {
                sum += Math.exp(SHARPNESS * Vectors.dot(embedding, reference));
            }
            votes.put(kind, Math.pow(sum / known.size(), LIKENESS_WEIGHT / SHARPNESS));
        });
        return votes;
    }

    /** Shares out again what one side's learnt kinds have together. A kind that was never shown keeps its chance. */
    private static void share(float[] probabilities, int first, Side side, Map<PieceType, Double> votes) {
        double[] odds = new double[LABELS];
        double chance = 0;
        double total = 0;
        for (Map.Entry<PieceType, Double> vote : votes.entrySet()) {
            int label = Piece.of(side, vote.getKey()).label();
            chance += probabilities[first + label];
            odds[label] = Math.pow(probabilities[first + label] + 1e-9, NET_WEIGHT) * vote.getValue();
            total += odds[label];
        }
        for (PieceType kind : votes.keySet()) {
            int label = Piece.of(side, kind).label();
            probabilities[first + label] = (float) (chance * odds[label] / total);
        }
    }
}
