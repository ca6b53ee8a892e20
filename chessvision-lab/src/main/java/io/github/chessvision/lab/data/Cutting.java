package io.github.chessvision.lab.data;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.opencv.OpenCvRectifier;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A piece that stands clear of all others in a photo, with the squares behind it. A white piece cannot be matted off a
 * light square, so it is pasted with its background, on a square of the same colour where it would lean the same way:
 * the lines of the two boards then meet.
 */
record Cutting(Photo photo, int square, Piece piece) {
    /** In squares from a piece's axis: the patch fades out between these. */
    private static final double SOLID = 0.44;

    private static final double EDGE = 0.6;
    /** The least distance between two pieces' axes at which neither shows in the other's patch. */
    private static final double CLEARANCE = 0.85;
    /** By how many squares the top of a pasted piece may be off where it belongs. */
    private static final double LEAN_TOLERANCE = 0.22;

    /** The eight ways to lay a square grid on itself. */
    private static final List<Homography> SYMMETRIES = IntStream.range(0, 8)
            .mapToObj(i -> Homography.scaling(1 - (i & 1) * 2, 1 - (i & 2), 0, 0)
                    .then(i < 4 ? Homography.IDENTITY : Homography.ofMatrix(0, 1, 0, 1, 0, 0, 0, 0, 1)))
            .toList();

    static List<Cutting> from(Photo photo) {
        List<Cutting> cuttings = new ArrayList<>();
        for (Square square : Square.ALL) {
            photo.placement
                    .at(square)
                    .filter(piece -> fits(photo, photo.placement, square.index(), piece))
                    .ifPresent(piece -> cuttings.add(new Cutting(photo, square.index(), piece)));
        }
        return cuttings;
    }

    private static boolean fits(Photo photo, Placement pieces, int square, Piece piece) {
        Line2D extent = photo.extent(square, piece);
        return photo.isOverSquares(extent) && photo.clearance(extent, pieces, square) > CLEARANCE;
    }

    /** Pastes the piece on an empty square of a photo's pixels, if it suits that square; returns whether it did. */
    boolean paste(Photo target, byte[] rgb, Placement pieces, int onto) {
        if (photo.isLight(square) != target.isLight(onto)) {
            return false;
        }
        Line2D there = target.extent(onto, piece);
        Line2D here = photo.extent(square, piece);
        for (Homography symmetry : SYMMETRIES) {
            Homography gridToGrid = Homography.scaling(1, 1, -there.getX1(), -there.getY1())
                    .then(symmetry)
                    .then(Homography.scaling(1, 1, here.getX1(), here.getY1()));
            Point top = gridToGrid.map(there.getX2(), there.getY2());
            if (here.getP2().distance(top.x(), top.y()) < LEAN_TOLERANCE && fits(target, pieces, onto, piece)) {
                return blend(target, rgb, there, gridToGrid.then(photo.gridToImage));
            }
        }
        return false;
    }

    private boolean blend(Photo target, byte[] rgb, Line2D extent, Homography gridToSource) {
        Rectangle2D reach = extent.getBounds2D();
        Path2D outline = new Path2D.Double();
        for (int corner = 0; corner < 4; corner++) {
            Point point = target.gridToImage.map(
                    corner % 2 == 0 ? reach.getMinX() - EDGE : reach.getMaxX() + EDGE,
                    corner < 2 ? reach.getMinY() - EDGE : reach.getMaxY() + EDGE);
            outline.append(new Line2D.Double(point.x(), point.y(), point.x(), point.y()), false);
        }
        int width = target.image.width();
        Rectangle box = outline.getBounds().intersection(new Rectangle(width, target.image.height()));
        Homography boxToGrid = Homography.scaling(1, 1, box.x, box.y).then(target.gridToImage.inverse());
        Pixels patch = new OpenCvRectifier().warp(photo.image, boxToGrid.then(gridToSource), box.width, box.height);
        float[] opacity = new float[box.width * box.height];
        double[][] rim = new double[2][3];
        for (int i = 0; i < opacity.length; i++) {
            int x = i % box.width;
            int y = i / box.width;
            Point onGrid = boxToGrid.map(x + 0.5, y + 0.5);
            opacity[i] = (float) Math.min(1, (EDGE - extent.ptSegDist(onGrid.x(), onGrid.y())) / (EDGE - SOLID));
            for (int channel = 0; opacity[i] > 0 && opacity[i] < 1 && channel < 3; channel++) {
                rim[0][channel] += channel(patch.rgbAt(x, y), channel);
                rim[1][channel] += channel(target.image.rgbAt(box.x + x, box.y + y), channel);
            }
        }
        double[] gains = new double[3];
        Arrays.setAll(gains, channel -> (rim[1][channel] + 1) / (rim[0][channel] + 1));
        if (Arrays.stream(gains).anyMatch(gain -> gain < 0.7 || gain > 1.4)) {
            return false;
        }
        for (int i = 0; i < opacity.length; i++) {
            int at = 3 * ((box.y + i / box.width) * width + box.x + i % box.width);
            for (int channel = 0; opacity[i] > 0 && channel < 3; channel++) {
                double value =
                        Math.min(255, gains[channel] * channel(patch.rgbAt(i % box.width, i / box.width), channel));
                int under = rgb[at + channel] & 255;
                rgb[at + channel] = (byte) (int) (under + opacity[i] * (value - under));
            }
        }
        return true;
    }

    static int channel(int rgb, int channel) {
        return rgb >> (16 - 8 * channel) & 255;
    }
}
