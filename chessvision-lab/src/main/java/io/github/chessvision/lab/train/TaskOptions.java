package io.github.chessvision.lab.train;

import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.lab.data.DataSet;
import io.github.chessvision.lab.net.Net;
import io.github.chessvision.nets.photo.PhotoView;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that say which net is meant, with which weights and data; shared by train, tune and export. */
final class TaskOptions {
    private static final String SHIPPED = "shipped";

    @Parameters(
            index = "0",
            paramLabel = "NET",
            description =
                    "locator, diagram, thumbnail, diagram-large, photo or pieces; or a baseline: tile-cnn, alexnet, new-head, detector or mate-cnn.")
    private String net = "";

    @Option(names = "--from", paramLabel = "WEIGHTS", description = "'shipped', a run's folder, or a safetensors file.")
    @Nullable
    String from;

    @Option(
            names = "--set",
            paramLabel = "FOLDER",
            description = "Labelled pictures to learn from, in place of the net's own data. Repeatable.")
    private List<Path> sets = new ArrayList<>();

    @Option(
            names = "--data",
            paramLabel = "FOLDER",
            description =
                    "The art and data of the shipped nets (default: ../shared/data). Given with --set, it supplies half the samples.")
    private @Nullable Path data;

    @Option(names = "--no-augment", description = "Show the pictures of --set only as they are.")
    private boolean plain;

    @Option(
            names = "--leave-out",
            split = ",",
            paramLabel = "SET",
            description = "Further photo sets of --data to validate on and never train on.")
    Set<String> leftOut = new TreeSet<>();

    @Option(names = "--view", description = "How the photo net sees a board: rectified (default) or unwarped.")
    PhotoView view = PhotoView.RECTIFIED;

    Recipe recipe() {
        return Recipe.named(net);
    }

    Task task() {
        return recipe().task().apply(this);
    }

    Path data() {
        Path folder = Objects.requireNonNullElse(data, Path.of("../shared/data"));
        if (!Files.isDirectory(folder)) {
            throw new IllegalArgumentException(
                    folder + " is not a folder; give your own pictures with --set, or the project's data with --data");
        }
        return folder;
    }

    /** Returns a shipped net's task: its usual one, the user's sets, or both. */
    Task shipped(Net layers, Lesson lesson, BoardKind kind, Supplier<Task> usual) {
        if (sets.isEmpty()) {
            return usual.get();
        }
        Task own = new SetTask(layers, lesson, opened(sets), kind, !plain);
        return data == null ? own : new MixedTask(own, usual.get());
    }

    /** Returns a baseline's task, on the user's sets or else on these of the data folder. */
    Task baseline(Net layers, Lesson lesson, String... usual) {
        List<Path> folders =
                sets.isEmpty() ? Stream.of(usual).map(data()::resolve).toList() : sets;
        return new SetTask(layers, lesson, opened(folders), BoardKind.PHOTO, !plain);
    }

    private static List<DataSet> opened(List<Path> folders) {
        return folders.stream()
                .flatMap(folder -> DataSet.atOrUnder(folder).stream())
                .toList();
    }

    boolean startsFromShipped() {
        return SHIPPED.equals(from);
    }

    /** Returns the file that {@code --from} names, if it names one. */
    Optional<Path> weightsFile() {
        return Optional.ofNullable(from)
                .filter(name -> !name.equals(SHIPPED))
                .map(Path::of)
                .map(path -> Files.isDirectory(path) ? path.resolve(Trainer.BEST) : path);
    }

    /** Returns the bytes of the weights that {@code --from} names. */
    Optional<byte[]> weights() throws IOException {
        if (from == null) {
            return Optional.empty();
        }
        Optional<Path> file = weightsFile();
        return Optional.of(file.isPresent() ? Files.readAllBytes(file.get()) : shippedWeights(recipe().name()));
    }

    static byte[] shippedWeights(String name) throws IOException {
        try (InputStream stream = TaskOptions.class.getResourceAsStream(name + ".safetensors")) {
            if (stream == null) {
                throw new IllegalArgumentException("no weights are shipped for " + name);
            }
            return stream.readAllBytes();
        }
    }

    /** Returns what sets one run apart from another. */
    Map<String, String> settings() {
        return Map.of(
                "net",
                recipe().name(),
                "from",
                String.valueOf(from),
                "sets",
                sets.toString(),
                "data",
                String.valueOf(data),
                "augment",
                Boolean.toString(!plain),
                "leave-out",
                leftOut.toString(),
                "view",
                view.name());
    }
}
