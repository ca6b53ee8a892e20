package io.github.chessvision.cli;

import io.github.chessvision.core.chess.Report;
import io.github.chessvision.internal.json.Explanation;
import io.github.chessvision.internal.json.JsonTrees;
import io.github.chessvision.rules.RulesInterpreter;
import java.util.List;
import java.util.StringJoiner;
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

    @Override
    public void run() {
        PositionInputs positions = new PositionInputs(session, flags.options(), json);
        FenArguments.rejoined(inputs).forEach(input -> positions.forEach(input, this::print));
    }

    private void print(PositionInputs.Found found) {
        Report report = new RulesInterpreter().interpret(found.position());
        if (json) {
            session.out.println(found.json(JsonTrees.of(found.position(), report)));
        } else {
            // Each line that is printed is flushed, so a position's lines go as one.
            StringJoiner lines = new StringJoiner(System.lineSeparator() + "  ").add(found.heading());
            Explanation.sentences(found.position(), report).forEach(lines::add);
            session.out.println(lines);
        }
    }
}
