package io.github.chessvision.lab.net;

/** A net that starts with the first three stages of ResNet-18, under timm's names so that its weights load. */
abstract class ResNetBased implements Net {
    /** Returns 256 channels at a stride of 16. */
    static <T> T backbone(Graph<T> graph, T image) {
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
