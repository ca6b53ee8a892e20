package io.github.chessvision.lab.net;

import io.github.chessvision.nets.photo.PhotoClassifier;
import io.github.chessvision.nets.photo.PhotoView;
import java.util.List;

/**
 * Reads a whole physical board: a backbone, sampled at each square. The further outputs, a late layer and an early one,
 * are each square's embedding.
 */
public final class PhotoNet implements Net {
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

    /** The first three stages of ResNet-18, under timm's names so that its weights load: 256 channels at a stride of 16. */
    private static <T> T backbone(Graph<T> graph, T image) {
        T x = graph.maxPool("pool", graph.conv("conv1", image, Conv.of(64, 7, 2)));
        x = Blocks.residual(graph, "layer1.0", x, 64, 3);
        x = Blocks.residual(graph, "layer1.1", x, 64, 3);
        return stage(graph, "layer3", stage(graph, "layer2", x, 128), 256);
    }

    @Override
    public boolean isBackbone(String layer) {
        return layer.startsWith("conv1") || layer.startsWith("layer");
    }

    /** The first layers find edges and colours, which need no tuning, and cost the most to tune. */
    @Override
    public double tuningPace(String layer) {
        if (layer.startsWith("conv1") || layer.startsWith("layer1")) {
            return 0;
        }
        return isBackbone(layer) ? 0.5 : 1;
    }

    private static <T> T stage(Graph<T> graph, String name, T input, int channels) {
        T inner = graph.conv(name + ".0.conv1", input, Conv.of(channels, 3, 2));
        T first = graph.addRelu(
                name + ".0",
                graph.conv(name + ".0.conv2", inner, Conv.of(channels, 3, 1).linear()),
                graph.conv(
                        name + ".0.downsample", input, Conv.of(channels, 1, 2).linear()));
        return Blocks.residual(graph, name + ".1", first, channels, 3);
    }
}
