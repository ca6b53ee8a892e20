package io.github.chessvision.bench;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.lab.net.DiagramNet;
import io.github.chessvision.lab.net.Net;
import io.github.chessvision.lab.net.OnnxGraph;
import io.github.chessvision.lab.net.Precision;
import io.github.chessvision.lab.net.Ranges;
import io.github.chessvision.lab.net.Torch;
import io.github.chessvision.lab.net.TorchGraph;
import io.github.chessvision.lab.net.Weights;
import io.github.chessvision.nets.bundle.LoadedNet;
import io.github.chessvision.nets.bundle.ModelBundle;
import io.github.chessvision.nets.bundle.NetInput;
import io.github.chessvision.nets.diagram.DiagramView;
import io.github.chessvision.opencv.OpenCvRectifier;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The diagram net alone, on each engine and precision; the times are for each board. */
public class EngineBenchmark extends Timed {
    private static final int BATCH = 16;

    @Param({"onnx-int8", "onnx-fp32", "pytorch-fp32"})
    public String engine;

    private final Net layers = DiagramNet.SMALL;
    private List<NetInput> boards;
    private Function<List<NetInput>, Object> net;

    @Setup
    public void prepare() throws IOException {
        Pixels pixels = pixels(Picture.DIAGRAM.file());
        BoardCorners corners = vision.locator().locate(pixels).get(0);
        boards = Stream.generate(() -> DiagramView.of(pixels, corners, new OpenCvRectifier()))
                .limit(BATCH)
                .toList();
        net = switch (engine) {
            case "onnx-int8" -> onOnnx(ModelBundle.fromResource("diagram"));
            case "onnx-fp32" -> onOnnx(exported(weights()));
            case "pytorch-fp32" -> onPyTorch(weights());
            default -> throw new IllegalArgumentException("no engine is called " + engine);
        };
    }

    private static Weights weights() throws IOException {
        Torch.useThreads(1);
        try (InputStream file = Net.class.getResourceAsStream("/io/github/chessvision/lab/train/diagram.safetensors")) {
            return Weights.trained(file.readAllBytes());
        }
    }

    private ModelBundle exported(Weights weights) throws IOException {
        Path folder = Files.createDirectories(BenchCommand.scratch().resolve("fp32"));
        Files.write(
                folder.resolve("net.onnx"),
                OnnxGraph.write(layers, weights, Precision.FP32, new Ranges(layers, weights, List.of(boards))));
        Files.writeString(
                folder.resolve(ModelBundle.DESCRIPTOR), "format=1\ntask=diagram\nengine=OnnxRuntime\nweights=net.onnx");
        return ModelBundle.open(folder);
    }

    /** The exported graph takes one board at a time. */
    private static Function<List<NetInput>, Object> onOnnx(ModelBundle bundle) {
        LoadedNet loaded = new LoadedNet(bundle, bundle.task(), 1);
        return batch -> batch.stream().map(loaded::run).toList();
    }

    private Function<List<NetInput>, Object> onPyTorch(Weights weights) {
        return batch -> {
            try (TorchGraph graph = new TorchGraph(weights, batch, layer -> false)) {
                return graph.run(layers);
            }
        };
    }

    @Benchmark
    public Object oneBoard() {
        return net.apply(boards.subList(0, 1));
    }

    @Benchmark
    @OperationsPerInvocation(BATCH)
    public Object batch() {
        return net.apply(boards);
    }
}
