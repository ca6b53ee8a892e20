package io.github.chessvision.bench;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.read.Reading;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.Main;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The entry point of {@code ./chessvision bench}. */
@Command(
        name = "chessvision bench",
        description = "Measures speed.",
        mixinStandardHelpOptions = true,
        subcommands = InterfacesCommand.class)
public final class BenchCommand {
    private static final int WARMING_READS = 400;

    private BenchCommand() {}

    /** Runs a command and exits with its status. */
    public static void main(String[] args) {
        CommandLine jmh = new CommandLine(new Jmh()).setUnmatchedOptionsArePositionalParams(true);
        System.exit(new CommandLine(new BenchCommand()).addSubcommand(jmh).execute(args));
    }

    static Path launcher() {
        return Path.of(Objects.requireNonNull(System.getenv("CHESSVISION_LAUNCHER"), "run this through ./chessvision"));
    }

    /** Returns the folder for generated inputs. */
    static Path scratch() {
        return launcher().resolveSibling("target").resolve("bench");
    }

    @Command(
            name = "files",
            description = "Prints each file's warm time in milliseconds, and its placements. For peers.py.")
    void files(@Parameters(paramLabel = "FILE", arity = "1..*") List<Path> files) {
        try (ChessVision vision = ChessVision.create()) {
            for (int i = 0; i < WARMING_READS; i++) {
                vision.read(files.get(i % files.size()));
            }
            for (Path file : files) {
                long start = System.nanoTime();
                List<Reading> boards = vision.read(file);
                System.out.println((System.nanoTime() - start) / 1e6
                        + boards.stream().map(board -> " " + board.placement()).collect(Collectors.joining()));
            }
        }
    }

    @Command(name = "jmh", description = "Runs the JMH benchmarks, with allocation figures. Takes JMH's own arguments.")
    static final class Jmh implements Callable<Integer> {
        @Parameters
        List<String> arguments = new ArrayList<>();

        @Override
        public Integer call() throws IOException {
            Main.main(Stream.concat(arguments.stream(), Stream.of("-prof", "gc", "-foe", "true"))
                    .toArray(String[]::new));
            return 0;
        }
    }
}
