package io.github.chessvision.lab.train;

import io.github.chessvision.lab.net.Torch;
import io.github.chessvision.lab.net.Weights;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code lab export}. */
@Command(name = "export", mixinStandardHelpOptions = true, description = "Writes trained weights as an ONNX bundle, and prints its size, speed and accuracy.")
public final class ExportCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private TaskOptions options;

    @Parameters(index = "1", paramLabel = "WEIGHTS", description = "A run's weights.safetensors.")
    private Path from;

    @Option(names = {"-o", "--output"}, required = true, paramLabel = "FOLDER", description = "The bundle to write.")
    private Path output;

    @Option(names = "--fp32", description = "Keep floating point, in place of 8 bits.")
    private boolean floating;

    @Option(names = "--checkpoint", paramLabel = "FILE", description = "Also write the weights in half precision, to train on from.")
    private @Nullable Path checkpoint;

    @Override
    public Integer call() throws IOException {
        Torch.useThreads(1);
        try (Weights weights = Weights.trained(from)) {
            Exporter exporter = new Exporter(options.recipe.toString(), options.task(true), weights);
            spec.commandLine().getOut().println(exporter.write(output, !floating));
            if (checkpoint != null) {
                exporter.writeCheckpoint(checkpoint);
            }
        }
        return 0;
    }
}
