package io.github.chessvision.cli;

import com.google.gson.JsonObject;
import io.github.chessvision.book.PageRange;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.internal.json.JsonTrees;
import io.github.chessvision.rules.RulesInterpreter;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The inputs of commands that take positions: FENs, pictures, and {@code -} for one FEN a line. */
final class PositionInputs {
    /** A comment, or a sentence that {@code explain} or {@code analyse} prints below its position. */
    private static final Pattern REMARK = Pattern.compile("\uFEFF?(#| {2}[^/ ]+ )[^/]*");

    private final ChessVisionCommand session;
    private final ReadOptions options;
    private final boolean json;

    /** A position, with its reading if it came from a picture. */
    record Found(String input, Position position, Optional<Reading> reading) {
        /** The line that opens an answer in plain text. */
        String heading() {
            return reading.isEmpty() ? position.fen() : input + "\t" + position.fen();
        }

        /** An answer in JSON, between the input's name and the reading's fields. */
        JsonObject json(JsonObject answer) {
            return JsonTrees.about(input, answer, reading.map(JsonTrees::of).orElseGet(JsonObject::new));
        }
    }

    /** With {@code json}, an input that gives no position still gets its line of output. */
    PositionInputs(ChessVisionCommand session, ReadOptions options, boolean json) {
        this.session = session;
        this.options = options;
        this.json = json;
    }

    void forEach(String input, Consumer<Found> action) {
        if (input.equals("-")) {
            eachLine(action);
        } else if (FenArguments.isFile(input)) {
            new Batch(session, options, PageRange.ALL)
                    .silentOnLegality()
                    .run(
                            List.of(input),
                            (name, board) -> action.accept(new Found(name, board.position(), Optional.of(board))),
                            outcome -> {
                                if (outcome.error().isPresent()
                                        || outcome.boards().isEmpty()) {
                                    printError(outcome.input(), outcome.error().orElse("no board found"));
                                }
                            });
        } else {
            parse(input).ifPresent(action);
        }
    }

    private void eachLine(Consumer<Found> action) {
        Iterator<String> lines = new BufferedReader(new InputStreamReader(session.in, StandardCharsets.UTF_8))
                .lines()
                .filter(line -> !line.isBlank() && !REMARK.matcher(line).matches())
                .iterator();
        if (!lines.hasNext()) {
            refuse("-", "standard input holds no FEN");
        }
        while (lines.hasNext()) {
            String line = lines.next().strip();
            if (line.contains("\0") || line.startsWith("\uFFFD")) {
                refuse("-", "standard input is not UTF-8 text; save FENs as UTF-8, and give a picture by its name");
                return;
            }
            parse(line).ifPresent(action);
        }
    }

    private Optional<Found> parse(String fen) {
        try {
            Position position = new RulesInterpreter().withTurnFromCheck(options.applyTo(Position.parse(fen)));
            return Optional.of(new Found(fen, position, Optional.empty()));
        } catch (IllegalArgumentException e) {
            refuse(fen, "neither a file nor a FEN: " + e.getMessage());
            return Optional.empty();
        }
    }

    private void refuse(String input, String reason) {
        session.fail(input + ": " + reason);
        printError(input, reason);
    }

    private void printError(String input, String reason) {
        if (json) {
            session.out.println(JsonTrees.about(input, JsonTrees.error(reason)));
        }
    }
}
