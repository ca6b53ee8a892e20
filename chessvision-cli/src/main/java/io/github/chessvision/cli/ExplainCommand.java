package io.github.chessvision.cli;

import com.google.gson.JsonObject;
import io.github.chessvision.book.PageRange;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.PositionInterpreter;
import io.github.chessvision.core.chess.Report;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.rules.RulesInterpreter;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "explain", description = "Says whether positions are legal or why not, and who is in check or mated.")
final class ExplainCommand implements Runnable {
    @ParentCommand
    ChessVisionCommand session;

    @Mixin
    ReadFlags flags;

    @Parameters(paramLabel = "FEN|IMAGE", arity = "1..*", description = "A FEN, an image, or - for one FEN a line.")
    List<String> inputs;

    @Option(names = "--json", description = "Prints one JSON object a position.")
    boolean json;

    private final PositionInterpreter rules = new RulesInterpreter();

    @Override
    public void run() {
        ReadOptions options = flags.options();
        for (String input : FenArguments.rejoined(inputs)) {
            if (input.equals("-")) {
                new BufferedReader(new InputStreamReader(session.in, StandardCharsets.UTF_8))
                        .lines()
                        .filter(line -> !line.isBlank())
                        .forEach(line -> explainFen(line.strip(), options));
            } else if (FenArguments.isFile(input)) {
                explainPicture(input, options);
            } else {
                explainFen(input, options);
            }
        }
    }

    private void explainFen(String fen, ReadOptions options) {
        try {
            print(fen, rules.withTurnFromCheck(options.applyTo(Position.parse(fen))), new JsonObject());
        } catch (IllegalArgumentException e) {
            String reason = "not a FEN: " + e.getMessage();
            session.fail(fen + ": " + reason);
            printError(fen, reason);
        }
    }

    private void explainPicture(String file, ReadOptions options) {
        new Batch(session, options, PageRange.ALL)
                .run(List.of(file), (input, board) -> print(input, board.position(), Json.of(board)), outcome -> {
                    if (outcome.error().isPresent() || outcome.boards().isEmpty()) {
                        printError(outcome.input(), outcome.error().orElse("no board found"));
                    }
                });
    }

    private void print(String input, Position position, JsonObject reading) {
        Report report = rules.interpret(position);
        if (json) {
            session.out.println(Json.about(input, Json.of(position, report), reading));
        } else {
            session.out.println(reading.isEmpty() ? position.fen() : input + "\t" + position.fen());
            Explanation.sentences(position, report).forEach(sentence -> session.out.println("  " + sentence));
        }
    }

    private void printError(String input, String reason) {
        if (json) {
            session.out.println(Json.about(input, Json.error(reason)));
        }
    }
}
