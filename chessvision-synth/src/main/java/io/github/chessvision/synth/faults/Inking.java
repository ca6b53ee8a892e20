package io.github.chessvision.synth.faults;

import io.github.chessvision.core.image.Pixels;
import java.util.SplittableRandom;

/** Printing and scanning in one ink: strokes swell or starve, edges fray, and specks appear. */
public final class Inking {
    private Inking() {}

    /**
     * Returns the picture in shades of grey.
     *
     * @param square the side of a board's square, in pixels
     */
    public static Pixels apply(Pixels image, double square, Chance chance) {
        double spread = chance.between(0.008, 0.022) * square;
        Pixels soft = CaptureFaults.blurred(image, spread);
        byte[] rgb = new byte[3 * image.width() * image.height()];
        soft.rgb().get(rgb);
        int threshold = chance.whole(135, 200);
        int fray = (int) chance.scale(10, 100);
        int steepness = (int) (16 * chance.scale(1.1, 4));
        SplittableRandom grain = new SplittableRandom(chance.random().nextLong());
        for (int at = 0; at < rgb.length; at += 3) {
            int level = (rgb[at + 1] & 255) + (((grain.nextInt() >> 24) * fray) >> 8);
            byte inked = (byte) Math.max(0, Math.min(255, 140 + (level - threshold) * steepness / 16));
            rgb[at] = inked;
            rgb[at + 1] = inked;
            rgb[at + 2] = inked;
        }
        return Pixels.wrapRgb(image.width(), image.height(), rgb);
    }
}
