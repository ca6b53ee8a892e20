package io.github.chessvision.lab.train;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.djl.LoadedNet;
import io.github.chessvision.djl.ModelBundle;
import io.github.chessvision.djl.NetInput;
import io.github.chessvision.lab.net.DiagramNet;
import io.github.chessvision.lab.net.LocatorNet;
import io.github.chessvision.lab.net.OnnxGraph;
import io.github.chessvision.lab.net.PhotoNet;
import io.github.chessvision.lab.net.Ranges;
import io.github.chessvision.lab.net.TorchGraph;
import io.github.chessvision.lab.net.Weights;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OnnxAgreementTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(Recipe.class)
    void onnxGivesWhatPyTorchGivesForTheShippedWeights(Recipe recipe) throws IOException {
        Task task =
                switch (recipe) {
                    case LOCATOR -> new StripeTask(new LocatorNet(), 96);
                    case DIAGRAM -> new StripeTask(new DiagramNet(), 288);
                    case PHOTO -> new StripeTask(new PhotoNet(), 64);
                };
        NetInput input = task.validation().get(0).input();
        Path checkpoint = Path.of(System.getProperty("chessvision.root"), "chessvision-models/checkpoints", recipe + ".safetensors");
        try (Weights weights = Weights.trained(checkpoint);
                TorchGraph graph = new TorchGraph(weights, List.of(input), layer -> false)) {
            float[] expected = graph.run(task.net());
            Ranges ranges = new Ranges(task.net(), weights, List.of(List.of(input)));
            assertThat(relativeError(run(OnnxGraph.write(task.net(), weights, null), input), expected)).isLessThan(1e-4);
            assertThat(relativeError(run(OnnxGraph.write(task.net(), weights, ranges), input), expected)).isLessThan(0.1);
        }
    }

    private float[] run(byte[] onnx, NetInput input) throws IOException {
        Files.write(folder.resolve("net.onnx"), onnx);
        Files.writeString(folder.resolve(ModelBundle.DESCRIPTOR), "format=1\ntask=test\nengine=OnnxRuntime\nweights=net.onnx");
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
