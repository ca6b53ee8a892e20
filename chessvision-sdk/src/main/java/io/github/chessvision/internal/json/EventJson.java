package io.github.chessvision.internal.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.MoveConfidence;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.rules.Pgn;
import java.util.List;

/** Game events as {@code track --json} prints them. Users' scripts depend on these field names. */
public final class EventJson {
    private EventJson() {}

    public static JsonObject of(GameEvent event) {
        if (event instanceof GameEvent.Started started) {
            return json("start", event, started.position());
        } else if (event instanceof GameEvent.Moved moved) {
            JsonObject json = json("move", event, moved.position());
            json.addProperty("ply", moved.ply());
            json.addProperty("uci", moved.move().toString());
            json.addProperty("san", moved.san());
            return trusting(json, moved.confidence());
        } else if (event instanceof GameEvent.Reassessed reassessed) {
            JsonObject json = json("reassessment", event);
            json.addProperty("ply", reassessed.ply());
            return trusting(json, reassessed.confidence());
        } else if (event instanceof GameEvent.Unexpected unexpected) {
            JsonObject json = json("unexpected", event);
            json.addProperty("expected", unexpected.expected().toString());
            json.addProperty("made", unexpected.made().toString());
            return json;
        } else if (event instanceof GameEvent.Corrected corrected) {
            return withdrawing(json("correction", event, corrected.position()), corrected.withdrawn());
        } else if (event instanceof GameEvent.TakenBack takenBack) {
            return withdrawing(json("takeback", event, takenBack.position()), takenBack.withdrawn());
        } else if (event instanceof GameEvent.Lost lost) {
            JsonObject json = json("lost", event);
            lost.illegalMove().ifPresent(move -> json.addProperty("illegal", move.toString()));
            json.addProperty("placement", lost.seen().toString());
            return json;
        } else if (event instanceof GameEvent.Recovered recovered) {
            return json("recovered", event, recovered.position());
        }
        Game game = ((GameEvent.GameOver) event).game();
        JsonObject json = json("game", event);
        json.addProperty("start", game.start().fen());
        json.add("moves", JsonTrees.strings(game.moves()));
        json.add("doubts", doubts(game));
        json.addProperty("pgn", Pgn.write(game));
        return json;
    }

    private static JsonArray doubts(Game game) {
        JsonArray doubts = new JsonArray();
        for (int ply = 1; ply <= game.confidences().size(); ply++) {
            MoveConfidence confidence = game.confidences().get(ply - 1);
            if (confidence.doubtful()) {
                JsonObject json = new JsonObject();
                json.addProperty("ply", ply);
                doubts.add(trusting(json, confidence));
            }
        }
        return doubts;
    }

    /** Adds a move's confidence, and any doubt and alternative. */
    public static JsonObject trusting(JsonObject json, MoveConfidence confidence) {
        json.addProperty("confidence", Math.round(1000 * confidence.probability()) / 1000.0);
        confidence.doubt().ifPresent(doubt -> json.addProperty("doubt", JsonTrees.word(doubt)));
        confidence.alternative().ifPresent(move -> json.addProperty("alternative", move.toString()));
        return json;
    }

    private static JsonObject withdrawing(JsonObject json, List<Move> withdrawn) {
        json.add("withdrawn", JsonTrees.strings(withdrawn));
        return json;
    }

    private static JsonObject json(String name, GameEvent event, Position position) {
        JsonObject json = json(name, event);
        json.addProperty("fen", position.fen());
        return json;
    }

    private static JsonObject json(String name, GameEvent event) {
        JsonObject json = new JsonObject();
        json.addProperty("event", name);
        json.addProperty("time", event.time().toMillis() / 1000.0);
        return json;
    }
}
