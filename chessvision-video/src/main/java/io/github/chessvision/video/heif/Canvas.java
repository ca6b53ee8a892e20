package io.github.chessvision.video.heif;

import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.Pixels;
import java.nio.ByteBuffer;

/** The upright picture that a HEIF file's tiles are laid on. */
final class Canvas {
    /** Larger pictures are halved, which keeps a 48 megapixel photo to 36 MB. */
    private static final long MOST_PIXELS_KEPT = 25_000_000;

    final int reduction;

    private final Frame frame;
    private final int columns;
    private final int rows;
    private final byte[] rgb;

    /**
     * The part of the coded picture that is shown, and how it is turned.
     *
     * @param swapped whether coded rows become columns
     * @param leftwards whether the result is then mirrored left to right
     * @param upwards whether it is mirrored top to bottom
     */
    record Frame(int left, int top, int width, int height, boolean swapped, boolean leftwards, boolean upwards) {}

    Canvas(Frame frame, int wantedSide) {
        ImageFiles.checkPixels(frame.width(), frame.height(), ImageFiles.MOST_MEGAPIXELS);
        this.frame = frame;
        boolean halfIsEnough = Math.max(frame.width(), frame.height()) / 2 >= wantedSide;
        reduction =
                (long) frame.width() * frame.height() > (halfIsEnough ? ImageDecoder.SCREEN_PIXELS : MOST_PIXELS_KEPT)
                        ? 2
                        : 1;
        columns = frame.width() / reduction;
        rows = frame.height() / reduction;
        rgb = new byte[3 * columns * rows];
    }

    /** Lays a reduced RGB tile at a place in the coded picture; or, for an alpha plane, fades to white by it. */
    void lay(ByteBuffer tile, int stride, int width, int height, int left, int top, boolean alpha) {
        int x0 = (left - frame.left()) / reduction;
        int y0 = (top - frame.top()) / reduction;
        int first = Math.max(0, x0);
        int count = Math.min(columns, x0 + width) - first;
        int step = place(1, 0) - place(0, 0);
        byte[] row = new byte[3 * width];
        for (int y = Math.max(0, y0); count > 0 && y < Math.min(rows, y0 + height); y++) {
            tile.get((y - y0) * stride + 3 * (first - x0), row, 0, 3 * count);
            for (int from = 0, to = place(first, y); from < 3 * count; from += 3, to += step) {
                rgb[to] = alpha ? faded(rgb[to], row[from]) : row[from];
                rgb[to + 1] = alpha ? faded(rgb[to + 1], row[from]) : row[from + 1];
                rgb[to + 2] = alpha ? faded(rgb[to + 2], row[from]) : row[from + 2];
            }
        }
    }

    /** Returns where a pixel of the coded picture begins among the upright one's bytes. */
    private int place(int x, int y) {
        int across = frame.swapped() ? rows : columns;
        int down = frame.swapped() ? columns : rows;
        int u = frame.swapped() ? y : x;
        int v = frame.swapped() ? x : y;
        return 3 * ((frame.upwards() ? down - 1 - v : v) * across + (frame.leftwards() ? across - 1 - u : u));
    }

    private static byte faded(byte level, byte opacity) {
        return (byte) (255 - (~level & 255) * (opacity & 255) / 255);
    }

    DecodedImage picture() {
        return frame.swapped()
                ? new DecodedImage(Pixels.wrapRgb(rows, columns, rgb), frame.height(), frame.width())
                : new DecodedImage(Pixels.wrapRgb(columns, rows, rgb), frame.width(), frame.height());
    }
}
