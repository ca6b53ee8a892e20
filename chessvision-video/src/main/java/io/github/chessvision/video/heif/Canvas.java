package io.github.chessvision.video.heif;

import io.github.chessvision.core.image.DecodedImage;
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

    Canvas(Frame frame) {
        ImageFiles.checkPixels(frame.width(), frame.height(), ImageFiles.MOST_MEGAPIXELS);
        this.frame = frame;
        reduction = (long) frame.width() * frame.height() > MOST_PIXELS_KEPT ? 2 : 1;
        columns = frame.width() / reduction;
        rows = frame.height() / reduction;
        rgb = new byte[3 * columns * rows];
    }

    /** Lays a reduced RGB tile at a place in the coded picture; or, for an alpha plane, fades to white by it. */
    void lay(ByteBuffer tile, int stride, int width, int height, int left, int top, boolean alpha) {
        int x0 = (left - frame.left()) / reduction;
        int y0 = (top - frame.top()) / reduction;
        int across = frame.swapped() ? rows : columns;
        int down = frame.swapped() ? columns : rows;
        for (int y = Math.max(0, y0); y < Math.min(rows, y0 + height); y++) {
            for (int x = Math.max(0, x0); x < Math.min(columns, x0 + width); x++) {
                int u = frame.swapped() ? y : x;
                int v = frame.swapped() ? x : y;
                int to = 3 * ((frame.upwards() ? down - 1 - v : v) * across + (frame.leftwards() ? across - 1 - u : u));
                int from = (y - y0) * stride + 3 * (x - x0);
                for (int channel = 0; channel < 3; channel++) {
                    int value = tile.get(from + channel) & 255;
                    rgb[to + channel] = (byte) (alpha ? 255 - (~rgb[to + channel] & 255) * value / 255 : value);
                }
            }
        }
    }

    DecodedImage picture() {
        return frame.swapped()
                ? new DecodedImage(Pixels.wrapRgb(rows, columns, rgb), frame.height(), frame.width())
                : new DecodedImage(Pixels.wrapRgb(columns, rows, rgb), frame.width(), frame.height());
    }
}
