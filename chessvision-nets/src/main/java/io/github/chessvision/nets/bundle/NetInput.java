package io.github.chessvision.nets.bundle;

import io.github.chessvision.core.image.Pixels;

/** What a net is given for one picture, in training and in use. */
public final class NetInput {
    private final Pixels view;
    private final float[] sampling;

    /** Makes the input of a net that takes a picture alone. */
    public NetInput(Pixels view) {
        this(view, new float[0]);
    }

    public NetInput(Pixels view, float[] sampling) {
        this.view = view;
        this.sampling = sampling;
    }

    /** Returns the picture. */
    public Pixels view() {
        return view;
    }

    /** Returns the matrix that gathers each square's features, not copied; of length 0 for a net that needs none. */
    public float[] sampling() {
        return sampling;
    }
}
