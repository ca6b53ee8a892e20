package io.github.chessvision.lab.dataset;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.lab.data.DataSet;
import io.github.chessvision.lab.data.HeldBack;
import io.github.chessvision.lab.data.Sample;
import io.github.chessvision.lab.data.Split;
import io.github.chessvision.lab.data.Use;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Describes and splits data sets. */
@Command(name = "dataset", description = "Describes labelled pictures, or splits them.", mixinStandardHelpOptions = true)
public final class DatasetCommand implements Callable<Integer> {
    @Parameters(paramLabel = "SET", arity = "1..*", description = "A labelled folder, a folder of them, or a file with a FEN on each line.")
    private List<Path> inputs = List.of();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Split by game into DIR/train and DIR/test, whose labels point at the pictures where they are.")
    private @Nullable Path output;

    @Option(names = "--hold-out", paramLabel = "NAME", split = ",", description = "Split by physical set: these are the test part.")
    private List<String> heldOut = new ArrayList<>();

    @Option(names = "--complete", description = "In the split, add missing corners with the locator, and FENs from piece boxes.")
    private boolean complete;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        List<DataSet> sets = new ArrayList<>();
        List<Placement> placements = new ArrayList<>();
        for (Path input : inputs) {
            if (Files.isRegularFile(input)) {
                Files.readAllLines(input).stream()
                        .filter(line -> !line.isBlank())
                        .forEach(line -> placements.add(Position.parse(line).placement()));
            } else {
                sets.addAll(DataSet.atOrUnder(input));
            }
        }
        PrintWriter out = spec.commandLine().getOut();
        if (output != null) {
            split(sets, output).forEach(out::println);
            return 0;
        }
        if (complete || !heldOut.isEmpty()) {
            throw new IllegalArgumentException("--complete and --hold-out need --output");
        }
        sets.stream()
                .flatMap(set -> set.samples(Split.ALL).stream())
                .flatMap(sample -> sample.labels().stream())
                .forEach(label -> label.placement().ifPresent(placements::add));
        if (!sets.isEmpty()) {
            out.println(Leaks.among(sets).text());
        }
        if (!placements.isEmpty()) {
            new Census(placements).sheets().forEach(sheet -> out.println(sheet.text()));
        }
        return 0;
    }

    private List<String> split(List<DataSet> sets, Path folder) throws IOException {
        if (sets.isEmpty() || !sets.stream().map(DataSet::name).toList().containsAll(heldOut)) {
            throw new IllegalArgumentException("name folders to split, and among them each set to hold out");
        }
        Path base = folder.toAbsolutePath().normalize().resolve("train");
        List<Sample> pooled = new ArrayList<>();
        List<Sample> test = new ArrayList<>();
        try (ChessVision vision = ChessVision.create()) {
            for (DataSet set : sets) {
                for (Sample sample : set.samples(Split.ALL)) {
                    if (sample.isMosaic()) {
                        throw new IllegalArgumentException(set.name() + " holds single tiles, which have no games to split by");
                    }
                    String path = base.relativize(set.folder().resolve(sample.name())).toString().replace(File.separatorChar, '/');
                    boolean trainable = set.use() == Use.TRAIN && !heldOut.contains(set.name());
                    (trainable ? pooled : test).add((complete ? new Completion(vision).of(sample) : sample).named(path));
                }
            }
        }
        List<Sample> train = pooled;
        if (heldOut.isEmpty()) {
            HeldBack byGame = new HeldBack(pooled);
            train = byGame.part(false);
            test.addAll(byGame.part(true));
        }
        Optional<BoardKind> kind = sets.stream().map(DataSet::kind).distinct().count() == 1 ? sets.get(0).kind() : Optional.empty();
        String origin = "Split from " + sets.stream().map(DataSet::name).collect(Collectors.joining(", ")) + ".";
        DataSet.write(folder.resolve("train"), train, origin, Use.TRAIN, kind);
        DataSet.write(folder.resolve("test"), test, origin, Use.EVALUATE_ONLY, kind);
        return List.of(train.size() + " pictures in " + folder.resolve("train"), test.size() + " pictures in " + folder.resolve("test"));
    }
}
