package io.github.chessvision.lab.net;

import io.github.chessvision.nets.bundle.NetInput;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The values that each operation of a net gives on typical inputs, from which their 8-bit scales follow. */
public final class Ranges {
    /** A value is {@code scale * (level - zero)}. */
    record Levels(float scale, int zero) {}

    private record Range(float least, float most) {}

    private final Map<String, Range> ranges = new HashMap<>();

    /** Measures the mean over batches of each batch's extremes, which rare outliers move little. */
    public Ranges(Net net, Weights weights, List<List<NetInput>> batches) {
        for (List<NetInput> batch : batches) {
            try (TorchGraph graph = new TorchGraph(weights, batch, layer -> false)) {
                graph.observed((name, tensor) -> ranges.merge(
                                name,
                                new Range(
                                        tensor.min().getFloat() / batches.size(),
                                        tensor.max().getFloat() / batches.size()),
                                (a, b) -> new Range(a.least() + b.least(), a.most() + b.most())))
                        .run(net);
            }
        }
    }

    Levels levels(String name) {
        Range range = Objects.requireNonNull(ranges.get(name), name);
        float least = Math.min(0, range.least());
        float scale = Math.max(1e-6f, (Math.max(0, range.most()) - least) / 255);
        return new Levels(scale, Math.round(-least / scale));
    }
}
