package io.github.chessvision.desktop.internal;

import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.files.ImageFormat;
import io.github.chessvision.core.internal.files.ImageHeader;
import io.github.chessvision.core.internal.files.JpegFile;
import io.github.chessvision.core.internal.files.PngFile;
import io.github.chessvision.core.internal.files.Reduction;
import io.github.chessvision.core.internal.files.TiffDirectory;
import io.github.chessvision.core.internal.files.UprightRows;
import io.github.chessvision.desktop.internal.jpeg.JpegDecoder;
import io.github.chessvision.desktop.internal.png.PngDecoder;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes JPEG, PNG, GIF, BMP and TIFF with no native library but the JDK's. Transparency is laid over white. */
public final class JavaDecoder implements ImageDecoder {
    /** Another decoder, for the JPEGs that it is quicker at. */
    public interface JpegShortcut {
        /** Returns a picture as it is stored, smaller by a factor; nothing to leave it to the decoder here. */
        Optional<Pixels> decode(JpegFile jpeg, int reduction);
    }

    private final JpegShortcut shortcut;

    /** Creates the decoder. */
    public JavaDecoder() {
        this((jpeg, reduction) -> Optional.empty());
    }

    /** Creates a decoder that offers each JPEG to another first. */
    public JavaDecoder(JpegShortcut shortcut) {
        this.shortcut = shortcut;
    }

    @Override
    public DecodedImage decode(byte[] file, int wantedSide) {
        ImageFiles.checkBytes(file.length);
        ImageFormat format = ImageFormat.of(file);
        return switch (format) {
            case JPEG -> {
                JpegFile jpeg = JpegFile.of(file);
                ImageHeader header = jpeg.header();
                yield jpeg(jpeg, Reduction.suits(header) ? wantedSide : Integer.MAX_VALUE, orientation(header.exif()));
            }
            case PNG -> png(PngFile.of(file));
            case TIFF -> tiff(ImageHeader.read(format, file));
            case GIF, BMP -> DecodedImage.whole(AwtImages.toPixels(read(format, ByteBuffer.wrap(file), 1, 1)));
            case WEBP, JPEG2000 -> throw new UnreadableInputException("WebP needs chessvision-opencv");
        };
    }

    /** Returns whether a picture that a document holds is a JPEG, and not JPEG 2000. */
    public static boolean isJpeg(byte[] embedded) {
        return embedded.length > 1 && embedded[1] == (byte) 0xD8;
    }

    /** Decodes a JPEG that a document holds and places by itself, so that it is never turned. */
    public Pixels decodeEmbedded(byte[] jpeg, int wantedSide) {
        if (!isJpeg(jpeg)) {
            throw new UnreadableInputException("JPEG 2000 needs chessvision-opencv");
        }
        return jpeg(JpegFile.of(jpeg), wantedSide, 1).pixels();
    }

    private static long orientation(TiffDirectory tags) {
        return tags.value(TiffDirectory.ORIENTATION, 0);
    }

    private static Reduction checked(ImageHeader header) {
        ImageFiles.checkPixels(header.width(), header.height(), header.mostMegapixels());
        return Reduction.of(header, Integer.MAX_VALUE);
    }

    private DecodedImage jpeg(JpegFile jpeg, int wantedSide, long orientation) {
        jpeg.checkSize();
        Reduction reduction = Reduction.of(jpeg.header(), wantedSide);
        return reduction.displayed(shortcut.decode(jpeg, reduction.factor())
                .map(stored -> UprightRows.turned(stored, orientation))
                .orElseGet(() -> JpegDecoder.decode(jpeg, reduction.factor(), orientation)));
    }

    private static DecodedImage png(PngFile png) {
        Reduction reduction = checked(png.header());
        return reduction.displayed(PngDecoder.decode(
                png, reduction.factor() > 1, orientation(png.header().exif())));
    }

    private static DecodedImage tiff(ImageHeader header) {
        Reduction reduction = checked(header);
        return reduction.displayed(
                UprightRows.turned(TiffDecoder.decode(header, reduction.factor()), orientation(header.exif())));
    }

    /** Has ImageIO decode every so many columns and rows of a file's first frame. */
    static BufferedImage read(ImageFormat format, ByteBuffer file, int across, int down) {
        ImageReader reader = ImageIO.getImageReadersByFormatName(format.name()).next();
        try (ImageInputStream stream = new MemoryCacheImageInputStream(
                new ByteArrayInputStream(file.array(), file.arrayOffset(), file.limit()))) {
            reader.setInput(stream, true, true);

            ImageFiles.checkPixels(reader.getWidth(0), reader.getHeight(0), ImageFiles.MOST_MEGAPIXELS);
            ImageReadParam part = reader.getDefaultReadParam();
            part.setSourceSubsampling(across, down, 0, 0);
            return reader.read(0, part);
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
