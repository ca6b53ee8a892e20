package io.github.chessvision.cli;

import com.google.gson.JsonObject;
import io.github.chessvision.book.PageRange;
import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.internal.json.JsonTrees;
import io.github.chessvision.rules.Pgn;
import java.io.File;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "read", description = "Prints the FEN of every board in images, folders and PDFs.")
final class ReadCommand implements Runnable {
    @ParentCommand
    ChessVisionCommand session;

    @Mixin
    ReadFlags flags;

    @Parameters(
            paramLabel = "INPUT",
            arity = "1..*",
            description = "An image, a folder, a PDF, or - for standard input.")
    List<String> inputs;

    @Option(names = "--json", description = "Prints one JSON object an input.")
    boolean json;

    @Option(names = "--pgn", description = "Prints one PGN entry a board.")
    boolean pgn;

    @Option(names = "--pages", paramLabel = "RANGE", description = "The pages of a PDF to read: 7, 10-20 or 1,5,100-.")
    @Nullable
    String pages;

    private boolean named;
    private int diagram;

    @Override
    public void run() {
        if (json && pgn) {
            throw new IllegalArgumentException("choose one of --json and --pgn");
        }
        named = inputs.size() > 1 || new File(inputs.get(0)).isDirectory();
        new Batch(session, flags.options(), pages == null ? PageRange.ALL : PageRange.parse(pages))
                .run(inputs, this::print, this::finish);
    }

    private void print(String input, Reading board) {
        diagram++;
        if (pgn) {
            session.out.println(Pgn.write(Game.of(board.position(), List.of()).withTags(tags(input, board))));
        } else if (!json) {
            session.out.println(named ? input + "\t" + board.fen() : board.fen());
        }
    }

    /** Lichess names a chapter, and ChessBase lists an entry, by the two players' tags. */
    private Map<String, String> tags(String input, Reading board) {
        Map<String, String> tags = new LinkedHashMap<>();
        tags.put("Event", new File(input).getName());
        tags.put("White", "Diagram " + diagram);
        board.page().ifPresent(page -> {
            tags.put("Black", "Page " + page);
            tags.put("Page", Integer.toString(page));
        });
        if (board.position().turnBasis() == Basis.ASSUMED) {
            tags.put("Turn", "assumed");
        }
        Batch.doubt(board).ifPresent(words -> tags.put("Reading", words));
        Batch.illegality(board).ifPresent(words -> tags.merge("Reading", words, (doubt, more) -> doubt + "; " + more));
        return tags;
    }

    private void finish(Batch.Outcome outcome) {
        diagram = 0;
        if (json) {
            boolean failed = outcome.error().isPresent() && outcome.boards().isEmpty();
            session.out.println(JsonTrees.about(
                    outcome.input(),
                    failed ? new JsonObject() : JsonTrees.of(outcome.boards()),
                    outcome.error().map(JsonTrees::error).orElseGet(JsonObject::new)));
        }
    }
}
