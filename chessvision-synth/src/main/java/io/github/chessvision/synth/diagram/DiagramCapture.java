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
import java.awt.Rectangle;
import java.util.List;

/** Turns a clean drawing into the file that a user would have: cropped, and scanned, photographed or scaled. */
public final class DiagramCapture {
    /** A board of 100 pixels. */
    private static final double SMALLEST_SQUARE = 12.5;

    private DiagramCapture() {}

    /** Returns the drawing as a thumbnail, as often grey as not, with squares of 11 to 20 pixels. */
    public static Scene thumbnail(Drawing drawing, Chance chance) {
        Rectangle part = part(drawing, drawing.turnSign == null && chance.of(0.6) ? drawing.margin : 0);
        double scale = chance.scale(11, chance.of(0.6) ? 14 : 20) / drawing.square;
        Pixels image = scaled(pixels(drawing, part), scale, chance);
        image = drawing.negative ? inNightMode(image, chance) : image;
        image = chance.of(0.5) ? Colours.greyed(image) : image;
        return scene(drawing, chance.of(0.3) ? CaptureFaults.compressed(image, chance.whole(60, 95)) : image, part);
    }

    /** Returns a picture of the drawing; with {@code keepMargin}, coordinates beside the board stay in it. */
    public static Scene of(Drawing drawing, boolean keepMargin, Chance chance) {
        int cut = !keepMargin && drawing.turnSign == null && chance.of(0.45)
                ? drawing.margin - (chance.of(0.5) ? 0 : chance.whole(0, drawing.square / 5))
                : 0;
        Rectangle part = part(drawing, cut);
        return scene(
                drawing, spoilt(pixels(drawing, part), drawing.print, drawing.square, drawing.negative, chance), part);
    }

    static Pixels spoilt(Pixels clean, boolean print, int square, boolean negative, Chance chance) {
        Pixels image = clean;
        if (print && chance.of(0.55)) {
            image = Inking.apply(image, square, chance);
        }
        if (square > SMALLEST_SQUARE && chance.of(0.35)) {
            image = scaled(image, chance.scale(SMALLEST_SQUARE / square, 1), chance);
        }
        image = negative ? inNightMode(image, chance) : image;
        double scale = (double) image.width() / clean.width();
        if (!print && chance.of(0.1)) {
            image = Exposure.random(chance)
                    .withMoire(chance.between(0.03, 0.22))
                    .apply(image, chance);
        } else if (chance.of(print ? 0.5 : 0.3)) {
            image = CaptureFaults.photographed(image, 0.045 * square * scale, chance);
        } else if (chance.of(0.4)) {
            image = CaptureFaults.compressed(image, chance.whole(35, 92));
        }
        return image;
    }

    /** Returns the negative, which some night modes soften, and some give back its hues. */
    public static Pixels inNightMode(Pixels image, Chance chance) {
        boolean keepsHues = chance.of(0.3);
        int black = chance.of(0.6) ? 0 : chance.whole(10, 45);
        int range = 255 - black - (black == 0 ? 0 : chance.whole(0, 50));
        byte[] rgb = new byte[3 * image.width() * image.height()];
        image.rgb().get(rgb);
        for (int at = 0; at < rgb.length; at += 3) {
            int grey = ((rgb[at] & 255) + 2 * (rgb[at + 1] & 255) + (rgb[at + 2] & 255)) / 4;
            for (int i = at; i < at + 3; i++) {
                int level = keepsHues ? 255 - 2 * grey + (rgb[i] & 255) : 255 - (rgb[i] & 255);
                rgb[i] = (byte) (black + Math.max(0, Math.min(255, level)) * range / 255);
            }
        }
        return Pixels.wrapRgb(image.width(), image.height(), rgb);
    }

    /** Returns what is shown of a drawing when so many pixels are cut from each side. */
    static Rectangle part(Drawing drawing, int cut) {
        int side = drawing.image.getWidth() - 2 * cut;
        return new Rectangle(cut, cut, side, side).intersection(drawing.shown);
    }

    static Pixels pixels(Drawing drawing, Rectangle part) {
        return Pictures.pixels(drawing.image.getSubimage(part.x, part.y, part.width, part.height));
    }

    private static Pixels scaled(Pixels image, double scale, Chance chance) {
        return CaptureFaults.resized(
                image, (int) Math.round(image.width() * scale), (int) Math.round(image.height() * scale), chance);
    }

    private static Scene scene(Drawing drawing, Pixels image, Rectangle part) {
        SceneBoard board = drawing.board();
        double across = (double) image.width() / part.width;
        double down = (double) image.height() / part.height;
        Homography moved = Homography.scaling(across, down, -part.x * across, -part.y * down);
        return new Scene(
                image, List.of(new SceneBoard(board.corners().mapped(moved), board.placement(), board.hidden())));
    }
}
