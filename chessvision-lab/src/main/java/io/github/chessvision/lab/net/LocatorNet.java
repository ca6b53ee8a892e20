package io.github.chessvision.lab.net;

import io.github.chessvision.nets.locate.LocatorOutput;
import java.util.List;

/** Marks boards and their lattice points in a picture of any size that is a multiple of 32. */
public final class LocatorNet implements Net {
    @Override
    public <T> List<T> describe(Graph<T> graph) {
        T fine = graph.conv("stem", graph.image(), Conv.of(32, 6, 4).padded(1));
        fine = graph.conv("down8", fine, Conv.of(48, 4, 2));
        fine = graph.conv("conv8", fine, Conv.of(48, 3, 1));
        T middle = Blocks.residual(graph, "block16", graph.conv("down16", fine, Conv.of(64, 3, 2)), 64, 3);
        T coarse = Blocks.residual(graph, "block32", graph.conv("down32", middle, Conv.of(96, 3, 2)), 96, 3);
        T x = merge(graph, "up16", coarse, middle, 64);
        x = merge(graph, "up8", x, fine, 48);
        x = graph.conv("mix", x, Conv.of(64, 1, 1));
        return List.of(graph.conv("head", x, Conv.head(LocatorOutput.CHANNELS)));
    }

    private static <T> T merge(Graph<T> graph, String name, T coarse, T fine, int channels) {
        T narrowed =
                graph.conv(name + ".narrow", coarse, Conv.of(channels, 1, 1).linear());
        T sum = graph.addRelu(name + ".sum", graph.upsample(name + ".grow", narrowed), fine);
        return graph.conv(name, sum, Conv.of(channels, 3, 1));
    }
}
