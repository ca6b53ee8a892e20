package io.github.chessvision.lab.dataset;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.lab.data.DataSet;
import io.github.chessvision.lab.data.Split;
import io.github.chessvision.synth.Table;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Describes and splits data sets. */
@Command(
        name = "dataset",
        description = "Describes labelled pictures, or splits them.",
        mixinStandardHelpOptions = true)
public final class DatasetCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "SET",
            arity = "1..*",
            description = "A labelled folder, a folder of them, or a file with a FEN on each line.")
    private List<Path> inputs = List.of();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description =
                    "Split by game into DIR/train and DIR/test, whose labels point at the pictures where they are.")
    private @Nullable Path output;

    @Option(
            names = "--hold-out",
            paramLabel = "NAME",
            split = ",",
            description = "Split by physical set: these are the test part.")
    private List<String> heldOut = new ArrayList<>();

    @Option(
            names = "--by-folder",
            description = "Take each folder of pictures as a game. Without it, games are told by their positions.")
    private boolean byFolder;

    @Option(
            names = "--complete",
            description = "In the split, add missing corners with the locator, and FENs from piece boxes.")
    private boolean complete;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        List<DataSet> sets = new ArrayList<>();
        List<Placement> placements = new ArrayList<>();
        for (Path input : inputs) {
            if (Files.isRegularFile(input)) {
                placements.addAll(placements(input));
            } else {
                sets.addAll(DataSet.atOrUnder(input));
            }
        }
        PrintWriter out = spec.commandLine().getOut();
        if (output != null) {
            try (ChessVision vision = ChessVision.create()) {
                new Splitter(heldOut, byFolder, complete ? new Completion(vision)::of : UnaryOperator.identity())
                        .write(sets, output)
                        .forEach(out::println);
            }
            return 0;
        }
        if (complete || byFolder || !heldOut.isEmpty()) {
            throw new IllegalArgumentException("--complete, --by-folder and --hold-out need --output");
        }
        sets.stream()
                .flatMap(set -> set.samples(Split.ALL).stream())
                .flatMap(sample -> sample.labels().stream())
                .forEach(label -> label.placement().ifPresent(placements::add));
        if (!sets.isEmpty()) {
            Leaks.among(sets).forEach(sheet -> out.println(sheet.text()));
        }
        if (!placements.isEmpty()) {
            new Census(placements).sheets().forEach(sheet -> out.println(sheet.text()));
        }
        return 0;
    }

    private static List<Placement> placements(Path file) {
        List<String> lines = Table.text(file).lines().toList();
        List<Placement> placements = new ArrayList<>();
        for (int line = 0; line < lines.size(); line++) {
            try {
                if (!lines.get(line).isBlank()) {
                    placements.add(Position.parse(lines.get(line)).placement());
                }
            } catch (IllegalArgumentException e) {
                throw new UnreadableInputException("line " + (line + 1) + " is not a FEN: " + e.getMessage(), e)
                        .in(file.toString());
            }
        }
        return placements;
    }
}
