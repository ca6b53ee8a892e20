package io.github.chessvision.lab.eval;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.synth.Table;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An evaluation for programs: the figures as numbers, the report's tables, and a line for each board. */
final class JsonReport {
    private static final int FORMAT = 1;
    private static final Gson GSON = new GsonBuilder().setPrettyPrinting().create();

    private record Board(
            String id,
            String set,
            @Nullable String truth,
            @Nullable String read,
            boolean exact,
            boolean confident,
            @Nullable Double confidence,
            @Nullable Double cornerError,
            double millis) {}

    private record Document(
            int format,
            Map<String, Map<String, Object>> sets,
            Map<String, Object> pooled,
            List<Sheet> tables,
            List<Board> boards) {}

    private JsonReport() {}

    static String of(Results results, List<Sheet> tables) {
        Map<String, Map<String, Object>> sets = new LinkedHashMap<>();
        results.bySet().forEach((name, outcomes) -> sets.put(name, figures(outcomes)));
        List<Board> boards = results.pooled().stream()
                .map(outcome -> new Board(
                        outcome.id(),
                        outcome.set(),
                        outcome.truth().map(Placement::toString).orElse(null),
                        outcome.read().map(Placement::toString).orElse(null),
                        outcome.exact(),
                        outcome.confident(),
                        outcome.reading().map(Reading::confidence).orElse(null),
                        outcome.cornerError().stream()
                                .filter(Double::isFinite)
                                .boxed()
                                .findAny()
                                .orElse(null),
                        outcome.millis()))
                .toList();
        return GSON.toJson(new Document(FORMAT, sets, figures(results.pooled()), tables, boards));
    }

    private static Map<String, Object> figures(List<Outcome> outcomes) {
        Map<String, Object> figures = new LinkedHashMap<>();
        for (Measure measure : Measure.values()) {
            figures.put(measure.name().toLowerCase(Locale.ROOT), measure.of(outcomes));
        }
        figures.put("false_boards", Measure.falseBoards(outcomes));
        return figures;
    }

    /** Returns, for each labelled board of a saved report, whether it was exact. */
    static Map<String, Boolean> exactBoards(Path file) {
        try {
            Document document = GSON.fromJson(Table.text(file), Document.class);
            if (document == null || document.format() != FORMAT || document.boards() == null) {
                throw new UnreadableInputException("not a report of format " + FORMAT).in(file.toString());
            }
            return document.boards().stream()
                    .filter(board -> board.truth() != null)
                    .collect(Collectors.toMap(Board::id, Board::exact, Boolean::logicalAnd));
        } catch (JsonParseException e) {
            throw new UnreadableInputException("not a report: " + e.getMessage(), e).in(file.toString());
        }
    }
}
