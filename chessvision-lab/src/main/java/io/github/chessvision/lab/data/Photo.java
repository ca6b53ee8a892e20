package io.github.chessvision.lab.data;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.internal.geometry.BoardPose;
import io.github.chessvision.core.internal.geometry.Proportions;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.synth.Scene;
import java.awt.geom.Line2D;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A real photo of a known position, measured so that its colours can be changed and its pieces copied. */
final class Photo {
    /** Sets differ, so a piece is taken to be a little taller than a tournament one. */
    private static final double HEIGHT_ALLOWANCE = 1.08;

    final Pixels image;
    final BoardCorners corners;
    final Placement placement;
    final Homography gridToImage;
    private final BoardPose pose;
    private final Homography imageToGrid;
    /** The colour of the squares whose row and column add up to an even number, and to an odd one. */
    private final int[] squareColours = new int[2];

    Photo(Scene scene) {
        image = scene.image();
        corners = scene.boards().get(0).corners();
        placement = scene.boards().get(0).placement().orElseThrow();
        gridToImage = corners.gridToImage();
        imageToGrid = gridToImage.inverse();
        pose = BoardPose.of(corners, image);
        Arrays.setAll(squareColours, parity -> median(IntStream.range(0, 64)
                        .filter(square -> parity(square) == parity && placement.label(square) == Placement.EMPTY)
                        .mapToObj(Photo::centre))
                .orElse(0x808080));
    }

    static Point centre(int square) {
        return new Point(square % 8 + 0.5, Math.floorDiv(square, 8) + 0.5);
    }

    private static int parity(int square) {
        return (square + square / 8) % 2;
    }

    /** Returns the point of the grid that lies behind a point {@code lift} squares above {@code foot}. */
    private Point behind(Point foot, double lift) {
        return imageToGrid.map(pose.project(foot.x(), foot.y(), lift));
    }

    boolean isLight(int square) {
        return squareColour(true) == squareColours[parity(square)];
    }

    int squareColour(boolean light) {
        boolean evenIsLight = (squareColours[0] & 0xFF00) > (squareColours[1] & 0xFF00);
        return squareColours[evenIsLight == light ? 0 : 1];
    }

    OptionalInt pieceColour(Side side) {
        return median(IntStream.range(0, 64)
                .filter(square ->
                        placement.at(Square.ofIndex(square)).map(Piece::side).equals(Optional.of(side)))
                .boxed()
                .flatMap(square -> Stream.of(0.1, 0.25, 0.4).map(lift -> behind(centre(square), lift))));
    }

    /** Returns the part of the grid that a piece on a square would cover, as a line from its foot to its top. */
    Line2D extent(int square, Piece piece) {
        Point foot = centre(square);
        Point top = behind(foot, HEIGHT_ALLOWANCE * Proportions.height(piece.type()));
        return new Line2D.Double(foot.x(), foot.y(), top.x(), top.y());
    }

    /** Returns the distance from an extent to the nearest piece of a placement, other than that on {@code except}. */
    double clearance(Line2D extent, Placement pieces, int except) {
        double least = Double.POSITIVE_INFINITY;
        for (int square = 0; square < 64; square++) {
            if (square != except && pieces.label(square) != Placement.EMPTY) {
                Line2D other = extent(square, Piece.ofLabel(pieces.label(square)));
                least = Math.min(least, Math.min(extent.ptSegDist(other.getP1()), extent.ptSegDist(other.getP2())));
                least = Math.min(least, Math.min(other.ptSegDist(extent.getP1()), other.ptSegDist(extent.getP2())));
            }
        }
        return least;
    }

    /** Returns whether an extent has only squares behind it, and lies within the picture. */
    boolean isOverSquares(Line2D extent) {
        return Math.abs(extent.getX2() - 4) < 3.9
                && Math.abs(extent.getY2() - 4) < 3.9
                && shows(gridToImage.map(extent.getX1(), extent.getY1()))
                && shows(gridToImage.map(extent.getX2(), extent.getY2()));
    }

    private boolean shows(Point point) {
        return point.x() >= 0 && point.y() >= 0 && point.x() < image.width() && point.y() < image.height();
    }

    OptionalInt median(Stream<Point> onGrid) {
        int[] colours = onGrid.map(gridToImage::map)
                .filter(this::shows)
                .map(point -> image.rgbAt((int) point.x(), (int) point.y()))
                .sorted(Comparator.comparingInt(rgb -> rgb & 0xFF00))
                .mapToInt(Integer::intValue)
                .toArray();
        return colours.length == 0 ? OptionalInt.empty() : OptionalInt.of(colours[colours.length / 2]);
    }
}
