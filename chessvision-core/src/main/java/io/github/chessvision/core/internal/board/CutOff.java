package io.github.chessvision.core.internal.board;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Finds the true place of a diagram's ranks or files when some are cut off. A locator sees that some are missing, but
 * often not on which side. The weights are rough log odds.
 */
final class CutOff {
    /** Of a row's eight cells, so many are hidden if it is cut off. */
    private static final int LEAST_HIDDEN = 7;

    private static final int MOST_ROWS = 3;

    /** For each side on which a sliver of a lost row shows. */
    private static final double SLIVER = 6;

    /** How far into a lost row to look for it, in squares. */
    private static final double SLIVER_DEPTH = 0.13;

    /** For a light square at each player's right. */
    private static final double LIGHT_CORNER = 3;

    /** Against each side on which lost rows lie within the picture, where something must cover them. */
    private static final double COVERED = 1.5;

    /** For each unit by which printed coordinates favour one side; misplaced ones favour neither. */
    private static final double COORDINATES = 0.15;

    /** With a smaller lead, the picture does not show where the pieces stand. */
    private static final double CLEAR_LEAD = 1;

    /** What is left of the belief in each piece then. */
    private static final float UNPLACED = 0.75f;

    private record Place(ClassifiedBoard board, double score) {}

    private CutOff() {}

    /** Returns the board moved along its files and ranks to the likeliest place; as it is, if none are cut off. */
    static ClassifiedBoard placed(Pixels image, ClassifiedBoard board, SquareClassifier classifier) {
        ClassifiedBoard placed = board;
        for (int turns = 0; turns < 2 && Long.bitCount(placed.hidden()) >= LEAST_HIDDEN; turns++) {
            placed = placedByRows(image, placed, turns, classifier);
        }
        return placed;
    }

    /** Moves the board up or down, as seen after so many turns. */
    private static ClassifiedBoard placedByRows(
            Pixels image, ClassifiedBoard board, int turns, SquareClassifier classifier) {
        ClassifiedBoard turned = board.turned(turns);
        int above = lostRows(turned.hidden());
        int lost = above + lostRows(Long.reverse(turned.hidden()));
        if (lost == 0 || lost > MOST_ROWS) {
            return board;
        }
        List<Place> places = new ArrayList<>();
        for (int top = 0; top <= lost; top++) {
            BoardCorners moved = BoardEdges.movedDown(turned.corners(), above - top);
            if (moved.isConvex()) {
                ClassifiedBoard there =
                        top == above ? board : ClassifiedBoard.of(image, moved.turned(-turns), classifier);
                double sides = side(image, moved, top) + side(image, moved.turned(2), lost - top);
                places.add(new Place(there, sides + colours(image, there) + coordinates(there)));
            }
        }
        places.sort(Comparator.comparingDouble(Place::score).reversed());
        boolean clear =
                places.size() == 1 || places.get(0).score() - places.get(1).score() >= CLEAR_LEAD;
        return clear ? places.get(0).board() : unplaced(places.get(0).board());
    }

    /** Returns how many rows are hidden, from the top down. */
    private static int lostRows(long hidden) {
        int rows = 0;
        while (rows < 8 && Long.bitCount(hidden >>> (8 * rows) & 0xFF) >= LEAST_HIDDEN) {
            rows++;
        }
        return rows;
    }

    /** Scores the loss of so many rows at the top. */
    private static double side(Pixels image, BoardCorners corners, int rows) {
        if (rows == 0) {
            return 0;
        }
        if (new BoardEdges(image, corners).isChequeredAt(rows - SLIVER_DEPTH)) {
            return SLIVER;
        }
        return SquareColours.shows(image, corners.gridToImage().map(4, rows - SLIVER_DEPTH)) ? -COVERED : 0;
    }

    private static double colours(Pixels image, ClassifiedBoard board) {
        return LIGHT_CORNER / 2 * SquareColours.firstCellLight(image, board.corners(), board.hidden());
    }

    private static double coordinates(ClassifiedBoard board) {
        return COORDINATES
                * Math.abs(board.evidence().turnScore(0) - board.evidence().turnScore(2));
    }

    private static ClassifiedBoard unplaced(ClassifiedBoard board) {
        float[] chances = new float[64 * Placement.LABELS];
        for (int i = 0; i < chances.length; i++) {
            int label = i % Placement.LABELS;
            chances[i] = UNPLACED * board.evidence().probability(i / Placement.LABELS, label)
                    + (label == Placement.EMPTY ? 1 - UNPLACED : 0);
        }
        return new ClassifiedBoard(board.corners(), board.evidence().withProbabilities(chances));
    }
}
