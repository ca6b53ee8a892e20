package io.github.chessvision.lab.train;

import io.github.chessvision.core.internal.files.OutputFile;
import io.github.chessvision.core.internal.files.Signature;
import io.github.chessvision.synth.faults.Chance;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code lab tune}. */
@Command(
        name = "tune",
        mixinStandardHelpOptions = true,
        description =
                "Searches the rate, the batch size and whether to freeze, at random around the given settings. Each trial sees as many samples.")
public final class TuneCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private TaskOptions task;

    @Mixin
    private RunOptions run;

    @Option(
            names = "--trials",
            description = "How many settings to try; the first are the given ones (default: ${DEFAULT-VALUE}).")
    private int trials = 6;

    private record Trial(Path folder, Plan plan, double loss) {
        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT,
                    "loss %.4f  %s  --steps %d --batch %d --rate %s%s",
                    loss,
                    folder,
                    plan.steps(),
                    plan.batch(),
                    plan.rate(),
                    plan.start() == Plan.Start.FROZEN ? " --freeze" : "");
        }
    }

    @Override
    public Integer call() throws IOException {
        if (trials < 1) {
            throw new IllegalArgumentException("--trials must be at least 1");
        }
        Plan given = run.plan(task);
        Path best = run.folder(task).resolve(Trainer.BEST);
        if (Files.exists(best.resolveSibling(Trainer.WEIGHTS))) {
            throw new IllegalArgumentException(
                    run.folder(task) + " holds a training run; name another folder with --run");
        }
        if (Files.exists(best) && !Files.isDirectory(best.resolveSibling("trial-1"))) {
            throw new IllegalArgumentException(best + " exists and is not a search's; name another folder with --run");
        }
        Files.createDirectories(run.folder(task));
        OutputFile kept = OutputFile.at(
                best, new Signature("lab tune"), task.weightsFile().stream().toList(), true);
        Chance chance = new Chance(new SplittableRandom(given.seed()));
        List<Trial> done = new ArrayList<>();
        for (int i = 1; i <= trials; i++) {
            Plan plan = i == 1 ? given : varied(given, chance);
            Path folder = run.folder(task).resolve("trial-" + i);
            done.add(new Trial(
                    folder,
                    plan,
                    run.train(task, plan, folder, spec.commandLine().getErr())));
        }
        done.sort(Comparator.comparingDouble(Trial::loss));
        done.forEach(spec.commandLine().getOut()::println);
        kept.write(Files.readAllBytes(done.get(0).folder().resolve(Trainer.BEST)));
        spec.commandLine().getOut().println("best weights: " + best);
        return 0;
    }

    private static Plan varied(Plan given, Chance chance) {
        int batch = Math.max(2, (int) Math.round(given.batch() * chance.scale(0.5, 2)));
        double rate = new BigDecimal(Math.min(0.5, given.rate() * chance.scale(0.2, 5)))
                .round(new MathContext(2))
                .doubleValue();
        return new Plan(
                Math.max(1, given.steps() * given.batch() / batch),
                batch,
                rate,
                given.start() == Plan.Start.TUNED && chance.of(0.5) ? Plan.Start.FROZEN : given.start(),
                Math.max(1, given.every() * given.batch() / batch),
                given.patience(),
                given.seed());
    }
}
