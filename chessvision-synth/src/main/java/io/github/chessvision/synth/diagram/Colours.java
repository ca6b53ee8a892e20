package io.github.chessvision.synth.diagram;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.synth.faults.Chance;
import java.awt.Color;
import java.util.Arrays;

/** Arithmetic on packed, premultiplied ARGB. */
public final class Colours {
    static final int WHITE = 0xFFFFFFFF;
    static final int BLACK = 0xFF000000;

    private Colours() {}

    /** Returns a colour between two; {@code share} runs from 0, all {@code a}, to 256. */
    static int mix(int a, int b, int share) {
        return scaled(a, 256 - share) + scaled(b, share);
    }

    static int scaled(int argb, int share) {
        return (((argb & 0xFF00FF) * share) >>> 8 & 0xFF00FF) | ((argb >>> 8 & 0xFF00FF) * share & 0xFF00FF00);
    }

    static int over(int top, int below) {
        return top + scaled(below, 256 - (top >>> 24));
    }

    public static int brightness(int argb) {
        return ((argb >> 16 & 255) + 2 * (argb >> 8 & 255) + (argb & 255)) / 4;
    }

    public static int grey(int level) {
        return BLACK | level * 0x010101;
    }

    /** Returns a colour of about that brightness; hues of wood are the commonest. */
    static int random(Chance chance, double mostSaturation, int least, int most) {
        double hue = chance.of(0.4) ? chance.between(0.04, 0.15) : chance.between(0, 1);
        int colour = Color.HSBtoRGB((float) hue, (float) chance.between(0, mostSaturation), 1);
        int wanted = chance.whole(least, most);
        int has = brightness(colour);
        return BLACK
                | (wanted <= has
                        ? scaled(colour, 256 * wanted / has)
                        : mix(colour, WHITE, 256 * (wanted - has) / (255 - has)));
    }

    static Color translucent(int rgb, double opacity) {
        return new Color((rgb & 0xFFFFFF) | (int) (255 * opacity) << 24, true);
    }

    /** Returns a picture without its colours. */
    public static Pixels greyed(Pixels image) {
        int[] argb = image.toArgb();
        Arrays.setAll(argb, i -> grey(brightness(argb[i])));
        return Pixels.ofArgb(image.width(), image.height(), argb);
    }
}
