package io.github.chessvision.internal.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.github.chessvision.book.Caption;
import io.github.chessvision.book.StudyEntry;
import java.util.List;

/** A book's entries as JSON: each a board, with the book's fields besides. Only this class needs chessvision-books. */
public final class StudyJson {
    private StudyJson() {}

    /** Returns an object with the array {@code boards}. */
    public static JsonObject of(List<StudyEntry> entries) {
        JsonArray boards = new JsonArray();
        entries.forEach(entry -> boards.add(of(entry)));
        JsonObject json = new JsonObject();
        json.add("boards", boards);
        return json;
    }

    private static JsonObject of(StudyEntry entry) {
        JsonObject json = JsonTrees.of(entry.board());
        Caption caption = entry.caption();
        caption.number().ifPresent(number -> json.addProperty("number", number));
        caption.text().ifPresent(text -> json.addProperty("caption", text));
        caption.white().ifPresent(name -> json.addProperty("white", name));
        caption.black().ifPresent(name -> json.addProperty("black", name));
        caption.event().ifPresent(event -> json.addProperty("event", event));
        caption.task().ifPresent(task -> json.addProperty("task", task));
        JsonArray moves = new JsonArray();
        entry.moves().forEach(move -> moves.add(move.toString()));
        json.add("moves", moves);
        return json;
    }
}
