package io.github.chessvision.lab.train;

import io.github.chessvision.lab.net.Torch;
import io.github.chessvision.lab.net.Weights;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how to train and where to log; shared by train and tune. */
final class RunOptions {
    /** A run that starts from the shipped weights is short and gentle, unless it is told otherwise. */
    private static final int TUNING_STEPS = 200;

    private static final double TUNING_RATE = 0.003;

    @Option(names = "--run", paramLabel = "FOLDER", description = "Where checkpoints and logs go (default: runs/NET).")
    private @Nullable Path run;

    @Option(names = "--freeze", description = "Keep the backbone of --from fixed, and train the head alone.")
    private boolean frozen;

    @Option(names = "--steps", description = "The length of the run.")
    private @Nullable Integer steps;

    @Option(names = "--batch", description = "Examples a step.")
    private @Nullable Integer batch;

    @Option(names = "--rate", description = "The share by which a step changes a layer, at the peak.")
    private @Nullable Double rate;

    @Option(names = "--every", description = "Steps between checkpoints (default: a tenth of the run, at most 500).")
    private @Nullable Integer every;

    @Option(names = "--patience", description = "Stop after so many checkpoints without a lower validation loss.")
    private int patience;

    @Option(names = "--seed", description = "Seeds the weights and the samples (default: ${DEFAULT-VALUE}).")
    private long seed = 1;

    @Option(names = "--threads", description = "Cores to use (default: all).")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--bf16", description = "Train in bfloat16: twice as fast on Linux with AVX-512 BF16.")
    private boolean bfloat16;

    @Option(names = "--mlflow", paramLabel = "URL", description = "Also log to this MLflow server.")
    private @Nullable URI mlflow;

    Path folder(TaskOptions task) {
        return Objects.requireNonNullElse(run, Path.of("runs", task.recipe().name()));
    }

    Plan plan(TaskOptions task) {
        if (frozen && task.from == null) {
            throw new IllegalArgumentException("--freeze needs weights to freeze: give --from");
        }
        Recipe recipe = task.recipe();
        boolean tuning = task.startsFromShipped();
        int length = Objects.requireNonNullElse(steps, tuning ? TUNING_STEPS : recipe.steps());
        return new Plan(
                length,
                Objects.requireNonNullElse(batch, recipe.batch()),
                Objects.requireNonNullElse(rate, tuning ? TUNING_RATE : recipe.rate()),
                frozen ? Plan.Start.FROZEN : task.from == null ? Plan.Start.SCRATCH : Plan.Start.TUNED,
                Objects.requireNonNullElse(every, Math.max(1, Math.min(500, length / 10))),
                patience,
                seed);
    }

    /** Trains in a folder, or goes on with the run that is there, and returns its lowest validation loss. */
    double train(TaskOptions options, Plan plan, Path folder, PrintWriter out) throws IOException {
        Map<String, String> settings = new TreeMap<>(options.settings());
        settings.putAll(plan.settings());
        Optional<byte[]> start = options.weights();
        Task task = options.task();
        Torch.useThreads(threads);
        if (bfloat16) {
            Torch.useBfloat16();
        }
        try (StopSignal stop = new StopSignal();
                MlflowLog server = mlflow == null ? null : new MlflowLog(mlflow, folder, settings);
                Weights weights = new Weights(plan.seed())) {
            start.ifPresent(weights::load);
            FolderLog log = new FolderLog(folder, settings);
            try (ProgressBar bar = progressBar(options.recipe().name(), plan.steps())) {
                IntConsumer progress = step -> {
                    weights.checkTaken();
                    bar.stepTo(step);
                };
                double loss = new Trainer(task, weights, plan, folder).run(stop, progress, checkpoint -> {
                    out.println(checkpoint);
                    log.add(checkpoint);
                    if (server != null) {
                        server.add(checkpoint);
                    }
                });
                if (server != null) {
                    server.finish();
                }
                return loss;
            }
        }
    }

    /** The launcher sets the property, since Java 17 cannot tell whether standard error alone is a terminal. */
    private static ProgressBar progressBar(String name, int steps) {
        ProgressBarBuilder bar = new ProgressBarBuilder().setTaskName(name).setInitialMax(steps);
        return (Boolean.getBoolean("chessvision.terminal")
                        ? bar
                        : bar.setConsumer(new DelegatingProgressBarConsumer(line -> {}, 0)))
                .build();
    }
}
