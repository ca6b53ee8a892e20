package io.github.chessvision.lab.train;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.internal.geometry.Vectors;
import io.github.chessvision.lab.net.PieceNet;
import java.util.Arrays;

/**
 * The loss of naming each piece in one photo by the pieces that it resembles in another, as calibration does: the cross
 * entropy of a vote in which each reference weighs by the cosine of the two embeddings.
 */
final class MatchingLoss {
    private static final double SHARPNESS = 10;
    private static final double WEIGHT = 0.5;

    /** The embeddings of a row of crops, channel by channel from {@code start} on in an output. */
    static final class Row {
        private final Loss loss;
        private final int start;
        private final int[] kinds;
        private final float[][] units;
        private final double[] lengths;

        Row(Loss loss, int start, int[] labels) {
            this.loss = loss;
            this.start = start;
            kinds = Arrays.stream(labels)
                    .map(label -> label == Placement.EMPTY
                            ? -1
                            : Piece.of(Side.WHITE, Piece.ofLabel(label).type()).label())
                    .toArray();
            units = new float[labels.length][];
            lengths = new double[labels.length];
            for (int i = 0; i < labels.length; i++) {
                float[] embedding = new float[PieceNet.EMBEDDING];
                for (int channel = 0; channel < embedding.length; channel++) {
                    embedding[channel] = loss.output[start + i + channel * labels.length];
                }
                units[i] = Vectors.unit(embedding);
                lengths[i] = Vectors.dot(embedding, units[i]) + 1e-6;
            }
        }

        /** Adds a multiple of the gradient of a crop's cosine with a unit vector. */
        private void pull(int crop, float[] other, double cosine, double factor) {
            for (int channel = 0; channel < other.length; channel++) {
                loss.gradient[start + crop + channel * kinds.length] +=
                        (float) (factor * (other[channel] - cosine * units[crop][channel]) / lengths[crop]);
            }
        }
    }

    private MatchingLoss() {}

    /** Returns the loss, and adds its gradient. A piece whose kind is not among the references is left out. */
    static double of(Row queries, Row references) {
        double sum = 0;
        int count = references.kinds.length;
        for (int query = 0; query < queries.kinds.length; query++) {
            int kind = queries.kinds[query];
            double[] cosines = new double[count];
            double[] votes = new double[count];
            double right = 0;
            for (int i = 0; i < count; i++) {
                int own = references.kinds[i];
                cosines[i] = Vectors.dot(queries.units[query], references.units[i]);
                votes[i] = own < 0
                        ? 0
                        : Math.exp(SHARPNESS * cosines[i])
                                / Arrays.stream(references.kinds)
                                        .filter(other -> other == own)
                                        .count();
                right += own == kind ? votes[i] : 0;
            }
            double all = Arrays.stream(votes).sum();
            for (int i = 0; i < count && right > 0; i++) {
                double factor =
                        WEIGHT * SHARPNESS * (votes[i] / all - (references.kinds[i] == kind ? votes[i] / right : 0));
                queries.pull(query, references.units[i], cosines[i], factor);
                references.pull(i, queries.units[query], cosines[i], factor);
            }
            sum += right > 0 ? WEIGHT * Math.log(all / right) : 0;
        }
        return sum;
    }
}
