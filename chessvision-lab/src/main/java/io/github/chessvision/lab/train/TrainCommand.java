package io.github.chessvision.lab.train;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code lab train}. */
@Command(
        name = "train",
        mixinStandardHelpOptions = true,
        description = "Trains a net. Run it again to resume from the last checkpoint.")
public final class TrainCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private TaskOptions task;

    @Mixin
    private RunOptions run;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        double loss = run.train(task, run.plan(task), run.folder(task), out);
        out.println(String.format(
                Locale.ROOT,
                "lowest validation loss %.4f: %s",
                loss,
                run.folder(task).resolve(Trainer.BEST)));
        return 0;
    }
}
