package io.github.chessvision.cli;

import com.google.gson.JsonObject;
import io.github.chessvision.book.PageRange;
import io.github.chessvision.book.StudyEntry;
import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.internal.json.JsonTrees;
import io.github.chessvision.internal.json.StudyJson;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "read", description = "Prints the FEN of every board in images, folders and books.")
final class ReadCommand implements Callable<Integer> {
    @ParentCommand
    ChessVisionCommand session;

    @Mixin
    ReadFlags flags;

    @Parameters(
            paramLabel = "INPUT",
            arity = "1..*",
            description = "An image, a folder, a PDF or EPUB, or - for standard input.")
    List<String> inputs;

    @Option(names = "--json", description = "Prints one JSON object an input.")
    boolean json;

    @Option(names = "--pgn", description = "Prints one PGN entry a board, with a book's moves.")
    boolean pgn;

    @Option(names = "--pages", paramLabel = "RANGE", description = "The pages of a book to read: 7, 10-20 or 1,5,100-.")
    @Nullable
    String pages;

    @Option(
            names = "--studies",
            paramLabel = "FOLDER",
            description = "Writes the PGN there, in files of " + StudyFiles.MOST_CHAPTERS
                    + " entries: one lichess study each.")
    @Nullable
    Path studies;

    @Option(names = "--force", description = "Lets --studies replace files that it did not write.")
    boolean force;

    @Override
    public Integer call() throws IOException {
        if (json && pgn) {
            throw new IllegalArgumentException("choose one of --json and --pgn");
        }
        Batch batch = new Batch(session, flags.options(), pages == null ? PageRange.ALL : PageRange.parse(pages));
        Optional<StudyFiles> files = studies == null ? Optional.empty() : Optional.of(new StudyFiles(studies, force));
        boolean named = inputs.size() > 1 || new File(inputs.get(0)).isDirectory();
        batch.run(
                inputs,
                (input, board) -> {
                    if (!json && !pgn && files.isEmpty()) {
                        session.out.println(named ? input + "\t" + board.fen() : board.fen());
                    }
                },
                outcome -> finish(outcome, files));
        return 0;
    }

    private void finish(Batch.Outcome outcome, Optional<StudyFiles> files) {
        if (json) {
            boolean failed = outcome.error().isPresent() && outcome.boards().isEmpty();
            JsonObject boards =
                    outcome.entries().isEmpty() ? JsonTrees.of(outcome.boards()) : StudyJson.of(outcome.entries());
            session.out.println(JsonTrees.about(
                    outcome.input(),
                    failed ? new JsonObject() : boards,
                    outcome.error().map(JsonTrees::error).orElseGet(JsonObject::new)));
        }
        if (files.isPresent()) {
            try {
                int count = files.get().write(outcome.input(), chapters(outcome).toList());
                session.note(outcome.input() + ": " + count + (count == 1 ? " study" : " studies") + " written in "
                        + studies);
            } catch (IOException e) {
                session.fail(String.valueOf(e.getMessage()));
            }
        } else if (pgn) {
            chapters(outcome).forEach(session.out::println);
        }
        if (!outcome.entries().isEmpty()) {
            session.note(outcome.input() + ": " + summary(outcome.entries()));
        }
    }

    private static Stream<String> chapters(Batch.Outcome outcome) {
        String title = new File(outcome.input()).getName();
        return IntStream.range(0, outcome.boards().size()).mapToObj(index -> {
            Reading board = outcome.boards().get(index);
            Game game = outcome.entries().isEmpty()
                    ? game(board, title, index + 1)
                    : outcome.entries().get(index).game(title);
            return BoardRemarks.pgn(game, board);
        });
    }

    /** Lichess names a chapter, and ChessBase lists an entry, by the players' tags. */
    private static Game game(Reading board, String title, int number) {
        Game game = Game.of(board.position(), List.of()).withTags(Map.of("Event", title, "White", "Diagram " + number));
        return board.position().turnBasis() == Basis.ASSUMED ? game.withTags(Map.of("Turn", "assumed")) : game;
    }

    private static String summary(List<StudyEntry> entries) {
        return entries.size() + (entries.size() == 1 ? " diagram, " : " diagrams, ")
                + count(entries, entry -> BoardRemarks.doubt(entry.board()).isPresent()) + " doubtful, "
                + count(entries, entry -> !entry.board().report().legal()) + " illegal, "
                + count(entries, entry -> entry.board().position().turnBasis() == Basis.ASSUMED) + " turn assumed, "
                + count(entries, entry -> !entry.moves().isEmpty()) + " with moves";
    }

    private static long count(List<StudyEntry> entries, Predicate<StudyEntry> counted) {
        return entries.stream().filter(counted).count();
    }
}
