package io.github.chessvision.lab;

import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.read.ModelException;
import io.github.chessvision.lab.dataset.DatasetCommand;
import io.github.chessvision.lab.eval.EvalCommand;
import io.github.chessvision.lab.eval.RenderCommand;
import io.github.chessvision.lab.games.PriorCommand;
import io.github.chessvision.lab.harvest.HarvestCommand;
import io.github.chessvision.lab.train.ExportCommand;
import io.github.chessvision.lab.train.TrainCommand;
import io.github.chessvision.lab.train.TuneCommand;
import io.github.chessvision.lab.trials.BookTrial;
import io.github.chessvision.lab.trials.MateTrial;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CancellationException;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code chessvision lab} commands. */
@Command(
        name = "chessvision lab",
        description = "Draws data, and trains and measures recognisers.",
        mixinStandardHelpOptions = true,
        subcommands = {
            DatasetCommand.class,
            EvalCommand.class,
            RenderCommand.class,
            TrainCommand.class,
            TuneCommand.class,
            ExportCommand.class,
            HarvestCommand.class,
            PriorCommand.class,
            BookTrial.class,
            MateTrial.class,
        })
public final class LabCommand {
    private LabCommand() {}

    public static void main(String[] arguments) {
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        System.exit(commandLine().execute(arguments));
    }

    /** Returns the commands, set to report bad input in a line and with status 2. */
    public static CommandLine commandLine() {
        return new CommandLine(new LabCommand())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (failure instanceof UnreadableInputException
                            || failure instanceof ModelException
                            || failure instanceof IllegalArgumentException
                            || failure.getClass() == IOException.class
                            || failure instanceof CancellationException) {
                        command.getErr().println(failure.getMessage());
                    } else if (failure instanceof IOException || failure instanceof UncheckedIOException) {
                        command.getErr().println(failure);
                    } else {
                        throw failure;
                    }
                    return CommandLine.ExitCode.USAGE;
                });
    }
}
