package io.github.chessvision.lab.train;

import ai.djl.ndarray.types.DataType;
import io.github.chessvision.lab.net.Precision;
import io.github.chessvision.lab.net.Torch;
import io.github.chessvision.lab.net.Weights;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code lab export}. */
@Command(
        name = "export",
        mixinStandardHelpOptions = true,
        description = "Writes the weights of --from as ONNX bundles, and prints the size, speed and accuracy of each.")
public final class ExportCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private TaskOptions options;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FOLDER",
            description = "Gets a bundle for each precision, and checkpoint.safetensors to train on from.")
    private Path output;

    @Option(
            names = "--precision",
            split = ",",
            defaultValue = "fp32,fp16,int8",
            description = "Default: ${DEFAULT-VALUE}.")
    private List<Precision> precisions;

    @Option(
            names = "--temperature",
            description = "Divides the logits; by default it is fitted to the validation samples.")
    private @Nullable Double temperature;

    @Option(names = "--force", description = "Lets an output replace any file but an input.")
    private boolean force;

    @Override
    public Integer call() throws IOException {
        byte[] file = options.weights()
                .orElseThrow(() -> new IllegalArgumentException("name the weights to export with --from"));
        try (ExportFolder folder = new ExportFolder(
                        output, precisions, options.weightsFile().stream().toList(), force);
                Weights weights = Weights.trained(file)) {
            Torch.useThreads(1);
            Exporter exporter = new Exporter(options.task(), weights);
            for (Precision precision : precisions) {
                Path draft = folder.draft(precision);
                spec.commandLine()
                        .getOut()
                        .println(output.resolve(precision.toString()) + ": "
                                + exporter.write(draft, precision, temperature));
            }
            weights.save(folder.draftCheckpoint(), DataType.FLOAT16);
            folder.commit();
        }
        return 0;
    }
}
