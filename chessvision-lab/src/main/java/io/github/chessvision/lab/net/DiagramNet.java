package io.github.chessvision.lab.net;

import io.github.chessvision.nets.diagram.DiagramOutput;
import java.util.List;

/** Reads all 64 squares of a rectified diagram in one pass. */
public enum DiagramNet implements Net {
    SMALL,
    /** Twice as wide and twice as deep, for the diagrams that the small net doubts. */
    LARGE;

    @Override
    public <T> List<T> describe(Graph<T> graph) {
        boolean large = this == LARGE;
        int unit = large ? 32 : 16;
        T x = graph.conv("stem", graph.image(), Conv.of(2 * unit, 6, 4).padded(1));
        x = stage(graph, 8, x, 3 * unit);
        x = stage(graph, 16, x, 6 * unit);
        // Unpadded, so that the view's margin of half a square drops out and each output sits on a square.
        x = graph.conv("squares", x, Conv.of(10 * unit, 4, 2).padded(0));
        x = Blocks.comparison(graph, "compare", x, 10 * unit);
        x = large ? Blocks.comparison(graph, "compare2", x, 10 * unit) : x;
        return List.of(graph.conv("head", x, Conv.head(DiagramOutput.CHANNELS)));
    }

    private <T> T stage(Graph<T> graph, int stride, T input, int channels) {
        T x = graph.conv("down" + stride, input, Conv.of(channels, 3, 2));
        x = Blocks.residual(graph, "block" + stride, x, channels, 3);
        return this == LARGE ? Blocks.residual(graph, "block" + stride + "b", x, channels, 3) : x;
    }

    @Override
    public boolean isBackbone(String layer) {
        return !layer.startsWith("compare") && !layer.startsWith("head");
    }
}
