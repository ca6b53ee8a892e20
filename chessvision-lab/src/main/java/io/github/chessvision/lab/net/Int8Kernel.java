package io.github.chessvision.lab.net;

import io.github.chessvision.core.internal.geometry.Vectors;
import java.util.Arrays;

/** A layer's weights in 8 bits, channel by channel, with a scale for each channel. */
final class Int8Kernel {
    /** Weights keep to 7 bits, because processors without VNNI saturate when they add products of 8. */
    private static final int MOST_WEIGHT = 63;

    /** Coarse weights have so many levels to their channel's root mean square. */
    private static final double COARSE_LEVELS = 2.7;

    final byte[] levels;
    final float[] scales;

    /**
     * @param floors for each channel, the least weight that its scale must reach
     * @param diffused whether each weight takes on the rounding error of the one before, which pays where neighbouring
     *     weights meet like inputs
     */
    Int8Kernel(float[] kernel, float[] floors, boolean diffused) {
        int size = kernel.length / floors.length;
        levels = new byte[kernel.length];
        scales = new float[floors.length];
        for (int channel = 0; channel < floors.length; channel++) {
            float most = 1e-9f + floors[channel];
            for (int i = channel * size; i < (channel + 1) * size; i++) {
                most = Math.max(most, Math.abs(kernel[i]));
            }
            scales[channel] = most / MOST_WEIGHT;
            float owed = 0;
            for (int i = channel * size; i < (channel + 1) * size; i++) {
                float exact = kernel[i] / scales[channel] + owed;
                levels[i] = (byte) Math.max(-MOST_WEIGHT, Math.min(MOST_WEIGHT, Math.round(exact)));
                owed = diffused ? exact - levels[i] : 0;
            }
        }
    }

    /** Rounds a dense layer's weights to a few levels. Weights that already lie on such levels stay as they are. */
    static Int8Kernel coarse(float[] kernel, int channels) {
        int size = kernel.length / channels;
        float[] floors = new float[channels];
        for (int channel = 0; channel < channels; channel++) {
            float[] row = Arrays.copyOfRange(kernel, channel * size, (channel + 1) * size);
            floors[channel] = (float) (MOST_WEIGHT * Math.sqrt(Vectors.dot(row, row) / size) / COARSE_LEVELS);
        }
        Int8Kernel rounded = new Int8Kernel(kernel, floors, false);
        for (int channel = 0; channel < channels; channel++) {
            // The scale that fits the levels best, by least squares.
            double along = 0;
            double squares = 1e-9;
            for (int i = channel * size; i < (channel + 1) * size; i++) {
                along += kernel[i] * rounded.levels[i];
                squares += rounded.levels[i] * rounded.levels[i];
            }
            rounded.scales[channel] = (float) (along / squares);
        }
        return rounded;
    }
}
