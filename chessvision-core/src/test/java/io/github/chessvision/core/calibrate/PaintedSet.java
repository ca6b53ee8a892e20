package io.github.chessvision.core.calibrate;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import java.util.Arrays;

/** A chess set whose pieces are drawn as colours that spell their labels, and a classifier that is unsure of it. */
final class PaintedSet {
    static final int SQUARE = 20;
    static final int MARGIN = 120;
    static final BoardCorners CORNERS =
            BoardCorners.of(Homography.scaling(SQUARE, SQUARE, MARGIN, MARGIN), BoardKind.PHOTO);
    static final int SURROUNDINGS = 0xF00000;

    private static final int SIDE = 8 * SQUARE + 2 * MARGIN;

    private PaintedSet() {}

    static Pixels photo(Placement cells) {
        int[] argb = new int[SIDE * SIDE];
        Arrays.setAll(argb, i -> {
            int x = i % SIDE - MARGIN;
            int y = i / SIDE - MARGIN;
            if (Math.min(x, y) < 0 || Math.max(x, y) >= 8 * SQUARE) {
                return 0xFF000000 | SURROUNDINGS;
            }
            int label = cells.label(y / SQUARE * 8 + x / SQUARE);
            return 0xFF000000 | ((label & 1) * 0xFF0000) | ((label >> 1 & 1) * 0xFF00) | (label >> 2) * 0x55;
        });
        return Pixels.ofArgb(SIDE, SIDE, argb);
    }

    /** Takes every bishop for a pawn, though its embeddings tell them apart. */
    static BoardEvidence classify(Pixels image, BoardCorners corners) {
        float[] probabilities = new float[64 * Placement.LABELS];
        float[] features = new float[64 * 16];
        for (int cell = 0; cell < 64; cell++) {
            Point at = corners.gridToImage().map(cell % 8 + 0.5, Math.floorDiv(cell, 8) + 0.5);
            int rgb = image.rgbAt((int) at.x(), (int) at.y());
            int blue = rgb & 255;
            int label =
                    (rgb >> 23 & 1) + 2 * (rgb >> 15 & 1) + 4 * (blue < 20 ? 0 : blue < 125 ? 1 : blue < 212 ? 2 : 3);
            features[cell * 16 + label] = 1;
            label = Math.min(label, Placement.LABELS - 1);
            boolean bishop = label > 0 && Piece.ofLabel(label).type() == PieceType.BISHOP;
            probabilities[cell * Placement.LABELS + label] = bishop ? 0.2f : 1;
            if (bishop) {
                probabilities[
                        cell * Placement.LABELS
                                + Piece.of(Piece.ofLabel(label).side(), PieceType.PAWN)
                                        .label()] = 0.8f;
            }
        }
        return BoardEvidence.of(probabilities).withFeatures(features);
    }
}
