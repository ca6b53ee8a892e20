package io.github.chessvision.lab.eval;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.detect.PieceBox;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.opencv.OpenCvRectifier;
import io.github.chessvision.synth.Pictures;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;

/** Draws a failure: the true outline in green, the one found in blue, and what was read on each wrong square in red. */
final class FailurePicture {
    static final int SIDE = 400;
    private static final int COLUMNS = 4;
    private static final int CAPTION = 34;

    private FailurePicture() {}

    static BufferedImage of(Outcome outcome, List<PieceBox> boxes) {
        Pixels image = outcome.picture().get();
        Optional<BoardCorners> truth = outcome.label().flatMap(label -> label.corners(BoardKind.PHOTO));
        Optional<BoardCorners> found =
                outcome.reading().map(reading -> reading.corners().turned(outcome.turns()));
        Homography toImage = truth.or(() -> found)
                .map(FailurePicture::around)
                .orElse(square(image.width() / 2.0, image.height() / 2.0, Math.max(image.width(), image.height())));
        Homography toView = toImage.inverse();
        BufferedImage view = Pictures.image(new OpenCvRectifier().warp(image, toImage, SIDE, SIDE));
        Graphics2D graphics = view.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 14));
        truth.ifPresent(
                corners -> outline(graphics, Color.GREEN, corners.gridToImage().then(toView), 0, 0, 8));
        for (PieceBox box : boxes) {
            Homography unitToBox =
                    Homography.scaling(box.right() - box.left(), box.bottom() - box.top(), box.left(), box.top());
            outline(graphics, Color.ORANGE, unitToBox.then(toView), 0, 0, 1);
        }
        found.map(corners -> corners.gridToImage().then(toView)).ifPresent(grid -> {
            outline(graphics, Color.BLUE, grid, 0, 0, 8);
            for (Square square : outcome.wrongSquares()) {
                outline(graphics, Color.RED, grid, square.file(), 7 - square.rank(), 1);
                Point at = grid.map(square.file() + 0.2, 7.8 - square.rank());
                char letter = outcome.read()
                        .orElseThrow()
                        .at(square)
                        .map(Piece::letter)
                        .orElse('.');
                graphics.drawString(String.valueOf(letter), (float) at.x() - 4, (float) at.y() + 4);
            }
        });
        return view;
    }

    /** Returns failures side by side, each with its name and faults. */
    static Pixels contactSheet(List<Outcome> failures) {
        int rows = Math.max(1, (failures.size() + COLUMNS - 1) / COLUMNS);
        BufferedImage sheet = new BufferedImage(COLUMNS * SIDE, rows * (SIDE + CAPTION), BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < failures.size(); i++) {
            Graphics cell = sheet.getGraphics()
                    .create(i % COLUMNS * SIDE, i / COLUMNS * (SIDE + CAPTION), SIDE - 2, SIDE + CAPTION);
            cell.drawImage(of(failures.get(i), List.of()), 0, 0, null);
            cell.drawString(failures.get(i).id(), 4, SIDE + 13);
            cell.drawString(failures.get(i).faults(), 4, SIDE + 28);
        }
        return Pictures.pixels(sheet);
    }

    private static Homography around(BoardCorners corners) {
        Point centre = corners.centre();
        double reach = corners.points().stream()
                .mapToDouble(point -> Math.max(Math.abs(point.x() - centre.x()), Math.abs(point.y() - centre.y())))
                .max()
                .orElseThrow();
        return square(centre.x(), centre.y(), 2.25 * reach);
    }

    private static Homography square(double x, double y, double side) {
        return Homography.scaling(side / SIDE, side / SIDE, x - side / 2, y - side / 2);
    }

    private static void outline(Graphics2D graphics, Color colour, Homography grid, double x, double y, double side) {
        graphics.setColor(colour);
        graphics.draw(quad(grid, x, y, side));
    }

    /** Returns where a square of a grid lies. */
    static Path2D quad(Homography grid, double x, double y, double side) {
        Path2D path = new Path2D.Double();
        path.moveTo(grid.map(x, y).x(), grid.map(x, y).y());
        for (Point point : List.of(grid.map(x + side, y), grid.map(x + side, y + side), grid.map(x, y + side))) {
            path.lineTo(point.x(), point.y());
        }
        path.closePath();
        return path;
    }
}
