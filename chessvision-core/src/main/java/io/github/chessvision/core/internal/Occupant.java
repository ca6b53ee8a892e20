package io.github.chessvision.core.internal;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;

/** What a square holds, piece types aside. Classifiers get this right even on a set whose shapes they confuse. */
public enum Occupant {
    NOTHING,
    WHITE,
    BLACK;

    private static final int TYPES = 6;
    private static final Occupant[] ALL = values();

    /** Returns the occupant that has a label. */
    public static Occupant of(int label) {
        return ALL[(label + TYPES - 1) / TYPES];
    }

    /** Returns the probability that a cell has this occupant. */
    public double probability(BoardEvidence evidence, int cell) {
        double sum = 0;
        for (int label = 0; label < Placement.LABELS; label++) {
            sum += of(label) == this ? Math.max(0, evidence.probability(cell, label)) : 0;
        }
        return Math.min(1, sum);
    }
}
