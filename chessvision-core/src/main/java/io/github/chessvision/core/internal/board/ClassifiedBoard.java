package io.github.chessvision.core.internal.board;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import java.util.stream.IntStream;

/** A board, and what a classifier saw on it. */
public record ClassifiedBoard(BoardCorners corners, BoardEvidence evidence) {
    /** Classifies a board. Whatever the classifier says, the cells beyond the picture's edge are hidden. */
    public static ClassifiedBoard of(Pixels image, BoardCorners corners, SquareClassifier classifier) {
        BoardEvidence evidence = classifier.classify(image, corners);
        long outside = outside(image, corners);
        if (outside == 0) {
            return new ClassifiedBoard(corners, evidence);
        }
        float[] hidden = new float[64];
        for (int cell = 0; cell < 64; cell++) {
            hidden[cell] = (outside >>> cell & 1) == 0 ? evidence.hidden(cell) : 1;
        }
        return new ClassifiedBoard(corners, evidence.withHidden(hidden));
    }

    /** Returns a bit for each cell whose middle lies beyond the picture's edge. */
    public static long outside(Pixels image, BoardCorners corners) {
        Homography grid = corners.gridToImage();
        long outside = 0;
        for (int y = 0; y < 8; y++) {
            for (int x = 0; x < 8; x++) {
                outside |= SquareColours.shows(image, grid.map(x + 0.5, y + 0.5)) ? 0 : 1L << (8 * y + x);
            }
        }
        return outside;
    }

    ClassifiedBoard turned(int quarterTurns) {
        return new ClassifiedBoard(corners.turned(quarterTurns), evidence.turned(quarterTurns));
    }

    /** Returns a bit for each cell that is likelier hidden than not. */
    long hidden() {
        long hidden = 0;
        for (int cell = 0; cell < 64; cell++) {
            hidden |= evidence.hidden(cell) > 0.5 ? 1L << cell : 0;
        }
        return hidden;
    }

    /** Returns how many pieces are in view. */
    int pieces() {
        Placement likeliest = evidence.likeliest();
        long hidden = hidden();
        return (int) IntStream.range(0, 64)
                .filter(cell -> likeliest.label(cell) != Placement.EMPTY && (hidden >>> cell & 1) == 0)
                .count();
    }

    /** Returns minus the log of the chance that the cells in view are all as they seem. */
    double doubt() {
        Placement likeliest = evidence.likeliest();
        double doubt = 0;
        for (int cell = 0; cell < 64; cell++) {
            doubt -= evidence.hidden(cell) > 0.5 ? 0 : Math.log(evidence.probability(cell, likeliest.label(cell)));
        }
        return doubt;
    }
}
