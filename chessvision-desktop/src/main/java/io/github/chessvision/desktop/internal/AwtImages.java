package io.github.chessvision.desktop.internal;

import io.github.chessvision.core.image.Pixels;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBufferByte;
import java.awt.image.Raster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Converts between AWT's images and {@link Pixels}. */
public final class AwtImages {
    /** So many bytes are swapped before an even stretch is looked for again. */
    private static final int STRETCH = 192;

    private AwtImages() {}

    /** Returns a copy of an image of any type, with transparency laid over white. */
    public static Pixels toPixels(BufferedImage image) {
        ColorModel model = image.getColorModel();
        if (model.hasAlpha() && model.getColorSpace().getType() == ColorSpace.TYPE_GRAY) {
            return greyOverWhite(image.getRaster(), model);
        }
        // Drawing keeps the levels of a grey image, which getRGB would brighten as if they were linear.
        BufferedImage copy = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D graphics = copy.createGraphics();
        graphics.drawImage(image, 0, 0, image.getColorModel().hasAlpha() ? Color.WHITE : null, null);
        graphics.dispose();
        return taken(copy);
    }

    /** Takes over the bytes of a whole image of {@code TYPE_3BYTE_BGR}, which is spoilt. */
    public static Pixels taken(BufferedImage bgr) {
        return Pixels.wrapRgb(bgr.getWidth(), bgr.getHeight(), swapRedAndBlue(bytes(bgr)));
    }

    /** Even drawing brightens a grey image if it has an alpha channel, so its samples are taken as they are. */
    private static Pixels greyOverWhite(Raster raster, ColorModel model) {
        double full = Math.pow(2, model.getComponentSize(0)) - 1;
        byte[] rgb = new byte[3 * raster.getWidth() * raster.getHeight()];
        int[] row = new int[2 * raster.getWidth()];
        for (int y = 0, at = 0; y < raster.getHeight(); y++) {
            raster.getPixels(0, y, raster.getWidth(), 1, row);
            for (int x = 0; x < row.length; x += 2, at += 3) {
                double alpha = row[x + 1] / full;
                double level = row[x] / full * (model.isAlphaPremultiplied() ? 1 : alpha) + 1 - alpha;
                Arrays.fill(rgb, at, at + 3, (byte) Math.min(255, Math.round(255 * level)));
            }
        }
        return Pixels.wrapRgb(raster.getWidth(), raster.getHeight(), rgb);
    }

    /** Returns a copy of a picture that AWT can draw and ImageIO can write. */
    public static BufferedImage of(Pixels pixels) {
        BufferedImage image = new BufferedImage(pixels.width(), pixels.height(), BufferedImage.TYPE_3BYTE_BGR);
        pixels.rgb().get(bytes(image));
        swapRedAndBlue(bytes(image));
        return image;
    }

    /** Returns the bytes of an image file in one of ImageIO's formats, such as {@code png}; no temporary file is used. */
    public static byte[] encode(BufferedImage image, String format) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ImageOutputStream inMemory = new MemoryCacheImageOutputStream(file)) {
            if (!ImageIO.write(image, format, inMemory)) {
                throw new IllegalArgumentException("this image cannot be written as " + format);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }

    private static byte[] bytes(BufferedImage image) {
        return ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    }

    private static byte[] swapRedAndBlue(byte[] bytes) {
        for (int at = 0; at < bytes.length; ) {
            // Most of a page is white or an even grey, which is passed over at the speed of memory.
            if (bytes[at] == bytes[at + 2]) {
                int alike = Arrays.mismatch(bytes, at, bytes.length - 3, bytes, at + 3, bytes.length);
                at = alike < 0 ? bytes.length : at + alike / 3 * 3;
            }
            for (int end = Math.min(bytes.length, at + STRETCH); at < end; at += 3) {
                byte first = bytes[at];
                bytes[at] = bytes[at + 2];
                bytes[at + 2] = first;
            }
        }
        return bytes;
    }
}
