package io.github.chessvision.lab.train;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.lab.net.BoxNet;
import io.github.chessvision.lab.net.DiagramNet;
import io.github.chessvision.lab.net.LocatorNet;
import io.github.chessvision.lab.net.OnnxGraph;
import io.github.chessvision.lab.net.PhotoNet;
import io.github.chessvision.lab.net.PieceNet;
import io.github.chessvision.lab.net.Precision;
import io.github.chessvision.lab.net.Ranges;
import io.github.chessvision.lab.net.TorchGraph;
import io.github.chessvision.lab.net.Weights;
import io.github.chessvision.nets.bundle.LoadedNet;
import io.github.chessvision.nets.bundle.ModelBundle;
import io.github.chessvision.nets.bundle.NetInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class OnnxAgreementTest {
    private static final Map<Precision, Double> TOLERANCE =
            Map.of(Precision.FP32, 1e-4, Precision.FP16, 5e-3, Precision.INT8, 0.1, Precision.COARSE, 0.1);

    @TempDir
    Path folder;

    static Stream<Arguments> nets() {
        return Stream.of(
                Arguments.of("locator", new StripeTask(new LocatorNet(), 96)),
                Arguments.of("locator", new StripeTask(new BoxNet(), BoxNet.SIZE)),
                Arguments.of("diagram", new StripeTask(DiagramNet.SMALL, 288)),
                Arguments.of("thumbnail", new StripeTask(DiagramNet.SMALL, 288)),
                Arguments.of("diagram-large", new StripeTask(DiagramNet.LARGE, 288)),
                Arguments.of("photo", new StripeTask(new PhotoNet(), 64)),
                Arguments.of("pieces", new StripeTask(new PieceNet(), 256)));
    }

    @ParameterizedTest
    @MethodSource("nets")
    void onnxGivesWhatPyTorchGivesForTheShippedWeights(String name, Task task) throws IOException {
        NetInput input = task.validation().get(0).input();
        try (Weights weights = Weights.trained(TaskOptions.shippedWeights(name));
                TorchGraph graph = new TorchGraph(weights, List.of(input), layer -> false)) {
            float[] expected = graph.run(task.net());
            Ranges ranges = new Ranges(task.net(), weights, List.of(List.of(input)));
            for (Precision precision : Precision.values()) {
                float[] actual = run(OnnxGraph.write(task.net(), weights, precision, ranges), input);
                assertThat(relativeError(actual, expected)).as(precision.name()).isLessThan(TOLERANCE.get(precision));
            }
        }
    }

    private float[] run(byte[] onnx, NetInput input) throws IOException {
        Files.write(folder.resolve("net.onnx"), onnx);
        Files.writeString(
                folder.resolve(ModelBundle.DESCRIPTOR), "format=1\ntask=test\nengine=OnnxRuntime\nweights=net.onnx");
        try (LoadedNet net = new LoadedNet(ModelBundle.open(folder), "test", 1)) {
            return net.run(input).get(0);
        }
    }

    private static double relativeError(float[] actual, float[] expected) {
        assertThat(actual).hasSameSizeAs(expected);
        double error = 0;
        double size = 0;
        for (int i = 0; i < expected.length; i++) {
            error += Math.abs(actual[i] - expected[i]);
            size += Math.abs(expected[i]);
        }
        return error / size;
    }
}
