package io.github.chessvision.lab.harvest;

import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.track.Sighting;
import io.github.chessvision.opencv.BufferedImages;
import io.github.chessvision.synth.Pictures;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Polygon;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/**
 * A settled frame of the real board, cut out and put aside.
 *
 * @param corners where the board lies in the file
 * @param evidence what the classifier saw there
 */
record Shot(Duration time, Path file, BoardCorners corners, BoardEvidence evidence) {
    /** How much of the surroundings is kept, in squares: a king seen from low down reaches this far. */
    private static final double MARGIN = 2;

    /** Saves the board's part of a frame, with the digital board greyed out, so that it cannot give the label away. */
    static Shot of(Sighting seen, Optional<BoardCorners> digital, Path file) {
        BufferedImage frame = BufferedImages.of(seen.frame().image());
        Graphics2D graphics = frame.createGraphics();
        graphics.setColor(Color.GRAY);
        digital.ifPresent(board -> graphics.fill(outline(board)));
        graphics.dispose();
        Rectangle part = outline(seen.corners()).getBounds();
        int margin = (int) (MARGIN * seen.corners().squareSize());
        part.grow(margin, margin);
        part = part.intersection(new Rectangle(frame.getWidth(), frame.getHeight()));
        Pictures.save(BufferedImages.toPixels(frame.getSubimage(part.x, part.y, part.width, part.height)), file);
        return new Shot(
                seen.frame().time(),
                file,
                seen.corners().mapped(Homography.scaling(1, 1, -part.x, -part.y)),
                seen.evidence().withFeatures(new float[0]));
    }

    private static Polygon outline(BoardCorners board) {
        Polygon outline = new Polygon();
        board.points().forEach(point -> outline.addPoint((int) Math.round(point.x()), (int) Math.round(point.y())));
        return outline;
    }
}
