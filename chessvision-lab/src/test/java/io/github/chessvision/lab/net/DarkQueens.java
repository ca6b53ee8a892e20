package io.github.chessvision.lab.net;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;

/** A service classifier that calls each dark square a black queen. */
public final class DarkQueens implements SquareClassifier {
    @Override
    public BoardEvidence classify(Pixels image, BoardCorners corners) {
        return BoardEvidence.of(
                Placement.ofLabels(cell -> {
                    Point middle = corners.gridToImage().map(cell % 8 + 0.5, Math.floorDiv(cell, 8) + 0.5);
                    return image.rgbAt((int) middle.x(), (int) middle.y()) == 0
                            ? Piece.BLACK_QUEEN.label()
                            : Placement.EMPTY;
                }),
                0.99);
    }
}
