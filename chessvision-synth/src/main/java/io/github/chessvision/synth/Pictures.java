package io.github.chessvision.synth;

import io.github.chessvision.core.image.Pixels;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Moves art and drawings between files, AWT and {@link Pixels}. */
public final class Pictures {
    private Pictures() {}

    /** Reads art, keeping its transparency, as premultiplied ARGB. */
    public static BufferedImage load(Path file) {
        try {
            BufferedImage stored = ImageIO.read(file.toFile());
            BufferedImage argb =
                    new BufferedImage(stored.getWidth(), stored.getHeight(), BufferedImage.TYPE_INT_ARGB_PRE);
            argb.getGraphics().drawImage(stored, 0, 0, null);
            return argb;
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + file, e);
        }
    }

    /** Returns the live pixel array of an image of one of the {@code TYPE_INT} kinds. */
    public static int[] data(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    /** Returns a copy of an opaque image of one of the {@code TYPE_INT} kinds. */
    public static Pixels pixels(BufferedImage image) {
        int[] argb = (int[]) image.getRaster().getDataElements(0, 0, image.getWidth(), image.getHeight(), null);
        for (int i = 0; i < argb.length; i++) {
            argb[i] |= 0xFF000000;
        }
        return Pixels.ofArgb(image.getWidth(), image.getHeight(), argb);
    }

    /** Returns a copy to draw on. */
    public static BufferedImage image(Pixels pixels) {
        BufferedImage image = new BufferedImage(pixels.width(), pixels.height(), BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, pixels.width(), pixels.height(), pixels.toArgb());
        return image;
    }

    /** Writes a picture in the format that the file's extension names. */
    public static void save(Pixels pixels, Path file) {
        String name = file.toString();
        try {
            if (!ImageIO.write(image(pixels), name.substring(name.lastIndexOf('.') + 1), file.toFile())) {
                throw new IllegalArgumentException(file + ": name a .png or .jpg file");
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + file, e);
        }
    }
}
