package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;

/**
 * Something plain that lies over part of the board, such as a box or a dialog, and that the classifier takes for empty
 * squares. It shows as a blank rectangle from which pieces have gone without arriving anywhere.
 */
final class Cover {

    /** Fewer pieces vanish in an exchange that no frame shows. */
    private static final int FEWEST_GONE = 3;

    /** A larger blank is a board that is being cleared. */
    private static final int MOST_CELLS = 32;

    /** With so many pieces seen in it, or twice as many newly outside it, the cover is no longer what explains a frame. */
    private static final int LIFTED = 2;

    private static final double CLEARLY_EMPTY = 0.8;

    private long cells;

    /** Returns the evidence with the covered cells hidden, given what the cells are believed to hold. */
    BoardEvidence hiding(BoardEvidence evidence, Placement believed) {
        long blank = 0;
        long occupied = 0;
        for (int cell = 0; cell < 64; cell++) {
            double empty = evidence.probability(cell, Placement.EMPTY);
            boolean visible = SquareCosts.isVisible(evidence, cell);
            blank |= visible && empty >= CLEARLY_EMPTY ? 1L << cell : 0;
            occupied |= visible && empty < 0.5 ? 1L << cell : 0;
        }
        long vacant = Occupancy.of(believed).empty();
        int arrived = Long.bitCount(occupied & vacant & ~cells);
        if (Long.bitCount(cells & occupied) >= LIFTED || arrived >= 2 * LIFTED || (cells & ~vacant & ~occupied) == 0) {
            cells = 0;
        }
        long gone = blank & ~vacant & ~cells;
        if (Long.bitCount(gone) - arrived >= FEWEST_GONE) {
            long rectangle = smallestWithMost(gone, ~occupied);
            cells |= Long.bitCount(rectangle & gone) - arrived >= FEWEST_GONE ? rectangle : 0;
            cells = Long.bitCount(cells) > MOST_CELLS ? 0 : cells;
        }
        if (cells == 0) {
            return evidence;
        }
        float[] hidden = new float[64];
        for (int cell = 0; cell < 64; cell++) {
            hidden[cell] = ((cells & ~occupied) >>> cell & 1) == 0 ? evidence.hidden(cell) : 1;
        }
        return evidence.withHidden(hidden);
    }

    /** Returns the smallest of the rectangles within some cells that hold the most of the wanted ones. */
    private static long smallestWithMost(long wanted, long within) {
        long best = 0;
        for (int first = 0; first < 64; first++) {
            long row = 0;
            for (int file = first % 8; file < 8; file++) {
                row |= 1L << (first / 8 * 8 + file);
                long rectangle = 0;
                for (long next = row; next != 0 && (next & ~within) == 0; next <<= 8) {
                    rectangle |= next;
                    int more = Long.bitCount(rectangle & wanted) - Long.bitCount(best & wanted);
                    best = more > 0 || (more == 0 && Long.bitCount(rectangle) < Long.bitCount(best)) ? rectangle : best;
                }
            }
        }
        return best;
    }
}
