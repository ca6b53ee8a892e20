package io.github.chessvision.core.internal.files;

import static io.github.chessvision.core.image.ImageFiles.MOST_MEGAPIXELS;

import io.github.chessvision.core.image.UnreadableInputException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.OptionalLong;

/**
 * What a file says of itself, once its structure is known to be whole. Native decoders tell neither the size before
 * they allocate, nor that a file is cut short.
 *
 * @param mostMegapixels the limit for this kind of file
 * @param exif the tags that are still to be applied after decoding
 * @param content the bytes to give to the decoder
 */
public record ImageHeader(
        long width, long height, int mostMegapixels, boolean hasAlpha, TiffDirectory exif, ByteBuffer content) {

    /** A flag of an extended WebP. */
    private static final int ANIMATED = 2;

    public static ImageHeader read(ImageFormat format, byte[] file) {
        try {
            return switch (format) {
                case JPEG -> closed(JpegFile.of(file));
                case JPEG2000 -> jpeg2000(file);
                case PNG -> PngFile.of(file).header();
                case WEBP -> webp(file);
                case TIFF -> tiff(TiffPages.isBig(file) ? new TiffPages(file).page(0) : file);
                case GIF, BMP -> throw new IllegalArgumentException("ImageIO reads the header of a " + format);
            };
        } catch (IndexOutOfBoundsException e) {
            throw format.truncated();
        }
    }

    /** Returns how many pixels reading a file may hold, at little cost; empty for a format that is not known here. */
    public static OptionalLong pixels(byte[] file) {
        ByteBuffer big = ByteBuffer.wrap(file);
        ByteBuffer little = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        try {
            ImageFormat format = ImageFormat.of(file);
            return OptionalLong.of(Math.abs(
                    switch (format) {
                        case JPEG -> JpegFile.pixels(big);
                        case PNG -> (long) big.getInt(16) * big.getInt(20);
                        case GIF -> (long) little.getChar(6) * little.getChar(8);
                        case BMP -> (long) little.getInt(18) * little.getInt(22);
                        case JPEG2000, WEBP, TIFF -> {
                            ImageHeader header = read(format, file);
                            yield header.width() * header.height();
                        }
                    }));
        } catch (UnreadableInputException | IndexOutOfBoundsException e) {
            return OptionalLong.empty();
        }
    }

    private static ImageHeader closed(JpegFile jpeg) {
        if (!jpeg.closed()) {
            throw ImageFormat.JPEG.truncated();
        }
        return jpeg.header();
    }

    /** The size follows the marker that opens the code stream. */
    private static ImageHeader jpeg2000(byte[] file) {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int at = 0;
        while (bytes.getInt(at) != 0xFF4FFF51) {
            at++;
        }
        return new ImageHeader(
                bytes.getInt(at + 8), bytes.getInt(at + 12), MOST_MEGAPIXELS, false, TiffDirectory.NONE, bytes);
    }

    private static ImageHeader webp(byte[] file) {
        ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        long end = 8 + Integer.toUnsignedLong(bytes.getInt(4));
        if (end > file.length) {
            throw ImageFormat.WEBP.truncated();
        }
        TiffDirectory exif = TiffDirectory.NONE;
        for (int at = 12; at + 8 <= end; ) {
            ByteBuffer data = Bytes.slice(bytes, at + 8, bytes.getInt(at + 4));
            if (name(file, at).equals("EXIF")) {
                int prefix = name(file, at + 8).equals("Exif") ? 6 : 0;
                exif = TiffDirectory.in(Bytes.slice(bytes, at + 8 + prefix, data.limit() - prefix));
            } else if (name(file, at).equals("ANIM")
                    || (name(file, at).equals("VP8X") && (data.get(0) & ANIMATED) != 0)) {
                throw new UnreadableInputException("animated WebP is not supported");
            }
            at += 8 + data.limit() + data.limit() % 2;
        }
        return switch (name(file, 12)) {
            case "VP8 " ->
                new ImageHeader(
                        bytes.getChar(26) & 0x3FFF, bytes.getChar(28) & 0x3FFF, MOST_MEGAPIXELS, false, exif, bytes);
            case "VP8L" ->
                new ImageHeader(
                        (bytes.getInt(21) & 0x3FFF) + 1L,
                        (bytes.getInt(21) >> 14 & 0x3FFF) + 1L,
                        MOST_MEGAPIXELS,
                        true,
                        exif,
                        bytes);
            case "VP8X" ->
                new ImageHeader(
                        (bytes.getInt(23) >>> 8) + 1L,
                        (bytes.getInt(26) >>> 8) + 1L,
                        MOST_MEGAPIXELS,
                        true,
                        exif,
                        bytes);
            default -> throw ImageFormat.WEBP.damaged();
        };
    }

    private static ImageHeader tiff(byte[] file) {
        TiffDirectory tags = TiffDirectory.in(ByteBuffer.wrap(file));
        boolean tiled = tags.count(TiffDirectory.TILE_OFFSETS) > 0;
        int offsets = tiled ? TiffDirectory.TILE_OFFSETS : TiffDirectory.STRIP_OFFSETS;
        int lengths = tiled ? TiffDirectory.TILE_LENGTHS : TiffDirectory.STRIP_LENGTHS;
        for (int i = 0; i < Math.max(1, tags.count(offsets)); i++) {
            long start = tags.value(offsets, i);
            long length = tags.value(lengths, i);
            if (start < 0 || length < 0 || start + length > file.length) {
                throw ImageFormat.TIFF.truncated();
            }
        }
        boolean hasAlpha = tags.count(TiffDirectory.EXTRA_SAMPLES) > 0;
        return new ImageHeader(
                tags.value(TiffDirectory.WIDTH, 0),
                tags.value(TiffDirectory.HEIGHT, 0),
                limit(hasAlpha, tags.value(TiffDirectory.BITS_A_SAMPLE, 0)),
                hasAlpha,
                tags,
                ByteBuffer.wrap(file));
    }

    /** A picture with transparency is decoded at its own depth, so a deep one takes more memory for each pixel. */
    static int limit(boolean hasAlpha, long bits) {
        return hasAlpha && bits > Byte.SIZE ? (int) (MOST_MEGAPIXELS * Byte.SIZE / bits) : MOST_MEGAPIXELS;
    }

    static String name(byte[] file, int at) {
        return new String(file, at, 4, StandardCharsets.ISO_8859_1);
    }
}
