package io.github.chessvision.rules.track;

import static io.github.chessvision.core.chess.Placement.LABELS;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.internal.Occupant;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * The negative log probability of each label on each cell in the latest frame, made robust in three ways. It is
 * bounded, since classifiers are surest when they are wrong. A cell's occupant (nothing, white or black) is weighed
 * apart from the piece's type, which counts only as far as types have been read right so far. And a label that a cell
 * already had pays only for what is new in the reading, since a misread lasts as long as the piece stands there.
 */
final class SquareCosts {
    /** The cost of a wrong occupant at most: about one cell in 250 is confidently misread. */
    static final double CAP = 5.5;

    /** The cost from which a cell speaks against a label. */
    private static final double OBJECTION = 1.2;

    /** The share of its cost that a reading is charged again on its first repeat; the nth is charged 1/n of that. */
    private static final double REPEAT = 0.35;

    /** After so many frames a repeat is free, or a hypothesis that made use of a lasting misread would win in the end. */
    private static final int MOST_REPEATS = 12;

    /** The share of its cost that a piece pays again for arriving on a cell that has long seemed empty, whose repeats are free. */
    private static final double UNSEEN_ARRIVAL = 0.4;

    /** What a piece pays for arriving on a cell that has seemed to hold it for some frames already. */
    private static final double STALE = 2.5;

    /** More new objections than three plies would raise mean a hand or a flash, and weaken the whole frame. */
    private static final int MOST_CHANGES = 6;

    /** How many frames a changed reading counts as new. */
    private static final int RECENT = 3;

    /** Over how many frames the usual number of misreads is taken. */
    private static final int MEMORY = 20;

    private static final double FLOOR = Math.exp(-CAP);
    private static final int TYPES = TypeConfusion.TYPES;

    private final double[] fresh = new double[64 * LABELS];
    private final double[] repeated = new double[64 * LABELS];
    private final double[] paid = new double[64 * LABELS];
    private final double[] visibility = new double[64];
    private final int[] likeliest = new int[64];
    private final Occupant[] occupants = new Occupant[64];
    private final int[] ages = new int[64];

    private final TypeConfusion confusion = new TypeConfusion();

    private double meanMisreads = 1;
    private int framesLearnt = 1;

    /** Takes a frame, given what the cells were believed to hold before it. */
    void observe(BoardEvidence evidence, Placement believedCells) {
        int changes = 0;
        for (int cell = 0; cell < 64; cell++) {
            visibility[cell] = visibility(evidence, cell);
            int before = likeliest[cell];
            Occupant occupant = read(evidence, cell);
            if (occupant != Occupant.NOTHING
                    && (occupant != Occupant.of(before) || mayBePromotion(cell, before, likeliest[cell]))) {
                // What stood there before was no misreading of this piece's type.
                int pawn = cell * LABELS + 1 + (occupant.ordinal() - 1) * TYPES;
                Arrays.fill(paid, pawn, pawn + TYPES, 0);
            }
            if (isVisible(cell)) {
                boolean changed = occupant != occupants[cell];
                changes += changed && ages[cell] > 0 && occupant != Occupant.of(believedCells.label(cell)) ? 1 : 0;
                ages[cell] = changed ? 1 : ages[cell] + 1;
                occupants[cell] = occupant;
            }
        }
        double frameWeight = Math.min(1, (double) MOST_CHANGES / Math.max(1, changes));
        for (int i = 0; i < fresh.length; i++) {
            double weight = frameWeight * visibility[i / LABELS];
            double known = Math.min(fresh[i], paid[i]);
            repeated[i] = weight * (fresh[i] - known + known * repeatShare(ages[i / LABELS]));
            paid[i] += weight * (fresh[i] - paid[i]);
            fresh[i] *= weight;
        }
        for (int cell = 0; cell < 64; cell++) {
            shareTypeCost(cell, believedCells.label(cell));
        }
    }

    private static boolean mayBePromotion(int cell, int before, int after) {
        boolean onEdge = cell / 8 % 7 == 0 || cell % 8 % 7 == 0;
        return onEdge && before % TYPES == 1 && after > before && after < before + TYPES;
    }

    /** A piece read as another type is no sign that it has gone, so no other occupant pays less for that reading. */
    private void shareTypeCost(int cell, int believed) {
        for (int label = 0; label < LABELS && Occupant.of(believed) == occupants[cell]; label++) {
            if (Occupant.of(label) != occupants[cell]) {
                int i = cell * LABELS + label;
                repeated[i] = Math.max(repeated[i], repeated[cell * LABELS + believed]);
            }
        }
    }

    private static double repeatShare(int age) {
        return age > MOST_REPEATS ? 0 : REPEAT / Math.max(1, age - 1);
    }

    /** Fills in a cell's unweighted costs, and returns its likeliest occupant. */
    private Occupant read(BoardEvidence evidence, int cell) {
        double[] byType = new double[TYPES];
        for (int label = 1; label < LABELS; label++) {
            byType[(label - 1) % TYPES] += Math.max(0, Math.min(1, evidence.probability(cell, label)));
        }
        double[] byOccupant = Stream.of(Occupant.values())
                .mapToDouble(occupant -> occupant.probability(evidence, cell))
                .toArray();
        int occupant = largest(byOccupant);
        int type = largest(byType);
        likeliest[cell] = occupant == 0 ? Placement.EMPTY : 1 + (occupant - 1) * TYPES + type;

        for (int label = 0; label < LABELS; label++) {
            double odds = (FLOOR + byOccupant[(label + TYPES - 1) / TYPES]) / (FLOOR + byOccupant[occupant]);
            if (label != Placement.EMPTY && (label - 1) % TYPES != type) {
                double floor = Math.max(FLOOR, confusion.leastOdds((label - 1) % TYPES, type)) + byOccupant[0];
                odds *= (floor + byType[(label - 1) % TYPES]) / (floor + byType[type]);
            }
            fresh[cell * LABELS + label] = Math.min(CAP, -Math.log(odds));
        }
        return Occupant.of(likeliest[cell]);
    }

    private static int largest(double[] values) {
        int best = 0;
        for (int i = 1; i < values.length; i++) {
            best = values[i] > values[best] ? i : best;
        }
        return best;
    }

    /** Learns how reliable the classifier is from the frame's likeliest hypothesis. */
    void learn(Hypothesis best) {
        int misreads = Long.bitCount(mismatches(best.placement(), best.view()));
        if (misreads > MOST_CHANGES + meanMisreads) {
            return;
        }
        framesLearnt = Math.min(MEMORY, framesLearnt + 1);
        meanMisreads += (misreads - meanMisreads) / framesLearnt;

        for (int square = 0; square < 64; square++) {
            int cell = best.view().cell(square);
            int label = best.placement().label(square);
            if (isVisible(cell) && label != Placement.EMPTY && Occupant.of(label) == occupants[cell]) {
                confusion.count((label - 1) % TYPES, (likeliest[cell] - 1) % TYPES);
            }
        }
    }

    /** Returns how many cells' occupants are misread in a usual frame. */
    double meanMisreads() {
        return meanMisreads;
    }

    private static double visibility(BoardEvidence evidence, int cell) {
        return Math.max(0, Math.min(1, 1.4 - 2 * evidence.hidden(cell)));
    }

    static boolean isVisible(BoardEvidence evidence, int cell) {
        return visibility(evidence, cell) >= 0.5;
    }

    private boolean isVisible(int cell) {
        return visibility[cell] >= 0.5;
    }

    /** Returns the cost of a label that is new to its square. */
    double fresh(Viewpoint view, int square, int label) {
        return fresh[view.cell(square) * LABELS + label];
    }

    /** Returns the cost of a label on a square to a hypothesis that goes on from {@code origin}. */
    double cost(Hypothesis origin, int square, int label) {
        int cell = origin.view().cell(square);
        int before = origin.placement().label(square);
        if (before == label) {
            return ((origin.unseen() >>> square & 1) == 0 ? repeated : fresh)[cell * LABELS + label];
        }
        boolean stale = label != Placement.EMPTY
                && ages[cell] > RECENT
                && occupants[cell] == Occupant.of(label)
                && occupants[cell] != Occupant.of(before);
        boolean unseen = label != Placement.EMPTY && ages[cell] > RECENT && occupants[cell] == Occupant.NOTHING;
        return fresh[cell * LABELS + label] * (unseen ? 1 + UNSEEN_ARRIVAL : 1) + (stale ? STALE : 0);
    }

    /** Returns whether a square speaks against a label. */
    boolean objects(Viewpoint view, int square, int label) {
        return fresh(view, square, label) > OBJECTION;
    }

    /** Returns the label that a square seems to have. */
    int likeliest(Viewpoint view, int square) {
        return likeliest[view.cell(square)];
    }

    /** Returns the occupant that a square was last seen to have. */
    Occupant occupantOf(Viewpoint view, int square) {
        return occupants[view.cell(square)];
    }

    /** Returns a bit for each visible square whose occupant is not the placement's. */
    long mismatches(Placement placement, Viewpoint view) {
        long squares = 0;
        for (int square = 0; square < 64; square++) {
            int cell = view.cell(square);
            squares |= isVisible(cell) && occupants[cell] != Occupant.of(placement.label(square)) ? 1L << square : 0;
        }
        return squares;
    }

    /** Returns a bit for each hidden square. */
    long hidden(Viewpoint view) {
        long squares = 0;
        for (int square = 0; square < 64; square++) {
            squares |= isVisible(view.cell(square)) ? 0 : 1L << square;
        }
        return squares;
    }

    /** Returns a bit for each square whose occupant changed in the last few frames. */
    long recent(Viewpoint view) {
        return youngerThan(RECENT + 1, view);
    }

    /** Returns a bit for each square whose occupant has been seen in fewer than so many frames running. */
    long youngerThan(int frames, Viewpoint view) {
        long squares = 0;
        for (int square = 0; square < 64; square++) {
            squares |= ages[view.cell(square)] < frames ? 1L << square : 0;
        }
        return squares;
    }

    /** Forgets the frames so far, so that the next is charged in full. */
    void forget() {
        Arrays.fill(paid, 0);
    }
}
