package io.github.chessvision.core.internal.files;

import io.github.chessvision.core.image.Pixels;

/** Turns a picture upright in plain Java. */
public final class ExifOrientation {
    private ExifOrientation() {}

    /** Applies an EXIF orientation: 5 to 8 swap the axes, then each four are as is, mirrored, half turned, upended. */
    public static Pixels applied(Pixels stored, long orientation) {
        if (orientation < 2 || orientation > 8) {
            return stored;
        }
        boolean swapped = orientation > 4;
        long kind = (orientation - 1) % 4;
        int width = swapped ? stored.height() : stored.width();
        int height = swapped ? stored.width() : stored.height();
        byte[] rgb = new byte[3 * width * height];
        for (int y = 0, at = 0; y < height; y++) {
            int row = kind >= 2 ? height - 1 - y : y;
            for (int x = 0; x < width; x++) {
                int column = kind == 1 || kind == 2 ? width - 1 - x : x;
                int colour = stored.rgbAt(swapped ? row : column, swapped ? column : row);
                rgb[at++] = (byte) (colour >> 16);
                rgb[at++] = (byte) (colour >> 8);
                rgb[at++] = (byte) colour;
            }
        }
        return Pixels.wrapRgb(width, height, rgb);
    }
}
