package io.github.chessvision.nets.diagram;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.internal.geometry.Footprint;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.nets.bundle.NetInput;
import io.github.chessvision.nets.internal.Contrast;

/** How the diagram net sees a board: square on, with half a square around it for printed coordinates. */
public final class DiagramView {
    static final int SQUARE = 32;

    /** The side of the view, unless a descriptor gives another. */
    static final int SIZE = 9 * SQUARE;

    /** How far a view may lie from the given corners, in squares: about as far as located corners lie from the true ones. */
    private static final double SLACK = 0.05;

    private DiagramView() {}

    /** Returns the negative of an input. */
    static NetInput negative(NetInput input) {
        Pixels view = input.view();
        byte[] rgb = new byte[3 * view.width() * view.height()];
        view.rgb().get(rgb);
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] = (byte) ~rgb[i];
        }
        return new NetInput(Pixels.wrapRgb(view.width(), view.height(), rgb));
    }

    /** Returns the net's input for a board. */
    public static NetInput of(Pixels image, BoardCorners corners, Rectifier rectifier) {
        return of(image, corners, rectifier, SIZE);
    }

    /** Returns the input of a net that takes so many pixels a side. */
    public static NetInput of(Pixels image, BoardCorners corners, Rectifier rectifier, int size) {
        Homography viewToGrid = Homography.scaling(9.0 / size, 9.0 / size, -0.5, -0.5);
        Pixels view = rectifier.warp(
                image,
                Footprint.onWholePixels(image, viewToGrid.then(corners.gridToImage()), size, size, SLACK * size / 9),
                size,
                size);
        return new NetInput(Contrast.stretched(view, size / 18));
    }
}
