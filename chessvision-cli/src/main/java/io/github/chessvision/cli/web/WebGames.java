package io.github.chessvision.cli.web;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.github.chessvision.ChessVision;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.read.BoardReader;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.GameFollower;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.internal.json.EventJson;
import io.github.chessvision.internal.json.JsonTrees;
import io.github.chessvision.rules.Pgn;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The games that browsers are following, frame by frame. */
final class WebGames {
    /** A page that is closed never ends its game, so the one that has been silent longest gives way. */
    private static final int MOST_GAMES = 8;

    private final ChessVision vision;
    private final Map<String, Followed> games = new LinkedHashMap<>(16, 0.75f, true);

    private static final class Followed {
        final GameFollower follower;
        Optional<GameEvent.Lost> lost = Optional.empty();

        Followed(GameFollower follower) {
            this.follower = follower;
        }
    }

    WebGames(ChessVision vision) {
        this.vision = vision;
    }

    synchronized JsonObject start(TrackOptions options) {
        String id = UUID.randomUUID().toString();
        games.put(id, new Followed(vision.follower(options)));
        if (games.size() > MOST_GAMES) {
            games.remove(games.keySet().iterator().next());
        }
        JsonObject json = new JsonObject();
        json.addProperty("game", id);
        return json;
    }

    JsonObject frame(String id, Duration time, byte[] picture) {
        Frame frame = new Frame(vision.decoder().decode(picture, BoardReader.COARSE_SIDE), time, false);
        return step(find(id), follower -> follower.accept(frame));
    }

    JsonObject end(String id) {
        JsonObject answer = step(find(id), GameFollower::finish);
        synchronized (this) {
            games.remove(id);
        }
        return answer;
    }

    private synchronized Followed find(String id) {
        Followed game = games.get(id);
        if (game == null) {
            throw new IllegalArgumentException("no such game; it has ended, or too many others have begun since");
        }
        return game;
    }

    private static JsonObject step(Followed game, Function<GameFollower, List<GameEvent>> action) {
        synchronized (game) {
            JsonArray events = new JsonArray();
            for (GameEvent event : action.apply(game.follower)) {
                events.add(EventJson.of(event));
                game.lost = event instanceof GameEvent.Lost lost ? Optional.of(lost) : Optional.empty();
            }
            List<Game> played = game.follower.games();
            Optional<Game> last = played.stream().reduce((earlier, later) -> later);
            Optional<Position> position = game.follower.position().or(() -> last.map(Game::end));
            JsonObject json = new JsonObject();
            json.add("events", events);
            json.addProperty("view", JsonTrees.word(game.follower.view()));
            json.addProperty("lost", game.lost.isPresent());
            position.ifPresent(now -> json.addProperty("fen", now.fen()));
            last.filter(newest -> position.equals(Optional.of(newest.end())))
                    .ifPresent(newest -> json.addProperty(
                            "move",
                            newest.moves().get(newest.moves().size() - 1).toString()));
            json.addProperty("pgn", played.stream().map(Pgn::write).collect(Collectors.joining("\n")));
            return json;
        }
    }
}
