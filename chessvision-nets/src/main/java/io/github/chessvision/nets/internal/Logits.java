package io.github.chessvision.nets.internal;

/** Turns a net's raw outputs into probabilities. */
public final class Logits {
    private Logits() {}

    /** Returns the probability for the log odds. */
    public static float sigmoid(float logit) {
        return (float) (1 / (1 + Math.exp(-logit)));
    }

    /** Returns the mean of {@code count} log odds. */
    public static float mean(float[] output, int first, int count) {
        float sum = 0;
        for (int i = first; i < first + count; i++) {
            sum += output[i];
        }
        return sum / count;
    }

    /** Returns one cell's softmax over {@code count} channels of an 8 x 8 output, from channel {@code first} on. */
    public static float[] softmax(float[] output, int cell, int first, int count, double temperature) {
        return softmaxOf(output, first * 64 + cell, 64, count, temperature);
    }

    /** Returns the softmax of {@code count} values: that at {@code start}, and others a step apart. */
    public static float[] softmaxOf(float[] output, int start, int step, int count, double temperature) {
        float[] shares = new float[count];
        float most = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            most = Math.max(most, output[start + i * step]);
        }
        float sum = 0;
        for (int i = 0; i < count; i++) {
            shares[i] = (float) Math.exp((output[start + i * step] - most) / temperature);
            sum += shares[i];
        }
        for (int i = 0; i < count; i++) {
            shares[i] /= sum;
        }
        return shares;
    }

    /** Returns the softmax of the first {@code count} channels for every cell, cell by cell. */
    public static float[] softmaxByCell(float[] output, int count, double temperature) {
        float[] all = new float[64 * count];
        for (int cell = 0; cell < 64; cell++) {
            System.arraycopy(softmax(output, cell, 0, count, temperature), 0, all, cell * count, count);
        }
        return all;
    }

    /** Returns the sigmoid of one channel for every cell. */
    public static float[] sigmoidByCell(float[] output, int channel) {
        float[] chances = new float[64];
        for (int cell = 0; cell < 64; cell++) {
            chances[cell] = sigmoid(output[channel * 64 + cell]);
        }
        return chances;
    }
}
