package io.github.chessvision.cli;

import io.github.chessvision.analysis.Search;
import io.github.chessvision.analysis.UciEngine;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that runs an engine. */
final class EngineFlags {
    @Option(names = "--engine", paramLabel = "PATH", description = "A UCI engine. Default: stockfish on the PATH.")
    @Nullable
    Path program;

    @Option(
            names = "--time",
            paramLabel = "MS",
            description = "Milliseconds a position. Default: 500, without --depth.")
    @Nullable
    Integer millis;

    @Option(names = "--depth", paramLabel = "PLIES", description = "How deep to search.")
    @Nullable
    Integer depth;

    @Option(names = "--lines", paramLabel = "N", description = "How many variations to give. Default: 1.")
    int lines = 1;

    EngineSeat seat() {
        return new EngineSeat(() -> program == null ? UciEngine.start() : UciEngine.start(program), search());
    }

    private Search search() {
        Optional<Duration> time = Optional.ofNullable(millis).map(Duration::ofMillis);
        return depth == null
                ? Search.forTime(time.orElse(Duration.ofMillis(500))).withLines(lines)
                : new Search(time, OptionalInt.of(depth), lines);
    }
}
