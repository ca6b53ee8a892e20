package io.github.chessvision.nets.adapt;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.nets.Tensor;
import io.github.chessvision.nets.bundle.LoadedNet;
import java.nio.FloatBuffer;
import java.util.List;

/** A net that reads a whole board, seen square on with a margin of so many squares. */
record BoardNet(LoadedNet net, InputFormat input, ClassOrder classes, Rectifier rectifier, double margin)
        implements SquareClassifier {
    @Override
    public BoardEvidence classify(Pixels image, BoardCorners corners) {
        double scale = (8 + 2 * margin) / input.size;
        Pixels view = rectifier.warp(
                image,
                Homography.scaling(scale, scale, -margin, -margin).then(corners.gridToImage()),
                input.size,
                input.size);
        Tensor scores = net.run(List.of(input.tensor(List.of(view)))).get(0);
        int count = classes.count();
        boolean planes = scores.is(count, 8, 8) || scores.is(count, 64);
        if (!planes && !scores.is(8, 8, count) && !scores.is(64, count)) {
            throw net.wrongOutput(Tensor.text(1, count, 8, 8) + " or " + Tensor.text(1, 64, count), scores);
        }
        FloatBuffer chances = FloatBuffer.allocate(64 * Placement.LABELS);
        for (int cell = 0; cell < 64; cell++) {
            chances.put(
                    planes
                            ? classes.chances(scores.values(), cell, 64)
                            : classes.chances(scores.values(), cell * count, 1));
        }
        return BoardEvidence.of(chances.array());
    }
}
