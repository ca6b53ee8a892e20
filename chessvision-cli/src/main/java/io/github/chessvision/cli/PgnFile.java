package io.github.chessvision.cli;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.rules.Pgn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The file that {@code -o} names. It is replaced in one step, so that whatever stops the program leaves it whole. */
final class PgnFile {
    private final Path file;

    /** Checks the path, so that a slip does not cost a game. The file is not touched until there is a move. */
    PgnFile(Path path, @Nullable Path input) throws IOException {
        boolean exists = Files.exists(path);
        if (exists
                && (!Files.isRegularFile(path)
                        || (input != null && Files.exists(input) && Files.isSameFile(path, input)))) {
            throw new IllegalArgumentException(path + ": -o needs a plain file other than the input");
        }
        file = exists ? path.toRealPath() : path.toAbsolutePath();
        Path folder = file.resolveSibling("");
        if (!Files.isDirectory(folder) || !Files.isWritable(folder) || (exists && !Files.isWritable(file))) {
            throw new IllegalArgumentException(
                    path + (Files.isDirectory(folder) ? ": permission denied" : ": no such folder"));
        }
    }

    void write(List<Game> games) throws IOException {
        Path draft =
                file.resolveSibling(".chessvision-" + ProcessHandle.current().pid() + ".tmp");
        try {
            Files.deleteIfExists(draft);
            if (Files.exists(file)) {
                // The draft takes over the file's permissions.
                Files.copy(file, draft, StandardCopyOption.COPY_ATTRIBUTES);
            }
            Files.writeString(
                    draft,
                    games.stream().map(Pgn::write).collect(Collectors.joining("\n")),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.SYNC);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
