package io.github.chessvision.internal.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import io.github.chessvision.analysis.Analysis;
import io.github.chessvision.analysis.AnalysisLinks;
import io.github.chessvision.analysis.Line;
import io.github.chessvision.analysis.Score;
import io.github.chessvision.core.chess.Attack;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Problem;
import io.github.chessvision.core.chess.Report;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.read.Reading;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The JSON that the commands print and the web page receives. Users' scripts depend on these field names. */
public final class JsonTrees {
    private JsonTrees() {}

    /** Returns an object that begins with its input's name, followed by the fields of others. */
    public static JsonObject about(String input, JsonObject... parts) {
        JsonObject json = new JsonObject();
        json.addProperty("input", input);
        return merged(json, merged(parts));
    }

    public static JsonObject merged(JsonObject... parts) {
        JsonObject json = new JsonObject();
        for (JsonObject part : parts) {
            part.entrySet().forEach(field -> json.add(field.getKey(), field.getValue()));
        }
        return json;
    }

    public static JsonObject error(String reason) {
        JsonObject json = new JsonObject();
        json.addProperty("error", reason);
        return json;
    }

    public static JsonObject of(List<Reading> boards) {
        JsonObject json = new JsonObject();
        json.add("boards", array(boards, JsonTrees::of));
        return json;
    }

    public static JsonObject of(Reading board) {
        JsonObject json = new JsonObject();
        json.addProperty("fen", board.fen());
        json.addProperty("placement", board.placement().toString());
        json.addProperty("kind", word(board.kind()));
        json.add("corners", array(board.corners().points(), JsonTrees::of));
        json.addProperty("confidence", Math.floor(board.confidence() * 1e4) / 1e4);
        json.addProperty("confident", board.confident());
        json.add("doubtful", strings(board.doubtfulSquares()));
        json.addProperty("legal", board.report().legal());
        board.page().ifPresent(page -> json.addProperty("page", page));
        json.addProperty("orientation", word(board.orientation()));
        json.addProperty("orientationDoubtful", board.orientationDoubtful());
        JsonObject basis = new JsonObject();
        basis.addProperty("orientation", word(board.orientationBasis()));
        basis.addProperty("turn", word(board.position().turnBasis()));
        basis.addProperty("castling", word(board.position().castlingBasis()));
        json.add("basis", basis);
        return json;
    }

    private static JsonArray of(Point point) {
        return array(List.of(point.x(), point.y()), value -> new JsonPrimitive(Math.round(value * 10) / 10.0));
    }

    public static JsonObject of(Position position, Report report) {
        JsonObject json = new JsonObject();
        json.addProperty("legal", report.legal());
        json.add(
                "problems",
                strings(report.problems().stream().map(Problem::message).toList()));
        boolean white = report.inCheck(Side.WHITE);
        boolean black = report.inCheck(Side.BLACK);
        json.addProperty("check", white && black ? "both" : white ? "white" : black ? "black" : "none");
        json.addProperty("checkmate", report.checkmate());
        json.addProperty("stalemate", report.stalemate());
        json.add("attackers", array(report.attacks(), JsonTrees::of));
        json.addProperty("fen", position.fen());
        json.add("summary", strings(Explanation.sentences(position, report)));
        json.addProperty("lichess", AnalysisLinks.lichess(position));
        json.addProperty("chesscom", AnalysisLinks.chessCom(position));
        return json;
    }

    private static JsonObject of(Attack attack) {
        JsonObject json = new JsonObject();
        json.addProperty("piece", String.valueOf(attack.attacker().letter()));
        json.addProperty("square", attack.from().toString());
        json.addProperty("king", word(attack.king()));
        return json;
    }

    public static JsonObject of(Analysis analysis) {
        JsonObject json = new JsonObject();
        analysis.best().ifPresent(best -> {
            json.addProperty("bestmove", best.moves().get(0).toString());
            json.addProperty("san", best.san().get(0));
            best.score().ifPresent(score -> json.add("score", of(score)));
        });
        json.add("lines", array(analysis.lines(), JsonTrees::of));
        return json;
    }

    private static JsonObject of(Line line) {
        JsonObject json = new JsonObject();
        json.add("moves", strings(line.moves()));
        json.add("san", strings(line.san()));
        line.score().ifPresent(score -> json.add("score", of(score)));
        json.addProperty("depth", line.depth());
        return json;
    }

    private static JsonObject of(Score score) {
        JsonObject json = new JsonObject();
        if (score instanceof Score.Mate mate) {
            json.addProperty("mate", mate.moves());
        } else if (score instanceof Score.Centipawns centipawns) {
            json.addProperty("cp", centipawns.value());
        }
        json.addProperty("text", score.toString());
        return json;
    }

    public static JsonArray strings(Collection<?> values) {
        return array(values, value -> new JsonPrimitive(value.toString()));
    }

    private static <T> JsonArray array(Collection<T> values, Function<T, JsonElement> element) {
        JsonArray array = new JsonArray();
        values.forEach(value -> array.add(element.apply(value)));
        return array;
    }

    public static String word(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }
}
