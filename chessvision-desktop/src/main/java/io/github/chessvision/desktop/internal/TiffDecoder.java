package io.github.chessvision.desktop.internal;

import static io.github.chessvision.core.internal.files.TiffDirectory.BITS_A_SAMPLE;
import static io.github.chessvision.core.internal.files.TiffDirectory.COLOUR_MODEL;
import static io.github.chessvision.core.internal.files.TiffDirectory.COMPRESSION;
import static io.github.chessvision.core.internal.files.TiffDirectory.EXTRA_SAMPLES;
import static io.github.chessvision.core.internal.files.TiffDirectory.PREDICTOR;
import static io.github.chessvision.core.internal.files.TiffDirectory.TILE_WIDTH;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.files.ImageFormat;
import io.github.chessvision.core.internal.files.ImageHeader;
import io.github.chessvision.core.internal.files.TiffDirectory;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.nio.ByteBuffer;

/** Decodes a TIFF with ImageIO, and does what that leaves undone or gets wrong: deep samples, their predictor, CMYK and YCbCr. */
final class TiffDecoder {
    private static final int GREY = 1;
    private static final int RGB = 2;
    private static final int CMYK = 5;
    private static final int YCBCR = 6;
    private static final int JPEG = 7;
    private static final int DIFFERENCES = 2;
    private static final int PREMULTIPLIED = 1;

    private TiffDecoder() {}

    /** Returns every so many pixels of a picture, as it is stored. */
    static Pixels decode(ImageHeader header, int step) {
        TiffDirectory tags = TiffDirectory.in(header.content());
        long model = tags.value(COLOUR_MODEL, 0);
        boolean deep = tags.value(BITS_A_SAMPLE, 0) > Byte.SIZE && model <= RGB;
        if (!deep && model != CMYK && model != YCBCR) {
            return AwtImages.toPixels(JavaDecoder.read(ImageFormat.TIFF, header.content(), step, step));
        }
        if (tags.value(PREDICTOR, 0) > DIFFERENCES) {
            throw new UnreadableInputException(
                    "a TIFF with a floating-point predictor is not supported; save it with 8 or 16 bits");
        }
        boolean differenced = tags.value(PREDICTOR, 0) == DIFFERENCES && tags.value(BITS_A_SAMPLE, 0) > Byte.SIZE;
        ByteBuffer file = differenced ? tags.copyWith(PREDICTOR, 1) : header.content();
        BufferedImage image = JavaDecoder.read(ImageFormat.TIFF, file, differenced ? 1 : step, step);
        return pixels(image.getRaster(), tags, differenced, differenced ? step : 1);
    }

    private static Pixels pixels(Raster raster, TiffDirectory tags, boolean differenced, int step) {
        int bands = raster.getNumBands();
        long model = tags.value(COLOUR_MODEL, 0);
        int colours = model == CMYK ? 4 : model <= GREY ? 1 : 3;
        if (bands < colours) {
            throw ImageFormat.TIFF.damaged();
        }
        boolean whole = raster.getTransferType() <= DataBuffer.TYPE_INT;
        double full = whole ? Math.pow(2, raster.getSampleModel().getSampleSize(0)) - 1 : 1;
        long tile = tags.count(TILE_WIDTH) > 0 ? Math.max(1, tags.value(TILE_WIDTH, 0)) : raster.getWidth();
        boolean hasAlpha = bands > colours && tags.value(EXTRA_SAMPLES, 0) > 0;
        boolean premultiplied = tags.value(EXTRA_SAMPLES, 0) == PREMULTIPLIED;
        // ImageIO inverts the inks of any JPEG, as Adobe's own files need, and the samples of a grey whose 0 is white.
        double paper = tags.value(COMPRESSION, 0) == JPEG ? 0 : 1;
        int carry = model < GREY ? 1 : 0;
        int width = (raster.getWidth() + step - 1) / step;
        byte[] rgb = new byte[3 * width * raster.getHeight()];
        double[] row = new double[bands * raster.getWidth()];
        for (int y = 0, out = 0; y < raster.getHeight(); y++) {
            raster.getPixels(0, y, raster.getWidth(), 1, row);
            for (int at = 0; whole && at < row.length; at++) {
                double before = differenced && at / bands % tile > 0 ? row[at - bands] + carry : 0;
                row[at] = (double) ((long) (row[at] + before) & (long) full);
            }
            for (int at = 0; at < row.length; at += bands * step) {
                double alpha = hasAlpha ? row[at + colours] / full : 1;
                for (int channel = 0; channel < 3; channel++) {
                    double level = row[at + channel % colours] / full;
                    level = model == CMYK ? Math.abs((paper - level) * (paper - row[at + 3] / full)) : level;
                    level = level * (premultiplied ? 1 : alpha) + 1 - alpha;
                    rgb[out++] = (byte) Math.max(0, Math.min(255, Math.round(255 * level)));
                }
            }
        }
        return Pixels.wrapRgb(width, raster.getHeight(), rgb);
    }
}
