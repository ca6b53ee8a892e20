package io.github.chessvision.lab.train;

import java.nio.file.Path;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that say which net is meant, shared by {@code train} and {@code export}. */
final class TaskOptions {
    @Parameters(index = "0", paramLabel = "NET", description = "One of: ${COMPLETION-CANDIDATES}.")
    Recipe recipe;

    @Option(names = "--data", paramLabel = "FOLDER", defaultValue = "../shared/data", description = "The art and data sets (default: ${DEFAULT-VALUE}).")
    Path data;

    Task task() {
        return new DiagramTask(data);
    }
}
