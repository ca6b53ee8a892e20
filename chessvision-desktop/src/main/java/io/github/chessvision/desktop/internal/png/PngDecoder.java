package io.github.chessvision.desktop.internal.png;

import static io.github.chessvision.desktop.internal.png.Scanlines.START;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.internal.JavaRectifier;
import io.github.chessvision.core.internal.files.ImageFormat;
import io.github.chessvision.core.internal.files.PngFile;
import io.github.chessvision.core.internal.files.UprightRows;
import java.nio.ByteBuffer;
import java.util.List;

/** Decodes one PNG, a row at a time. */
public final class PngDecoder {
    private static final int LONGEST_SIDE = 1_000_000;

    /** Deflate packs no more bytes than this into one. */
    private static final int MOST_PACKING = 1032;

    /** So many pixels are converted one by one before a stretch that repeats the row above is looked for again. */
    private static final int STRETCH = 32;

    /** The pixels of one pass of an interlaced picture: its first column and row, and the steps between them. */
    private record Pass(int left, int top, int across, int down) {}

    private static final List<Pass> ADAM7 = List.of(
            new Pass(0, 0, 8, 8),
            new Pass(4, 0, 8, 8),
            new Pass(0, 4, 4, 8),
            new Pass(2, 0, 4, 4),
            new Pass(0, 2, 2, 4),
            new Pass(1, 0, 2, 2),
            new Pass(0, 1, 1, 2));

    private final int width;
    private final int height;
    private final PngColours colours;
    private final Inflation stream;

    private PngDecoder(PngFile png) {
        width = (int) png.header().width();
        height = (int) png.header().height();
        colours = new PngColours(png.colourType(), png.depth(), png.joined("PLTE", 0), png.joined("tRNS", 0));
        ByteBuffer data = png.joined("IDAT", Inflation.SLACK);
        if (Math.max(width, height) > LONGEST_SIDE
                || (long) width * height * colours.bitsAPixel() / Byte.SIZE > (long) MOST_PACKING * data.limit()) {
            throw ImageFormat.PNG.damaged();
        }
        stream = new Inflation(data);
    }

    /** Returns a file's picture upright, at its full size or at half of it. */
    public static Pixels decode(PngFile png, boolean halved, long orientation) {
        try {
            PngDecoder decoder = new PngDecoder(png);
            return png.isInterlaced()
                    ? UprightRows.turned(decoder.interlaced(halved ? 1 : 0), orientation)
                    : decoder.sequential(halved, orientation);
        } catch (IndexOutOfBoundsException e) {
            throw ImageFormat.PNG.damaged();
        }
    }

    private Pixels sequential(boolean halved, long orientation) {
        UprightRows picture = new UprightRows(halved ? width / 2 : width, halved ? height / 2 : height, orientation);
        Scanlines lines = new Scanlines(stream, width, colours.bitsAPixel());
        byte[] rgb = new byte[3 * width];
        byte[] pair = new byte[halved ? 2 * rgb.length : 0];
        for (int y = 0; y < height; y++) {
            byte[] row = lines.next();
            if (colours.isPlain() && !halved) {
                picture.put(y, row, START);
                continue;
            }
            // What is as in the row above has its colours from there already.
            for (int x = 0; x < width; x += STRETCH) {
                x += y == 0
                        ? 0
                        : lines.unchangedFrom(START + x * colours.bitsAPixel() / 8) * 8 / colours.bitsAPixel() & ~7;
                colours.convert(row, x, Math.min(width, x + STRETCH), rgb);
            }
            if (!halved) {
                picture.put(y, rgb, 0);
                continue;
            }
            System.arraycopy(rgb, 0, pair, y % 2 * rgb.length, rgb.length);
            if (y % 2 == 1) {
                JavaRectifier.halved(Pixels.wrapRgb(width, 2, pair), 1).rgb().get(pair, 0, 3 * (width / 2));
                picture.put(y / 2, pair, 0);
            }
        }
        return picture.pixels();
    }

    /** The first five passes make the picture at half its size. */
    private Pixels interlaced(int halvings) {
        int columns = (width + halvings) >> halvings;
        int rows = (height + halvings) >> halvings;
        byte[] picture = new byte[3 * columns * rows];
        byte[] rgb = new byte[3 * width];
        for (Pass pass : ADAM7.subList(0, ADAM7.size() - 2 * halvings)) {
            int count = (width - pass.left() + pass.across() - 1) / pass.across();
            Scanlines lines = new Scanlines(stream, count, colours.bitsAPixel());
            for (int y = pass.top(); y < height && count > 0; y += pass.down()) {
                colours.convert(lines.next(), 0, count, rgb);
                for (int i = 0; i < count; i++) {
                    int x = pass.left() + i * pass.across();
                    System.arraycopy(rgb, 3 * i, picture, 3 * ((y >> halvings) * columns + (x >> halvings)), 3);
                }
            }
        }
        return Pixels.wrapRgb(columns, rows, picture);
    }
}
