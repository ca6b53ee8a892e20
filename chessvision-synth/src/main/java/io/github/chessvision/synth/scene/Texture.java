package io.github.chessvision.synth.scene;

import io.github.chessvision.synth.Pictures;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.nio.file.Path;

/** A square picture that repeats without end, mirrored. Its side is a power of two. */
final class Texture {
    final int side;
    private final int[] texels;
    private final int meanGreen;

    private Texture(int side, int[] texels) {
        this.side = side;
        this.texels = texels;
        long sum = 0;
        for (int texel : texels) {
            sum += texel >> 8 & 255;
        }
        meanGreen = (int) (sum / texels.length);
    }

    static Texture read(Path file) {
        BufferedImage stored = Pictures.load(file);
        int side = stored.getWidth() >= 256 ? 256 : 128;
        BufferedImage scaled = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = scaled.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        graphics.drawImage(stored, 0, 0, side, side, null);
        return new Texture(side, Pictures.data(scaled));
    }

    /** Returns chequers of 16 texels a side. */
    static Texture chequered(int first, int second) {
        int[] texels = new int[32 * 32];
        for (int i = 0; i < texels.length; i++) {
            texels[i] = ((i % 32 + 8) / 16 + (i / 32 + 8) / 16) % 2 == 0 ? first : second;
        }
        return new Texture(32, texels);
    }

    private int fold(int index) {
        return ((index & side) == 0 ? index : ~index) & (side - 1);
    }

    /** Returns by how much a texel is brighter than the mean, in 256ths. */
    int grain(int x, int y) {
        return 2 * ((texels[fold(y) * side + fold(x)] >> 8 & 255) - meanGreen);
    }

    int sample(float x, float y) {
        int u = (int) (x * 256);
        int v = (int) (y * 256);
        int left = fold(u >> 8);
        int right = fold((u >> 8) + 1);
        int top = fold(v >> 8) * side;
        int bottom = fold((v >> 8) + 1) * side;
        return Palette.mix(
                Palette.mix(texels[top + left], texels[top + right], u & 255),
                Palette.mix(texels[bottom + left], texels[bottom + right], u & 255),
                v & 255);
    }
}
