package io.github.chessvision.core.internal.files;

import io.github.chessvision.core.image.Pixels;
import java.nio.ByteBuffer;

/** Takes a picture's rows as they are stored, and lays each where it belongs in the upright picture. */
public final class UprightRows {
    private final int length;
    private final int across;
    private final int down;
    private final byte[] rgb;

    /** Where the first stored pixel goes, and the steps to the next in its row and to the next row, in bytes. */
    private final int origin;

    private final int alongRow;
    private final int betweenRows;

    /** Takes an EXIF orientation: 5 to 8 swap the axes, then each four are as is, mirrored, half turned, upended. */
    public UprightRows(int width, int height, long orientation) {
        boolean swapped = isTurned(orientation) && orientation > 4;
        long kind = isTurned(orientation) ? (orientation - 1) % 4 : 0;
        boolean leftwards = kind == 1 || kind == 2;
        boolean upwards = kind >= 2;
        length = 3 * width;
        across = swapped ? height : width;
        down = swapped ? width : height;
        rgb = new byte[length * height];
        int right = leftwards ? -3 : 3;
        int below = upwards ? -3 * across : 3 * across;
        origin = (leftwards ? 3 * (across - 1) : 0) + (upwards ? 3 * across * (down - 1) : 0);
        alongRow = swapped ? below : right;
        betweenRows = swapped ? right : below;
    }

    private static boolean isTurned(long orientation) {
        return orientation >= 2 && orientation <= 8;
    }

    /** Returns a whole picture upright. */
    public static Pixels turned(Pixels stored, long orientation) {
        return isTurned(orientation)
                ? of(stored.rgb(), 3 * stored.width(), stored.width(), stored.height(), orientation)
                : stored;
    }

    /** Returns an upright copy of RGB rows that begin so many bytes apart. */
    public static Pixels of(ByteBuffer rows, int stride, int width, int height, long orientation) {
        UprightRows upright = new UprightRows(width, height, orientation);
        byte[] row = new byte[3 * width];
        for (int y = 0; y < height; y++) {
            rows.position(y * stride);
            if (isTurned(orientation)) {
                rows.get(row);
                upright.put(y, row, 0);
            } else {
                rows.get(upright.rgb, y * row.length, row.length);
            }
        }
        return upright.pixels();
    }

    /** Takes a stored row, whose RGB bytes begin at a place in an array. */
    public void put(int y, byte[] row, int start) {
        int to = origin + y * betweenRows;
        if (alongRow == 3) {
            System.arraycopy(row, start, rgb, to, length);
            return;
        }
        for (int from = start; from < start + length; from += 3, to += alongRow) {
            rgb[to] = row[from];
            rgb[to + 1] = row[from + 1];
            rgb[to + 2] = row[from + 2];
        }
    }

    /** Returns the picture, after which no row may be put. */
    public Pixels pixels() {
        return Pixels.wrapRgb(across, down, rgb);
    }
}
