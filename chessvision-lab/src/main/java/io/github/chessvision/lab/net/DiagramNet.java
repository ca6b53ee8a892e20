package io.github.chessvision.lab.net;

import io.github.chessvision.nets.diagram.DiagramOutput;
import java.util.List;

/** Reads all 64 squares of a rectified diagram in one pass. */
public final class DiagramNet implements Net {
    @Override
    public <T> List<T> describe(Graph<T> graph) {
        T x = graph.conv("stem", graph.image(), Conv.of(32, 6, 4).padded(1));
        x = graph.conv("down8", x, Conv.of(48, 3, 2));
        x = Blocks.residual(graph, "block8", x, 48, 3);
        x = graph.conv("down16", x, Conv.of(96, 3, 2));
        x = Blocks.residual(graph, "block16", x, 96, 3);
        // Unpadded, so that the view's margin of half a square drops out and each output sits on a square.
        x = graph.conv("squares", x, Conv.of(160, 4, 2).padded(0));
        x = Blocks.comparison(graph, "compare", x, 160);
        return List.of(graph.conv("head", x, Conv.head(DiagramOutput.CHANNELS)));
    }

    @Override
    public boolean isBackbone(String layer) {
        return !layer.startsWith("compare") && !layer.startsWith("head");
    }
}
