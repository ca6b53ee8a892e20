package io.github.chessvision.opencv;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.desktop.internal.AwtImages;
import java.awt.image.BufferedImage;

/** Converts between AWT's images and {@link Pixels}. */
public final class BufferedImages {
    private BufferedImages() {}

    /** Returns a copy of an image of any type, with transparency laid over white. */
    public static Pixels toPixels(BufferedImage image) {
        return AwtImages.toPixels(image);
    }

    /** Returns a copy of a picture that AWT can draw and ImageIO can write. */
    public static BufferedImage of(Pixels pixels) {
        return AwtImages.of(pixels);
    }

    /** Returns the bytes of an image file in one of ImageIO's formats, such as {@code png}; no temporary file is used. */
    public static byte[] encode(BufferedImage image, String format) {
        return AwtImages.encode(image, format);
    }
}
