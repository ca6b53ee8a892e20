package io.github.chessvision.nets.diagram;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.nets.bundle.NetInput;
import io.github.chessvision.nets.internal.Contrast;

/** How the diagram net sees a board: square on, with half a square around it for printed coordinates. */
public final class DiagramView {
    static final int SQUARE = 32;
    private static final int SIZE = 9 * SQUARE;
    private static final Homography VIEW_TO_GRID = Homography.scaling(1.0 / SQUARE, 1.0 / SQUARE, -0.5, -0.5);

    private DiagramView() {}

    /** Returns the net's input for a board. */
    public static NetInput of(Pixels image, BoardCorners corners, Rectifier rectifier) {
        Pixels view = rectifier.warp(image, VIEW_TO_GRID.then(corners.gridToImage()), SIZE, SIZE);
        return new NetInput(Contrast.stretched(view, SQUARE / 2));
    }
}
