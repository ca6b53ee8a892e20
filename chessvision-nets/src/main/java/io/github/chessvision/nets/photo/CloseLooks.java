package io.github.chessvision.nets.photo;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.internal.geometry.BoardPose;
import io.github.chessvision.core.locate.BoardCorners;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** What the piece net has said of one board's cells: of each, its one look or the mean of its two. */
final class CloseLooks {
    private final Supplier<PieceClassifier> net;
    private final Pixels image;
    private final BoardPose pose;
    private final Map<Integer, float[]> byCell = new HashMap<>();

    CloseLooks(Supplier<PieceClassifier> net, Pixels image, BoardCorners corners) {
        this.net = net;
        this.image = image;
        pose = BoardPose.of(corners, image);
    }

    /** Looks at some cells, which the net compares with each other. */
    CloseLooks add(int[] cells, boolean mirrored) {
        if (cells.length > 0) {
            float[][] outputs = net.get().read(image, pose, cells, mirrored);
            for (int i = 0; i < cells.length; i++) {
                byCell.merge(cells[i], outputs[i], CloseLooks::mean);
            }
        }
        return this;
    }

    /** Returns the logits and then the embedding of each cell that was looked at. */
    Map<Integer, float[]> byCell() {
        return byCell;
    }

    private static float[] mean(float[] one, float[] other) {
        float[] mean = new float[one.length];
        for (int i = 0; i < mean.length; i++) {
            mean[i] = (one[i] + other[i]) / 2;
        }
        return mean;
    }
}
