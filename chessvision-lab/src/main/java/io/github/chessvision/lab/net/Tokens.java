package io.github.chessvision.lab.net;

/**
 * The operations of a vision transformer. A tensor holds, for each crop, a list of tokens of so many channels.
 *
 * @param <T> what stands for a tensor
 */
public interface Tokens<T> {
    /** What layer normalisation adds to the variance. */
    float NORM_EPSILON = 1e-6f;

    /** Cuts the input pictures into crops, and gives each a blank token and then one for each square patch, by rows. */
    T patches(int width, int height, int side);

    T dense(String name, T input, int channels);

    /** Adds a learnt vector to each of so many tokens, which tells it where it lies. */
    T placed(String name, T input, int tokens);

    /** Returns the layer normalisation of each token. */
    T normalised(String name, T input);

    T gelu(T input);

    T add(T a, T b);

    /** Lets each token gather from the others of its crop. The channels are the queries, the keys and the values. */
    T attend(T input, int heads);

    /** Returns some of the tokens. */
    T kept(T input, int[] tokens);

    /** Returns each crop as a feature map one cell high, with a cell for each token. */
    T map(String name, T input);
}
