package io.github.chessvision.synth.scene;

import java.awt.Color;
import java.util.random.RandomGenerator;

/** Picks colours, and converts them between stored {@code 0xRRGGBB} and linear light with a gamma of 2. */
final class Palette {
    private Palette() {}

    static Vec linear(int rgb) {
        double red = (rgb >> 16 & 255) / 255.0;
        double green = (rgb >> 8 & 255) / 255.0;
        double blue = (rgb & 255) / 255.0;
        return new Vec(red * red, green * green, blue * blue);
    }

    /** Returns a colour near one of those given. */
    static int near(RandomGenerator random, int... palette) {
        int rgb = palette[random.nextInt(palette.length)];
        float[] hsb = Color.RGBtoHSB(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255, null);
        return 0xFFFFFF
                & Color.HSBtoRGB(
                        hsb[0] + random.nextFloat(-0.018f, 0.018f),
                        Math.min(1, hsb[1] * random.nextFloat(0.7f, 1.2f)),
                        Math.min(0.97f, hsb[2] * random.nextFloat(0.85f, 1.12f)));
    }

    /** Returns any colour, mostly a dull one. */
    static int any(RandomGenerator random) {
        float saturation = random.nextFloat();
        return 0xFFFFFF & Color.HSBtoRGB(random.nextFloat(), saturation * saturation, random.nextFloat(0.08f, 0.95f));
    }

    /** Blends all four bytes of two pixels; {@code share} of the second runs from 0 to 256. */
    static int mix(int first, int second, int share) {
        int rest = 256 - share;
        int even = ((first & 0xFF00FF) * rest + (second & 0xFF00FF) * share) >>> 8;
        int odd = (first >>> 8 & 0xFF00FF) * rest + (second >>> 8 & 0xFF00FF) * share;
        return (even & 0xFF00FF) | (odd & 0xFF00FF00);
    }

    /** Multiplies the brightness by {@code gain / 256}, keeping the alpha. */
    static int scale(int argb, int gain) {
        return (argb & 0xFF000000)
                | Math.min(255, ((argb >> 16 & 255) * gain) >> 8) << 16
                | Math.min(255, ((argb >> 8 & 255) * gain) >> 8) << 8
                | Math.min(255, ((argb & 255) * gain) >> 8);
    }
}
