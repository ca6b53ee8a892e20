package io.github.chessvision.synth.diagram;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.synth.Pictures;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.SceneBoard;
import io.github.chessvision.synth.faults.CaptureFaults;
import io.github.chessvision.synth.faults.Chance;
import io.github.chessvision.synth.faults.Exposure;
import io.github.chessvision.synth.faults.Inking;
import java.util.List;

/** Turns a clean drawing into the file that a user would have: cropped, and scanned, photographed or scaled. */
public final class DiagramCapture {
    /** A board of 100 pixels. */
    private static final double SMALLEST_SQUARE = 12.5;

    private DiagramCapture() {}

    /** Returns the drawing as a thumbnail, as often grey as not, with squares of 11 to 20 pixels. */
    public static Scene thumbnail(Drawing drawing, Chance chance) {
        int cut = chance.of(0.6) ? drawing.margin : 0;
        int side = drawing.image.getWidth() - 2 * cut;
        int newSide = (int) Math.round(side * chance.scale(11, chance.of(0.6) ? 14 : 20) / drawing.square);
        Pixels image = CaptureFaults.resized(
                Pictures.pixels(drawing.image.getSubimage(cut, cut, side, side)), newSide, newSide, chance);
        image = chance.of(0.5) ? Colours.greyed(image) : image;
        return scene(
                drawing,
                chance.of(0.3) ? CaptureFaults.compressed(image, chance.whole(60, 95)) : image,
                cut,
                (double) newSide / side);
    }

    /** Returns a picture of the drawing; with {@code keepMargin}, coordinates beside the board stay in it. */
    public static Scene of(Drawing drawing, boolean keepMargin, Chance chance) {
        int cut = !keepMargin && chance.of(0.45)
                ? drawing.margin - (chance.of(0.5) ? 0 : chance.whole(0, drawing.square / 5))
                : 0;
        int side = drawing.image.getWidth() - 2 * cut;
        Pixels image = Pictures.pixels(drawing.image.getSubimage(cut, cut, side, side));
        if (drawing.print && chance.of(0.55)) {
            image = Inking.apply(image, drawing.square, chance);
        }
        int newSide = side;
        if (drawing.square > SMALLEST_SQUARE && chance.of(0.35)) {
            newSide = (int) Math.round(side * chance.scale(SMALLEST_SQUARE / drawing.square, 1));
            image = CaptureFaults.resized(image, newSide, newSide, chance);
        }
        double scale = (double) newSide / side;
        if (!drawing.print && chance.of(0.1)) {
            image = Exposure.random(chance)
                    .withMoire(chance.between(0.03, 0.22))
                    .apply(image, chance);
        } else if (chance.of(drawing.print ? 0.5 : 0.3)) {
            image = CaptureFaults.photographed(image, 0.045 * drawing.square * scale, chance);
        } else if (chance.of(0.4)) {
            image = CaptureFaults.compressed(image, chance.whole(35, 92));
        }
        return scene(drawing, image, cut, scale);
    }

    private static Scene scene(Drawing drawing, Pixels image, int cut, double scale) {
        SceneBoard board = drawing.board();
        Homography moved = Homography.scaling(scale, scale, -cut * scale, -cut * scale);
        return new Scene(image, List.of(new SceneBoard(board.corners().mapped(moved), board.placement(), 0)));
    }
}
