package io.github.chessvision.core.internal.board;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import java.util.stream.IntStream;

/** Mends a photo's grid that lies a row out, as it can where a full rank of pieces hides the squares under it. */
final class RowOut {
    private RowOut() {}

    /** Returns the board moved off an outer row that has neither chequering nor pieces, if it then reads better. */
    static ClassifiedBoard mended(Pixels image, ClassifiedBoard board, SquareClassifier classifier) {
        for (int turns = 0; turns < 4; turns++) {
            BoardCorners moved = BoardEdges.movedDown(board.corners().turned(turns), 1);
            if (isBlankAtTop(image, board.turned(turns)) && moved.isConvex()) {
                ClassifiedBoard there = ClassifiedBoard.of(image, moved.turned(-turns), classifier);
                return there.doubt() < board.doubt()
                                && there.pieces() > board.pieces()
                                && !isBlankAtTop(image, there.turned(turns + 2))
                        ? there
                        : board;
            }
        }
        return board;
    }

    /** A piece that leans over the edge may seem to stand beyond it, so one is allowed. */
    private static boolean isBlankAtTop(Pixels image, ClassifiedBoard board) {
        Placement seen = board.evidence().likeliest();
        return IntStream.range(0, 8)
                                .filter(cell -> seen.label(cell) != Placement.EMPTY)
                                .count()
                        <= 1
                && new BoardEdges(image, board.corners()).isPlain();
    }
}
