package io.github.chessvision.lab.train;

import java.util.Set;
import java.util.HashSet;
import io.github.chessvision.djl.PhotoView;
import java.nio.file.Path;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that say which net is meant, shared by {@code train} and {@code export}. */
final class TaskOptions {
    @Parameters(index = "0", paramLabel = "NET", description = "One of: ${COMPLETION-CANDIDATES}.")
    Recipe recipe;

    @Option(names = "--data", paramLabel = "FOLDER", defaultValue = "../shared/data", description = "The art and data sets (default: ${DEFAULT-VALUE}).")
    Path data;

    @Option(names = "--leave-out", split = ",", paramLabel = "SET", description = "Photo sets to validate on and never train on.")
    Set<String> leftOut = new HashSet<>();

    @Option(names = "--view", defaultValue = "RECTIFIED", description = "How the photo net sees a board: rectified (default) or unwarped.")
    PhotoView view;

    /** @param pretrained whether training starts from weights that already see, whose first layers can stay fixed */
    Task task(boolean pretrained) {
        return switch (recipe) {
            case LOCATOR -> new LocatorTask(data);
            case DIAGRAM -> new DiagramTask(data);
            case PHOTO -> new PhotoTask(data, leftOut, view, pretrained);
        };
    }
}
