package io.github.chessvision.cli;

import com.google.gson.JsonObject;
import io.github.chessvision.analysis.Analysis;
import io.github.chessvision.analysis.AnalysisLinks;
import io.github.chessvision.analysis.EngineException;
import io.github.chessvision.analysis.Line;
import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Report;
import io.github.chessvision.draw.Diagram;
import io.github.chessvision.internal.json.Explanation;
import io.github.chessvision.internal.json.JsonTrees;
import io.github.chessvision.rules.RulesInterpreter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What {@code analyse} says of one position.
 *
 * @param analysis the engine's answer; one without lines if there is a refusal
 * @param refusal why there is no answer: the position is illegal, or the engine failed
 */
record Assessment(Analysis analysis, Report report, Optional<String> refusal) {
    private static final int CAPTION_PLIES = 8;

    static Assessment on(Position position, EngineSeat engine) {
        Report report = new RulesInterpreter().interpret(position);
        try {
            return new Assessment(engine.analyse(position), report, Optional.empty());
        } catch (IllegalArgumentException | EngineException e) {
            return new Assessment(
                    new Analysis(position, List.of()), report, Optional.of(String.valueOf(e.getMessage())));
        }
    }

    /** Returns a diagram with the best move's arrow, if there is one. */
    Diagram drawnOn(Diagram diagram) {
        return analysis.best()
                .map(line -> line.moves().get(0))
                .map(move -> diagram.withArrow(move.from(), move.to()))
                .orElse(diagram);
    }

    JsonObject json() {
        return JsonTrees.merged(
                JsonTrees.of(analysis.position(), report),
                refusal.map(JsonTrees::error).orElseGet(() -> JsonTrees.of(analysis)));
    }

    List<String> text() {
        List<String> lines = new ArrayList<>();
        analysis.best()
                .ifPresent(best -> lines.add(
                        "Best move: " + best.san().get(0) + " (" + best.moves().get(0) + "), " + turn()));
        for (Line line : analysis.lines()) {
            lines.add(score(line) + "depth " + line.depth() + "  " + String.join(" ", line.san()));
        }
        if (analysis.lines().isEmpty() && refusal.isEmpty()) {
            lines.addAll(Explanation.sentences(analysis.position(), report));
        }
        lines.add(AnalysisLinks.lichess(analysis.position()));
        lines.add(AnalysisLinks.chessCom(analysis.position()));
        return lines;
    }

    /** A heading and a few short lines for the overlay. */
    List<String> caption() {
        if (analysis.best().isEmpty()) {
            List<String> lines = new ArrayList<>(List.of(report.legal() ? "No best move" : "Illegal position"));
            Explanation.sentences(analysis.position(), report).stream().limit(3).forEach(lines::add);
            return lines;
        }
        Line best = analysis.best().get();
        return List.of(
                best.san().get(0) + "   " + score(best),
                String.join(
                        " ",
                        best.san().subList(0, Math.min(CAPTION_PLIES, best.san().size()))),
                turn());
    }

    private String turn() {
        Position position = analysis.position();
        return Explanation.name(position.turn()) + " to move"
                + (position.turnBasis() == Basis.ASSUMED ? " (assumed)" : "");
    }

    private static String score(Line line) {
        return line.score().map(score -> score + "  ").orElse("");
    }
}
