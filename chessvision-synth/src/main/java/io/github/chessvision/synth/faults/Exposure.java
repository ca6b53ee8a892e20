package io.github.chessvision.synth.faults;

import io.github.chessvision.core.image.Pixels;
import java.util.Random;

/**
 * Light and sensor: a tone curve for each channel, light that varies over the picture, glare, the moire of a
 * photographed screen, and noise. Strengths are in grey levels or as shares of the light.
 */
public record Exposure(
        double gamma,
        double black,
        double white,
        double tint,
        double saturation,
        double shading,
        double glare,
        double moire,
        double noise) {
    private static final int FIELD = 5;
    private static final float[] NOISE = new float[1 << 16];
    private static final float[] WAVE = new float[256];

    static {
        Random random = new Random(0);
        for (int i = 0; i < NOISE.length; i++) {
            NOISE[i] = (float) random.nextGaussian();
            WAVE[i & 255] = (float) Math.sin(i * Math.PI / 128);
        }
    }

    public static Exposure random(Chance chance) {
        return new Exposure(
                chance.scale(0.7, 1.45),
                chance.of(0.5) ? chance.between(-15, 45) : 0,
                chance.of(0.15) ? chance.between(110, 200) : chance.between(200, 285),
                chance.between(0, 0.1),
                chance.of(0.05) ? 0 : chance.between(0.6, 1.4),
                chance.of(0.7) ? chance.between(0, 0.25) : 0,
                chance.of(0.15) ? chance.between(20, 110) : 0,
                0,
                chance.of(0.6) ? chance.scale(1, 9) : 0);
    }

    public Exposure withMoire(double strength) {
        return new Exposure(gamma, black, white, tint, saturation, shading, glare, strength, noise);
    }

    public Pixels apply(Pixels image, Chance chance) {
        int width = image.width();
        int height = image.height();
        byte[] rgb = new byte[3 * width * height];
        image.rgb().get(rgb);
        float[] red = curve(chance);
        float[] green = curve(chance);
        float[] blue = curve(chance);
        float[] light = new float[FIELD * FIELD];
        float[] haze = new float[FIELD * FIELD];
        for (int i = 0; i < light.length; i++) {
            light[i] = (float) (1 + chance.between(-shading, shading / 2));
        }
        haze[chance.whole(0, haze.length - 1)] = (float) glare;
        // Phases count 256 to a period; the bend curves the fringes, as a lens does.
        float waveX = (float) (chance.scale(6, 90) * (chance.of(0.5) ? 1 : -1));
        float waveY = (float) chance.normal(25);
        float bend = (float) chance.normal(30.0 / width);
        int colourShift = chance.of(0.5) ? 0 : chance.whole(20, 85);
        float fringe = (float) moire;
        float grain = (float) noise;
        float colour = (float) saturation;
        float[] rowLight = new float[width];
        float[] rowHaze = new float[width];
        for (int y = 0; y < height; y++) {
            if (y % 4 == 0) {
                fillRow(light, (float) y / height, rowLight);
                fillRow(haze, (float) y / height, rowHaze);
            }
            int grainAt = chance.whole(0, NOISE.length - 1);
            for (int x = 0, at = 3 * y * width; x < width; x++, at += 3) {
                float r = red[rgb[at] & 255];
                float g = green[rgb[at + 1] & 255];
                float b = blue[rgb[at + 2] & 255];
                float grey = (r + g + g + b) * 0.25f * (1 - colour);
                float gain = rowLight[x];
                float added = rowHaze[x] + grain * NOISE[(grainAt + x) & 0xFFFF];
                if (fringe > 0) {
                    int phase = (int) (x * waveX + y * (waveY + x * bend));
                    r *= 1 + fringe * WAVE[phase & 255];
                    g *= 1 + fringe * WAVE[(phase + colourShift) & 255];
                    b *= 1 + fringe * WAVE[(phase + 2 * colourShift) & 255];
                }
                rgb[at] = level((grey + r * colour) * gain + added);
                rgb[at + 1] = level((grey + g * colour) * gain + added);
                rgb[at + 2] = level((grey + b * colour) * gain + added);
            }
        }
        return Pixels.wrapRgb(width, height, rgb);
    }

    private float[] curve(Chance chance) {
        double gain = 1 + chance.normal(tint);
        float[] curve = new float[256];
        for (int level = 0; level < 256; level++) {
            curve[level] = (float) ((black + (white - black) * Math.pow(level / 255.0, gamma)) * gain);
        }
        return curve;
    }

    private static void fillRow(float[] field, float down, float[] row) {
        int top = (int) (down * (FIELD - 1));
        float lower = down * (FIELD - 1) - top;
        float step = (FIELD - 1f) / row.length;
        for (int x = 0; x < row.length; x++) {
            int left = (int) (x * step);
            int at = top * FIELD + left;
            float first = field[at] + lower * (field[at + FIELD] - field[at]);
            float second = field[at + 1] + lower * (field[at + FIELD + 1] - field[at + 1]);
            row[x] = first + (x * step - left) * (second - first);
        }
    }

    private static byte level(float value) {
        return (byte) Math.max(0, Math.min(255, (int) value));
    }
}
