package io.github.chessvision.synth.diagram;

import io.github.chessvision.synth.Pictures;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;

/** A square picture in premultiplied ARGB: a piece, a tile or a texture. */
final class Sprite {
    final int size;
    final int[] argb;

    Sprite(int size) {
        this.size = size;
        this.argb = new int[size * size];
    }

    static Sprite load(Path file) {
        BufferedImage image = Pictures.load(file);
        return cut(image, 0, 0, image.getWidth());
    }

    static Sprite cut(BufferedImage image, int left, int top, int size) {
        Sprite sprite = new Sprite(size);
        image.getRaster().getDataElements(left, top, size, size, sprite.argb);
        return sprite;
    }

    /** Returns a pixel; transparent beyond the edge. */
    int at(int x, int y) {
        return x < 0 || y < 0 || x >= size || y >= size ? 0 : argb[y * size + x];
    }

    /** Returns the mean of four pixels around a point; all three are shares of the side. */
    int around(double u, double v, double reach) {
        int left = (int) ((u - reach + 1) * size) - size;
        int right = (int) ((u + reach + 1) * size) - size;
        int top = (int) ((v - reach + 1) * size) - size;
        int bottom = (int) ((v + reach + 1) * size) - size;
        return Colours.mix(
                Colours.mix(at(left, top), at(right, top), 128),
                Colours.mix(at(left, bottom), at(right, bottom), 128),
                128);
    }

    /** Returns the part around a centre at another size, repeating the edge where the part runs over it. */
    Sprite resized(int newSize, double centreU, double centreV, double spanU, double spanV) {
        Sprite resized = new Sprite(newSize);
        double reach = 0.25 * spanV / newSize;
        double least = reach + 1e-6;
        for (int y = 0; y < newSize; y++) {
            double v = Math.max(least, Math.min(1 - least, centreV + ((y + 0.5) / newSize - 0.5) * spanV));
            for (int x = 0; x < newSize; x++) {
                double u = centreU + ((x + 0.5) / newSize - 0.5) * spanU;
                resized.argb[y * newSize + x] = around(u < least ? least : u > 1 - least ? 1 - least : u, v, reach);
            }
        }
        return resized;
    }

    Sprite resized(int newSize) {
        return resized(newSize, 0.5, 0.5, 1, 1);
    }

    /** Returns the sprite over a rim of one colour, {@code width} pixels wide and shifted by {@code shift}. */
    Sprite rimmed(int colour, double width, int shift) {
        Sprite rimmed = new Sprite(size);
        int straight = (int) Math.round(width);
        int slant = (int) Math.round(width * 0.7);
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                int own = argb[y * size + x];
                int cover = 0;
                for (int i = 0; i < 9 && own >>> 24 < 250; i++) {
                    int reach = i % 2 == 0 ? slant : straight;
                    cover = Math.max(
                            cover, at(x - shift + (i % 3 - 1) * reach, y - shift + (i / 3 - 1) * reach) >>> 24);
                }
                rimmed.argb[y * size + x] = Colours.over(own, Colours.scaled(colour, cover + (cover >> 7)));
            }
        }
        return rimmed;
    }

    /** Returns the sprite as so many blocks across, each opaque or clear, in a few tones. */
    Sprite pixelated(int blocks, int tones) {
        Sprite coarse = resized(blocks);
        for (int i = 0; i < coarse.argb.length; i++) {
            int alpha = coarse.argb[i] >>> 24;
            int level = 255 * Colours.brightness(coarse.argb[i]) / Math.max(1, alpha);
            coarse.argb[i] =
                    alpha < 120 ? 0 : Colours.grey(Math.min(tones - 1, level * tones / 256) * 255 / (tones - 1));
        }
        Sprite blocky = new Sprite(size);
        Arrays.setAll(blocky.argb, i -> coarse.at(i % size * blocks / size, i / size * blocks / size));
        return blocky;
    }

    /** Returns the sprite with a share of its opacity. */
    Sprite faded(double opacity) {
        Sprite faded = new Sprite(size);
        Arrays.setAll(faded.argb, i -> Colours.scaled(argb[i], (int) (256 * opacity)));
        return faded;
    }

    /** Lays the sprite over an opaque picture. */
    void drawOn(BufferedImage canvas, int left, int top) {
        int[] below = Pictures.data(canvas);
        int width = canvas.getWidth();
        int end = Math.min(size, width - left);
        for (int y = Math.max(0, -top); y < Math.min(size, canvas.getHeight() - top); y++) {
            int row = (top + y) * width + left;
            for (int x = Math.max(0, -left); x < end; x++) {
                below[row + x] = Colours.over(argb[y * size + x], below[row + x]);
            }
        }
    }
}
