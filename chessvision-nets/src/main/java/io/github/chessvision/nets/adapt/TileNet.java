package io.github.chessvision.nets.adapt;

import io.github.chessvision.core.detect.TileClassifier;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.nets.Tensor;
import io.github.chessvision.nets.bundle.LoadedNet;
import java.util.List;

/** A net that names what is on one square at a time. */
final class TileNet implements TileClassifier {
    private final LoadedNet net;
    private final InputFormat input;
    private final ClassOrder classes;
    private final int batch;

    TileNet(LoadedNet net, InputFormat input, ClassOrder classes, int batch) {
        this.net = net;
        this.input = input;
        this.classes = classes;
        this.batch = batch;
    }

    @Override
    public float[][] classify(List<Pixels> tiles) {
        float[][] chances = new float[tiles.size()][];
        for (int first = 0; first < tiles.size(); first += batch) {
            List<Pixels> part = tiles.subList(first, Math.min(tiles.size(), first + batch));
            Tensor scores = net.run(List.of(input.tensor(part))).get(0);
            if (!scores.is(part.size(), classes.count())) {
                throw net.wrongOutput(Tensor.text(part.size(), classes.count()), scores);
            }
            for (int i = 0; i < part.size(); i++) {
                chances[first + i] = classes.chances(scores.values(), i * classes.count(), 1);
            }
        }
        return chances;
    }
}
