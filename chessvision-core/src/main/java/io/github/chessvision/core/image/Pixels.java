package io.github.chessvision.core.image;

import java.nio.ByteBuffer;

/** An 8-bit RGB picture, row by row from the top, three bytes a pixel. */
public final class Pixels {
    private final int width;
    private final int height;
    private final byte[] rgb;

    private Pixels(int width, int height, byte[] rgb) {
        if (width <= 0 || height <= 0 || 3L * width * height != rgb.length) {
            throw new IllegalArgumentException(rgb.length + " bytes are not " + width + " x " + height + " RGB pixels");
        }
        this.width = width;
        this.height = height;
        this.rgb = rgb;
    }

    /** Wraps RGB bytes without copying them; the caller must not change them afterwards. */
    public static Pixels wrapRgb(int width, int height, byte[] rgb) {
        return new Pixels(width, height, rgb);
    }

    /** Copies packed ARGB pixels, as AWT and Android give them, laying any transparency over white. */
    public static Pixels ofArgb(int width, int height, int[] argb) {
        byte[] rgb = new byte[Math.multiplyExact(argb.length, 3)];
        for (int i = 0; i < argb.length; i++) {
            int alpha = argb[i] >>> 24;
            for (int channel = 0; channel < 3; channel++) {
                int value = (argb[i] >> (16 - 8 * channel)) & 255;
                rgb[3 * i + channel] = (byte) (alpha == 255 ? value : 255 - (255 - value) * alpha / 255);
            }
        }
        return new Pixels(width, height, rgb);
    }

    /** Returns the width in pixels. */
    public int width() {
        return width;
    }

    /** Returns the height in pixels. */
    public int height() {
        return height;
    }

    /** Returns one pixel as {@code 0xRRGGBB}. */
    public int rgbAt(int x, int y) {
        int at = 3 * (y * width + x);
        return (rgb[at] & 255) << 16 | (rgb[at + 1] & 255) << 8 | (rgb[at + 2] & 255);
    }

    /** Returns a read-only view of the bytes. */
    public ByteBuffer rgb() {
        return ByteBuffer.wrap(rgb).asReadOnlyBuffer();
    }

    /** Returns a copy as opaque packed ARGB. */
    public int[] toArgb() {
        int[] argb = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                argb[y * width + x] = 0xFF000000 | rgbAt(x, y);
            }
        }
        return argb;
    }
}
