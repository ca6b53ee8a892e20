package io.github.chessvision.nets.bundle;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.nets.Tensor;
import io.github.chessvision.nets.photo.PhotoView;
import java.util.List;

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

    /** Returns the picture as bytes of the shape (1, height, width, 3), then any matrix as (1, positions, samples). */
    public List<Tensor> tensors() {
        Tensor picture = Tensor.ofPictures(List.of(view));
        int samples = 64 * PhotoView.TAPS;
        return sampling.length == 0
                ? List.of(picture)
                : List.of(picture, Tensor.ofFloats(sampling, 1, sampling.length / samples, samples));
    }
}
