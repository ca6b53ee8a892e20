package io.github.chessvision.json;

import com.google.gson.JsonObject;
import io.github.chessvision.analysis.Analysis;
import io.github.chessvision.book.Study;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Report;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.internal.json.EventJson;
import io.github.chessvision.internal.json.JsonTrees;
import io.github.chessvision.internal.json.StudyJson;
import java.util.List;

/** Results as JSON on one line, as the command line's {@code --json} prints them. Later releases may add fields. */
public final class Json {
    private Json() {}

    /** Returns a picture's boards, as an object with the array {@code boards}. */
    public static String of(List<Reading> boards) {
        return JsonTrees.of(boards).toString();
    }

    /** Returns a book's diagrams, as an object with the array {@code boards}; each has its labels and moves too. */
    public static String ofStudy(Study study) {
        return StudyJson.of(study.entries()).toString();
    }

    /** Returns one board: its FEN, corners, confidence and doubtful squares. */
    public static String of(Reading board) {
        return JsonTrees.of(board).toString();
    }

    /** Returns what the rules say of a position. */
    public static String of(Position position, Report report) {
        return JsonTrees.of(position, report).toString();
    }

    /** Returns an engine's best move and lines. */
    public static String of(Analysis analysis) {
        return JsonTrees.of(analysis).toString();
    }

    /** Returns an event of a game that is being followed. */
    public static String of(GameEvent event) {
        return EventJson.of(event).toString();
    }

    /** Returns an event at one board of a round, with the field {@code board}. */
    public static String of(int board, GameEvent event) {
        JsonObject json = EventJson.of(event);
        json.addProperty("board", board);
        return json.toString();
    }
}
