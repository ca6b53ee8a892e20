package io.github.chessvision.core.internal.board;

import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import java.util.List;
import java.util.Optional;

/**
 * The one place that decides whether a grid is a chess board, and of which kind. A locator asks about a grid's
 * {@linkplain #outline outline}; the reader and the tracker then ask about what a classifier sees on it.
 */
public final class BoardJudge {
    /** With fewer squares in the picture, a chequered pattern could be anything. */
    private static final int LEAST_VISIBLE_SQUARES = 40;

    /** A physical board has no colours or coordinates to place its rows by, so it must show nearly all of them. */
    private static final int LEAST_VISIBLE_IN_PHOTO = 56;

    /** Squares of fewer pixels are hatching or dither, which looks like a board when it is enlarged. */
    private static final double LEAST_SQUARE = 3;

    /** A diagram that is stretched more than this is the first ranks or files of a cut-off one. */
    private static final double MOST_STRETCH = 2;

    /** One that is stretched more than this must show its colours, or the grid may be skipping lines. */
    private static final double USUAL_STRETCH = 1.4;

    /** Three standard deviations of the vote on squares whose colours do not alternate. */
    private static final double LEAST_CHEQUERING = 3 / 7.0;

    private static final double CLEARLY_CHEQUERED = 0.75;

    /** Doubt is minus the log of a chance. From this much, the locator may have mistaken the kind. */
    private static final double HOPELESS = Math.log(10);

    /** To overrule the locator, the other kind's reading must have less doubt than this, or less by this lead. */
    private static final double CONVINCING = Math.log(2);

    private static final double CONVINCING_LEAD = Math.log(1e4);

    /** With this much doubt, dozens of squares show no piece that a classifier knows. */
    private static final double SENSELESS = Math.log(1e9);

    /** With more cells hidden than a full set of pieces has, too little is left to judge by. */
    private static final int MOST_HIDDEN = 44;

    private BoardJudge() {}

    /**
     * Returns a located grid if it has a board's outline, moved by a row where the chequering says so.
     *
     * @param complete whether nearly all its lattice points were seen, which vouches for odd colours or proportions
     * @param others the boards that have been found in the picture
     */
    public static Optional<BoardCorners> outline(
            Pixels image, BoardCorners grid, boolean complete, List<BoardCorners> others) {
        if (!grid.isConvex() || grid.squareSize() < LEAST_SQUARE) {
            return Optional.empty();
        }
        long outside = ClassifiedBoard.outside(image, grid);
        int least = grid.kind() == BoardKind.DIAGRAM ? LEAST_VISIBLE_SQUARES : LEAST_VISIBLE_IN_PHOTO;
        double stretch = stretch(grid);
        boolean likely = 64 - Long.bitCount(outside) >= least
                && ((complete && stretch < USUAL_STRETCH)
                        || (chequering(image, grid, outside) > LEAST_CHEQUERING
                                && (complete || stretch < MOST_STRETCH)));
        return likely ? BoardEdges.confirmed(image, grid, others) : Optional.empty();
    }

    private static double chequering(Pixels image, BoardCorners corners, long hidden) {
        return Math.abs(SquareColours.firstCellLight(image, corners, hidden));
    }

    /** Returns a diagram's longer side over its shorter; 1 for a physical board, which may be seen at any slant. */
    private static double stretch(BoardCorners corners) {
        Homography grid = corners.gridToImage();
        double ratio = grid.map(0, 4).distance(grid.map(8, 4)) / grid.map(4, 0).distance(grid.map(4, 8));
        return corners.kind() == BoardKind.DIAGRAM ? Math.max(ratio, 1 / ratio) : 1;
    }

    /** Classifies a located board as the kind that it is, and in its true place; empty if it is no chess board. */
    public static Optional<ClassifiedBoard> examine(Pixels image, BoardCorners located, SquareClassifier classifier) {
        ClassifiedBoard board = ofBetterKind(image, ClassifiedBoard.of(image, located, classifier), classifier);
        if (isTable(image, board)) {
            return Optional.empty();
        }
        if (board.corners().kind() == BoardKind.DIAGRAM) {
            return Optional.of(CutOff.placed(image, board, classifier));
        }
        return Optional.of(doubt(board) < HOPELESS ? board : RowOut.mended(image, board, classifier));
    }

    /**
     * Returns the board, or the board as the other kind if that reads far better. A real board seen from straight
     * above can pass for a diagram, and a filmed screen for a real board.
     */
    public static ClassifiedBoard ofBetterKind(Pixels image, ClassifiedBoard board, SquareClassifier classifier) {
        double doubt = doubt(board);
        if (doubt < HOPELESS) {
            return board;
        }
        BoardKind kind = board.corners().kind() == BoardKind.PHOTO ? BoardKind.DIAGRAM : BoardKind.PHOTO;
        // The other kind seldom wins, so it gets only the quick reading of a frame until it has.
        ClassifiedBoard other =
                ClassifiedBoard.of(image, new BoardCorners(board.corners().points(), kind), classifier::classifyFrame);
        // A classifier gains nothing by calling hidden what the other one sees.
        double hiding = Math.max(0, Long.bitCount(other.hidden()) - Long.bitCount(board.hidden())) * CONVINCING;
        return doubt(other) + hiding < Math.max(CONVINCING, doubt - CONVINCING_LEAD) && other.pieces() > 1
                ? ClassifiedBoard.of(image, other.corners(), classifier)
                : board;
    }

    private static double doubt(ClassifiedBoard board) {
        return Long.bitCount(board.hidden()) > MOST_HIDDEN ? Math.max(2 * SENSELESS, board.doubt()) : board.doubt();
    }

    /** A table or a sudoku has a board's grid, but neither its pieces nor its colours; a test pattern lacks a row. */
    private static boolean isTable(Pixels image, ClassifiedBoard board) {
        long outside = ClassifiedBoard.outside(image, board.corners());
        // A strange set leaves the kinds of its pieces in doubt, and they hide many lattice points.
        if (board.corners().kind() == BoardKind.DIAGRAM && doubt(board) > SENSELESS) {
            return chequering(image, board.corners(), outside) < CLEARLY_CHEQUERED;
        }
        return board.pieces() < 2
                && (chequering(image, board.corners(), outside) < LEAST_CHEQUERING
                        || (board.pieces() == 0 && BoardEdges.endsEarly(image, board.corners())));
    }
}
