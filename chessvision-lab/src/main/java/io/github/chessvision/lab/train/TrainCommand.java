package io.github.chessvision.lab.train;

import io.github.chessvision.lab.net.Torch;
import io.github.chessvision.lab.net.Weights;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code lab train}. */
@Command(name = "train", mixinStandardHelpOptions = true, description = "Trains a net. Run it again to resume from the last checkpoint.")
public final class TrainCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private TaskOptions options;

    @Option(names = "--run", paramLabel = "FOLDER", description = "Where checkpoints and the log go (default: runs/NET).")
    private @Nullable Path run;

    @Option(names = "--from", paramLabel = "FILE", description = "Weights to start from, as safetensors.")
    private @Nullable Path from;

    @Option(names = "--steps", description = "The length of the run.")
    private @Nullable Integer steps;

    @Option(names = "--batch", description = "Pictures a step.")
    private @Nullable Integer batch;

    @Option(names = "--rate", description = "The share by which a step changes a layer, at the peak.")
    private @Nullable Double rate;

    @Option(names = "--every", defaultValue = "500", description = "Steps between checkpoints (default: ${DEFAULT-VALUE}).")
    private int every;

    @Option(names = "--seed", defaultValue = "1", description = "Seeds the weights and the examples.")
    private long seed;

    @Option(names = "--threads", defaultValue = "1", description = "Cores to use (default: ${DEFAULT-VALUE}).")
    private int threads;

    @Option(names = "--bf16", description = "Train in bfloat16: twice as fast on Linux with AVX-512 BF16.")
    private boolean bfloat16;

    @Override
    public Integer call() throws IOException {
        Recipe recipe = options.recipe;
        Trainer.Plan plan = new Trainer.Plan(
                Objects.requireNonNullElse(steps, recipe.steps),
                Objects.requireNonNullElse(batch, recipe.batch),
                Objects.requireNonNullElse(rate, recipe.rate),
                every,
                seed);
        Task task = options.task(from != null);
        Torch.useThreads(threads);
        if (bfloat16) {
            Torch.useBfloat16();
        }
        try (Weights weights = new Weights(seed);
                ProgressBar bar = new ProgressBar(recipe.toString(), plan.steps())) {
            if (from != null) {
                weights.load(from);
            }
            new Trainer(task, weights, plan, Objects.requireNonNullElse(run, Path.of("runs", recipe.toString())))
                    .run(bar::stepTo, spec.commandLine().getOut()::println);
        }
        return 0;
    }
}
