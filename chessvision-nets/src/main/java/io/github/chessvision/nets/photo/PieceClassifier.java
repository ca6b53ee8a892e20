package io.github.chessvision.nets.photo;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.internal.geometry.BoardPose;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.nets.Tensor;
import io.github.chessvision.nets.bundle.LoadedNet;
import io.github.chessvision.nets.bundle.ModelBundle;

/** Reads the pieces of a physical board from upright crops, which it compares with each other. Thread-safe. */
public final class PieceClassifier implements AutoCloseable {
    private final LoadedNet net;
    private final Rectifier rectifier;
    private final PieceView view;
    private final double temperature;

    /** Creates a classifier whose net, loaded at first use, runs on so many threads. */
    public PieceClassifier(ModelBundle bundle, Rectifier rectifier, int threads) {
        this.net = new LoadedNet(bundle, "pieces", threads);
        this.rectifier = rectifier;
        this.view =
                new PieceView((int) bundle.number("width", 70, 16, 512), (int) bundle.number("height", 126, 16, 512));
        this.temperature = bundle.temperature();
    }

    /** Returns, for each cell asked about, the logits of the 13 labels and then the embedding of its piece. */
    float[][] read(Pixels image, BoardPose pose, int[] cells, boolean mirrored) {
        Tensor output = net.run(view.of(image, pose, cells, mirrored, rectifier).tensors())
                .get(0);
        float[] values = output.values();
        int channels = values.length / cells.length;
        if (channels <= Placement.LABELS || !output.is(channels, cells.length)) {
            throw net.wrongOutput("(1, more than 13, 1, " + cells.length + ")", output);
        }
        float[][] columns = new float[cells.length][channels];
        for (int i = 0; i < values.length; i++) {
            int channel = i / cells.length;
            columns[i % cells.length][channel] = (float) (values[i] / (channel < Placement.LABELS ? temperature : 1));
        }
        return columns;
    }

    /** Runs the net on a blank board, so that one of the wrong shape is refused now. */
    public void check() {
        Pixels blank = Pixels.ofArgb(8, 8, new int[64]);
        read(
                blank,
                BoardPose.of(BoardCorners.of(Homography.IDENTITY, BoardKind.PHOTO), blank),
                new int[] {0, 1},
                false);
    }

    @Override
    public void close() {
        net.close();
    }
}
