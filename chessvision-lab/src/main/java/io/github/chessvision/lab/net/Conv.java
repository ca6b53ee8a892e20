package io.github.chessvision.lab.net;

/** The shape of a square convolution, and what follows it. */
public record Conv(int channels, int kernel, int stride, int padding, After after) {
    /** What follows a convolution. */
    public enum After {
        NORM_RELU,
        NORM,
        /** A bias alone: the net's output, which stays in floating point. */
        BIAS
    }

    /** Returns a convolution that keeps the size at stride 1, with batch normalisation and ReLU. */
    public static Conv of(int channels, int kernel, int stride) {
        return new Conv(channels, kernel, stride, (kernel - 1) / 2, After.NORM_RELU);
    }

    /** Returns the 1 x 1 convolution that gives a net's output. */
    public static Conv head(int channels) {
        return new Conv(channels, 1, 1, 0, After.BIAS);
    }

    public Conv padded(int pixels) {
        return new Conv(channels, kernel, stride, pixels, after);
    }

    /** Returns the same without the ReLU. */
    public Conv linear() {
        return new Conv(channels, kernel, stride, padding, After.NORM);
    }
}
