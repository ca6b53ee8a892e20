package io.github.chessvision.core.internal.files;

import static io.github.chessvision.core.image.ImageFiles.MOST_MEGAPIXELS;

import io.github.chessvision.core.image.UnreadableInputException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * What a file says of itself, once its structure is known to be whole. OpenCV tells neither the size before it
 * allocates, nor that a JPEG is cut short.
 *
 * @param mostMegapixels the limit for this kind of file
 * @param exif the tags that are still to be applied after decoding
 * @param content the bytes to give to the decoder
 */
public record ImageHeader(
        long width, long height, int mostMegapixels, boolean hasAlpha, TiffDirectory exif, ByteBuffer content) {

    /** The chunks that make the picture. libpng prints warnings about others, colour profiles above all. */
    private static final Set<String> PNG_CONTENT = Set.of("IHDR", "PLTE", "tRNS", "IDAT", "IEND");

    private static final Pattern OPTIONAL_CHUNK = Pattern.compile("[a-z][A-Za-z]{3}");

    public static ImageHeader read(ImageFormat format, byte[] file) {
        try {
            return switch (format) {
                case JPEG -> closed(JpegFile.of(file));
                case JPEG2000 -> jpeg2000(file);
                case PNG -> png(file);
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
                        case JPEG -> JpegFile.pixels(file);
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

    /** Returns the level that is transparent in a grey PNG, on the scale of 8 or 16 bits to which it is decoded. */
    public OptionalInt transparentGrey() {
        if (!hasAlpha || content.get(1) != 'P' || content.get(25) != 0) {
            return OptionalInt.empty();
        }
        int at = 8;
        while (!StandardCharsets.ISO_8859_1.encode("tRNS").equals(Bytes.slice(content, at + 4, 4))) {
            at += content.getInt(at) + 12;
        }
        int bits = content.get(24);
        return OptionalInt.of(content.getChar(at + 8) * (bits > 0 && bits < Byte.SIZE ? 255 / ((1 << bits) - 1) : 1));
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

    private static ImageHeader png(byte[] file) {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        ByteBuffer content = ByteBuffer.allocate(file.length).put(file, 0, 8);
        TiffDirectory exif = TiffDirectory.NONE;
        boolean hasAlpha = (bytes.get(25) & 4) != 0;
        boolean hasData = false;
        String chunk = "";
        for (int at = 8; !chunk.equals("IEND"); ) {
            ByteBuffer data = Bytes.slice(bytes, at + 8, bytes.getInt(at));
            chunk = name(file, at + 4);
            // Viewers bear with a wrong checksum in a chunk that they can do without, as its small first letter says.
            if (PNG_CONTENT.contains(chunk) || !OPTIONAL_CHUNK.matcher(chunk).matches()) {
                CRC32 checksum = new CRC32();
                checksum.update(file, at + 4, data.limit() + 4);
                if ((int) checksum.getValue() != bytes.getInt(at + 8 + data.limit())) {
                    throw ImageFormat.PNG.damaged();
                }
            }
            if (PNG_CONTENT.contains(chunk)) {
                content.put(file, at, data.limit() + 12);
            } else if (chunk.equals("eXIf")) {
                exif = TiffDirectory.in(data);
            }
            hasAlpha |= chunk.equals("tRNS");
            hasData |= chunk.equals("IDAT");
            at += data.limit() + 12;
        }
        if (!name(file, 12).equals("IHDR") || !hasData) {
            throw ImageFormat.PNG.damaged();
        }
        return new ImageHeader(
                bytes.getInt(16), bytes.getInt(20), limit(hasAlpha, file[24]), hasAlpha, exif, content.flip());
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
            } else if (name(file, at).equals("ANIM")) {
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
        // OpenCV applies a TIFF's own orientation tag whatever it is told.
        return new ImageHeader(
                tags.value(TiffDirectory.WIDTH, 0),
                tags.value(TiffDirectory.HEIGHT, 0),
                limit(hasAlpha, tags.value(TiffDirectory.BITS_A_SAMPLE, 0)),
                hasAlpha,
                TiffDirectory.NONE,
                ByteBuffer.wrap(file));
    }

    /** A picture with transparency is decoded at its own depth, so a deep one takes more memory for each pixel. */
    private static int limit(boolean hasAlpha, long bits) {
        return hasAlpha && bits > Byte.SIZE ? (int) (MOST_MEGAPIXELS * Byte.SIZE / bits) : MOST_MEGAPIXELS;
    }

    private static String name(byte[] file, int at) {
        return new String(file, at, 4, StandardCharsets.ISO_8859_1);
    }
}
