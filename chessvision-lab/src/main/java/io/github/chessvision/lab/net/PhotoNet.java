package io.github.chessvision.lab.net;

import io.github.chessvision.nets.photo.PhotoClassifier;
import io.github.chessvision.nets.photo.PhotoView;
import java.util.List;

/**
 * Reads a whole physical board: a backbone, sampled at each square. The further outputs, a late layer and an early one,
 * are each square's embedding.
 */
public final class PhotoNet extends ResNetBased {
    @Override
    public <T> List<T> describe(Graph<T> graph) {
        T x = backbone(graph, graph.image());
        x = graph.sample("sample", graph.conv("narrow", x, Conv.of(160, 1, 1)), PhotoView.TAPS);
        T squares = graph.conv("squares", x, Conv.of(192, 1, 1));
        x = graph.addRelu(
                "neighbours.sum",
                squares,
                graph.conv("neighbours", squares, Conv.of(192, 3, 1).linear()));
        x = Blocks.comparison(graph, "compare", x, 192);
        T embedding = graph.conv("embedding", x, Conv.of(128, 1, 1));
        return List.of(graph.conv("head", embedding, Conv.head(PhotoClassifier.HIDDEN + 1)), embedding, squares);
    }
}
