package io.github.chessvision.lab.net;

/**
 * The operations from which a net is described. Tensors are batches of feature maps, channels first. Each operation has
 * a unique name, under which its weights and its range of values are kept.
 *
 * @param <T> what stands for a tensor
 */
public interface Graph<T> {
    /** The grey level that becomes 0 in the net's input. */
    int PIXEL_ZERO = 128;

    /** What one grey level is worth in the net's input. */
    float PIXEL_SCALE = 1 / 64f;

    /** Returns the input pictures. */
    T image();

    /** Returns the operations of a transformer, which makes the input pictures' crops the batch. */
    Tokens<T> tokens();

    /** Makes each row of crops a map one cell high, with a crop's {@code positions} as channels. */
    T row(String name, T input, int positions);

    T conv(String name, T input, Conv shape);

    /** Returns the sum, cut off at 0. */
    T addRelu(String name, T a, T b);

    /** Returns the maximum over 3 x 3 windows at stride 2. */
    T maxPool(String name, T input);

    /** Doubles the width and height by repeating values. */
    T upsample(String name, T input);

    /** Lets each cell of a map gather the values of the cells whose keys match its query. */
    T attend(String name, T queries, T keys, T values, int heads);

    /**
     * Gathers an 8 x 8 map from a larger one with the net's second input, a matrix from positions to {@code 64 * taps}
     * samples. Each channel becomes {@code taps} channels.
     */
    T sample(String name, T input, int taps);

    /** Lays a head's map out as a row for each channel, then scales each row and shifts each value. */
    T columns(T head, float[] scales, float[] shifts);
}
