package io.github.chessvision.rules.track;

import java.util.Arrays;

/** How often each type of piece has lately been read as each other, in this footage. */
final class TypeConfusion {

    static final int TYPES = 6;

    /** An unknown set has a third of its pieces misread, which counts as so many readings of each type. */
    private static final int FIRST_READINGS = 6;

    /** Over how many readings of a type its shares are taken. */
    private static final int MEMORY = 60;

    /** The share of all misreads that is expected of any pair of types, since a piece looks different on each square. */
    private static final double SPREAD = 0.1;

    private final double[][] shares = new double[TYPES][TYPES];
    private final int[] readings = new int[TYPES];

    TypeConfusion() {
        for (int type = 0; type < TYPES; type++) {
            Arrays.fill(shares[type], 1 / 3.0 / (TYPES - 1));
            shares[type][type] = 2 / 3.0;
        }
        Arrays.fill(readings, FIRST_READINGS);
    }

    void count(int type, int read) {
        readings[type] = Math.min(MEMORY, readings[type] + 1);
        for (int other = 0; other < TYPES; other++) {
            shares[type][other] += ((other == read ? 1 : 0) - shares[type][other]) / readings[type];
        }
    }

    /** Returns the least odds of a type against the one that was read, however sure the classifier is. */
    double leastOdds(int type, int read) {
        // Pawns are easy and never what a promotion or an exchange leaves in doubt.
        double right = 0;
        for (int piece = 1; piece < TYPES; piece++) {
            right += shares[piece][piece] / (TYPES - 1);
        }
        return Math.min(1, (shares[type][read] + SPREAD * (1 - right)) / Math.max(shares[read][read], 0.1));
    }
}
