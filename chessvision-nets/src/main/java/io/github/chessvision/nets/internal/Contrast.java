package io.github.chessvision.nets.internal;

import io.github.chessvision.core.image.Pixels;

/** Stretches a view's grey levels, so that faint print and dim rooms look to a net like any other. */
public final class Contrast {
    private static final int DARKEST = 16;
    private static final int LIGHTEST = 240;

    /** More than this would turn the noise of a blank view into detail. */
    private static final double MOST_GAIN = 4;

    private static final int OUTLIERS_ONE_IN = 400;

    private Contrast() {}

    /** Returns the view with the darkest and lightest tones inside its margin spread over nearly the whole range. */
    public static Pixels stretched(Pixels view, int margin) {
        int width = view.width();
        byte[] rgb = new byte[3 * width * view.height()];
        view.rgb().get(rgb);
        int[] histogram = new int[256];
        int count = 0;
        for (int y = margin; y < view.height() - margin; y += 3) {
            for (int x = margin; x < width - margin; x += 3, count++) {
                int at = 3 * (y * width + x);
                histogram[((rgb[at] & 255) + 2 * (rgb[at + 1] & 255) + (rgb[at + 2] & 255)) / 4]++;
            }
        }
        int low = levelAt(histogram, count / OUTLIERS_ONE_IN);
        int high = levelAt(histogram, count - 1 - count / OUTLIERS_ONE_IN);
        double gain = Math.min(MOST_GAIN, (LIGHTEST - DARKEST) / (high - low + 1.0));
        byte[] table = new byte[256];
        for (int level = 0; level < 256; level++) {
            table[level] = (byte) Math.max(0, Math.min(255, (int) (128.5 + (level - (low + high) / 2.0) * gain)));
        }
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] = table[rgb[i] & 255];
        }
        return Pixels.wrapRgb(width, view.height(), rgb);
    }

    private static int levelAt(int[] histogram, int rank) {
        int level = 0;
        for (int below = histogram[0]; below <= rank; below += histogram[level]) {
            level++;
        }
        return level;
    }
}
