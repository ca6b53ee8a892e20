package io.github.chessvision.bench;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.read.Reading;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The entry point of {@code ./chessvision bench}. */
@Command(
        name = "chessvision bench",
        description = "Measures speed.",
        mixinStandardHelpOptions = true,
        subcommands = {InterfacesCommand.class, AgainstCommand.class})
public final class BenchCommand {
    /** The JIT compiler needs some 1,500 reads of a diagram. */
    private static final Duration WARMING = Duration.ofSeconds(12);

    private BenchCommand() {}

    /** Runs a command and exits with its status. */
    public static void main(String[] args) {
        CommandLine jmh = new CommandLine(new JmhCommand()).setUnmatchedOptionsArePositionalParams(true);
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
            long warm = System.nanoTime() + WARMING.toNanos();
            for (int i = 0; System.nanoTime() < warm; i++) {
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
}
