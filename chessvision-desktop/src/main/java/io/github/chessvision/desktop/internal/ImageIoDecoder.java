package io.github.chessvision.desktop.internal;

import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.JavaRectifier;
import io.github.chessvision.core.internal.files.ExifOrientation;
import io.github.chessvision.core.internal.files.ImageFormat;
import io.github.chessvision.core.internal.files.ImageHeader;
import io.github.chessvision.core.internal.files.JpegFile;
import io.github.chessvision.core.internal.files.Reduction;
import io.github.chessvision.core.internal.files.TiffDirectory;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes JPEG, PNG, GIF, BMP and TIFF with the JDK alone. Transparency is laid over white. */
public final class ImageIoDecoder implements ImageDecoder {
    private static final byte APP2 = (byte) 0xE2;
    private static final byte COMMENT = (byte) 0xFE;
    private static final byte START_OF_SCAN = (byte) 0xDA;

    /** Creates the decoder, which holds no state. */
    public ImageIoDecoder() {}

    @Override
    public DecodedImage decode(byte[] file, int wantedSide) {
        ImageFiles.checkBytes(file.length);
        ImageFormat format = ImageFormat.of(file);
        if (format == ImageFormat.GIF || format == ImageFormat.BMP) {
            return DecodedImage.whole(firstFrame(format, file));
        }
        if (format == ImageFormat.WEBP) {
            throw new UnreadableInputException("WebP needs chessvision-opencv");
        }
        if (format == ImageFormat.JPEG) {
            JpegFile jpeg = WholeJpeg.of(file);
            ImageHeader header = jpeg.header();
            return jpeg(
                    jpeg,
                    Reduction.suits(header) ? wantedSide : Integer.MAX_VALUE,
                    header.exif().value(TiffDirectory.ORIENTATION, 0));
        }
        ImageHeader header = ImageHeader.read(format, file);
        TiffDirectory tags = format == ImageFormat.TIFF ? TiffDirectory.in(header.content()) : header.exif();
        if (tags.value(TiffDirectory.BITS_A_SAMPLE, 0) > Byte.SIZE && format == ImageFormat.TIFF) {
            throw new UnreadableInputException("a TIFF of more than 8 bits needs chessvision-opencv");
        }
        return decode(format, Reduction.of(header, Integer.MAX_VALUE), tags.value(TiffDirectory.ORIENTATION, 0));
    }

    /** Decodes a JPEG that a document holds and places by itself, so that it is never turned. */
    Pixels decodeEmbedded(byte[] jpeg, int wantedSide) {
        if (jpeg.length < 2 || jpeg[1] != (byte) 0xD8) {
            throw new UnreadableInputException("JPEG 2000 needs chessvision-opencv");
        }
        return jpeg(WholeJpeg.of(jpeg), wantedSide, 1).pixels();
    }

    private static DecodedImage jpeg(JpegFile jpeg, int wantedSide, long orientation) {
        ImageHeader header = jpeg.header();
        // A JPEG spends at least one bit on every block of 8 x 8 pixels; libjpeg would make up the missing ones.
        ImageFiles.checkPixels(header.width(), header.height(), header.mostMegapixels());
        if (header.width() * header.height() / 64 > 8L * header.content().limit()) {
            throw ImageFormat.JPEG.damaged();
        }
        hideColourProfile(header.content());
        return decode(ImageFormat.JPEG, Reduction.of(header, wantedSide), orientation);
    }

    /** The nets learnt from colours as they are stored, and ImageIO would convert them, slowly, or fail to. */
    private static void hideColourProfile(ByteBuffer tidy) {
        for (int at = 3; at + 2 < tidy.limit() && tidy.get(at) != START_OF_SCAN; at += 2 + tidy.getChar(at + 1)) {
            if (tidy.get(at) == APP2) {
                tidy.put(at, COMMENT);
            }
        }
    }

    private static DecodedImage decode(ImageFormat format, Reduction reduction, long orientation) {
        ImageHeader header = reduction.header();
        ImageFiles.checkPixels(header.width(), header.height(), header.mostMegapixels());
        // ImageIO reduces by skipping pixels, so it is asked to only as far as memory demands; the rest is averaged.
        int step = Reduction.of(header, Integer.MAX_VALUE).factor();
        Pixels stored = read(format, header.content(), header.mostMegapixels(), step);
        int halvings = Integer.numberOfTrailingZeros(
                Math.min(reduction.factor() / step, Integer.highestOneBit(Math.min(stored.width(), stored.height()))));
        return reduction.displayed(
                ExifOrientation.applied(halvings > 0 ? JavaRectifier.halved(stored, halvings) : stored, orientation));
    }

    /** Decodes the first frame of a file, as it is stored. */
    public static Pixels firstFrame(ImageFormat format, byte[] file) {
        return read(format, ByteBuffer.wrap(file), ImageFiles.MOST_MEGAPIXELS, 1);
    }

    private static Pixels read(ImageFormat format, ByteBuffer file, int mostMegapixels, int step) {
        ImageReader reader = ImageIO.getImageReadersByFormatName(format.name()).next();
        try (ImageInputStream stream = new MemoryCacheImageInputStream(
                new ByteArrayInputStream(file.array(), file.arrayOffset(), file.limit()))) {
            reader.setInput(stream, true, true);

            ImageFiles.checkPixels(reader.getWidth(0), reader.getHeight(0), mostMegapixels);
            // Some JDKs have no type for CMYK, and others convert it wrongly.
            ImageTypeSpecifier type =
                    reader.getImageTypes(0).hasNext() ? reader.getImageTypes(0).next() : null;
            if (type == null || type.getColorModel().getNumColorComponents() > 3) {
                throw new UnreadableInputException("a CMYK picture needs chessvision-opencv");
            }
            ImageReadParam part = reader.getDefaultReadParam();
            part.setSourceSubsampling(step, step, 0, 0);
            return AwtImages.toPixels(reader.read(0, part));
        } catch (UnreadableInputException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw e.getCause() instanceof OutOfMemoryError full
                    ? UnreadableInputException.outOfMemory(full)
                    : format.damaged();
        } finally {
            reader.dispose();
        }
    }
}
