package io.github.chessvision.nets.photo;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.internal.geometry.BoardPose;
import io.github.chessvision.nets.bundle.NetInput;
import io.github.chessvision.nets.internal.Contrast;
import java.nio.ByteBuffer;

/**
 * How the piece net sees a board: a row of crops, one for each cell that is asked about. In each, the piece stands
 * upright with its foot near the bottom, and a given height reaches about the same row from any camera.
 *
 * @param width of one crop, in pixels
 * @param height of one crop, in pixels
 */
public record PieceView(int width, int height) {
    /** The height of a tall king, in squares. */
    private static final double TALLEST = 1.9;

    /** How far from a square's centre a carelessly placed piece reaches, in squares. */
    private static final double REACH = 0.57;

    /** Half a crop's width, in squares: room for a spreading crown. */
    private static final double HALF_WIDTH = 0.66;

    /** Returns the row of crops of some cells, each mirrored if that is asked. */
    public NetInput of(Pixels image, BoardPose pose, int[] cells, boolean mirrored, Rectifier rectifier) {
        int line = 3 * width;
        byte[] row = new byte[line * cells.length * height];
        for (int i = 0; i < cells.length; i++) {
            ByteBuffer crop = rectifier
                    .warp(image, cropToImage(pose, cells[i], mirrored), width, height)
                    .rgb();
            for (int y = 0; y < height; y++) {
                crop.get(row, (y * cells.length + i) * line, line);
            }
        }
        return new NetInput(Contrast.stretched(Pixels.wrapRgb(width * cells.length, height, row), 0));
    }

    private Homography cropToImage(BoardPose pose, int cell, boolean mirrored) {
        int rank = cell / 8;
        double x = cell % 8 + 0.5;
        double y = rank + 0.5;
        Point foot = pose.project(x, y, 0);
        Point top = pose.project(x, y, TALLEST);
        double angle = Math.atan2(top.y() - foot.y(), top.x() - foot.x());
        double upX = Math.cos(angle);
        double upY = Math.sin(angle);
        double half = HALF_WIDTH * pixelsPerSquare(pose, x, y, -upY, upX);
        double below = REACH * pixelsPerSquare(pose, x, y, upX, upY) + 0.05 * half;
        double above = foot.distance(top) + below;
        double across = (mirrored ? -2 : 2) * half / width;
        double down = (above + below) / height;
        return Homography.scaling(across, down, -across * width / 2, -above)
                .then(Homography.ofMatrix(-upY, -upX, foot.x(), upX, -upY, foot.y(), 0, 0, 1));
    }

    /** Returns how wide a disc of one square's width, lying on the board, appears in a direction of the picture. */
    private static double pixelsPerSquare(BoardPose pose, double x, double y, double alongX, double alongY) {
        Point left = pose.project(x - 0.5, y, 0);
        Point right = pose.project(x + 0.5, y, 0);
        Point far = pose.project(x, y - 0.5, 0);
        Point near = pose.project(x, y + 0.5, 0);
        return Math.hypot(
                (right.x() - left.x()) * alongX + (right.y() - left.y()) * alongY,
                (near.x() - far.x()) * alongX + (near.y() - far.y()) * alongY);
    }
}
