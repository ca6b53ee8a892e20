package io.github.chessvision.cli.web;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.MoveConfidence;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.internal.json.JsonTrees;
import io.github.chessvision.rules.Pgn;
import io.github.chessvision.rules.internal.Rules;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Games as the page keeps them. It sends them back to have them written, so they outlive the server that followed them. */
final class GameJson {
    private GameJson() {}

    record SentGame(
            @Nullable String start,
            @Nullable List<SentMove> moves,
            @Nullable Map<String, String> tags) {}

    record SentMove(
            @Nullable String uci,
            long ms,
            @Nullable Double confidence,
            @Nullable String doubt,
            @Nullable String alternative) {}

    static JsonObject of(Game game) {
        List<Position> positions = game.positions();
        JsonArray moves = new JsonArray();
        for (int index = 0; index < game.moves().size(); index++) {
            JsonObject move = of(positions.get(index), game.moves().get(index));
            move.addProperty(
                    "ms", game.times().isEmpty() ? 0 : game.times().get(index).toMillis());
            if (!game.confidences().isEmpty()) {
                MoveConfidence confidence = game.confidences().get(index);
                move.addProperty("confidence", confidence.probability());
                confidence.doubt().ifPresent(doubt -> move.addProperty("doubt", JsonTrees.word(doubt)));
                confidence.alternative().ifPresent(other -> move.addProperty("alternative", other.toString()));
                Pgn.doubt(game, index + 1).ifPresent(remark -> move.addProperty("remark", remark));
            }
            moves.add(move);
        }
        JsonObject json = new JsonObject();
        json.addProperty("start", game.start().fen());
        json.add("moves", moves);
        return json;
    }

    private static JsonObject of(Position before, Move move) {
        JsonObject json = new JsonObject();
        json.addProperty("uci", move.toString());
        json.addProperty("san", Rules.san(before, move));
        json.addProperty("fen", before.after(move).fen());
        return json;
    }

    static JsonObject legalMoves(Position position) {
        JsonArray moves = new JsonArray();
        Rules.legalMoves(position).forEach(move -> moves.add(of(position, move)));
        JsonObject json = new JsonObject();
        json.addProperty("fen", position.fen());
        json.add("moves", moves);
        return json;
    }

    static JsonObject pgn(List<SentGame> games) {
        JsonObject json = new JsonObject();
        json.addProperty(
                "pgn", games.stream().map(GameJson::game).map(Pgn::write).collect(Collectors.joining("\n")));
        return json;
    }

    private static Game game(SentGame sent) {
        Position start = Position.parse(Objects.requireNonNullElse(sent.start(), ""));
        List<SentMove> plies = Objects.requireNonNullElse(sent.moves(), List.of());
        Map<String, String> tags = Objects.requireNonNullElse(sent.tags(), Map.of());
        if (Stream.concat(plies.stream(), tags.values().stream()).anyMatch(Objects::isNull)) {
            throw new IllegalArgumentException("a move or a tag is null");
        }
        List<Move> moves = new ArrayList<>();
        Position position = start;
        for (SentMove ply : plies) {
            Move move = Move.parse(Objects.requireNonNullElse(ply.uci(), ""));
            if (!Rules.legalMoves(position).contains(move)) {
                throw new IllegalArgumentException(move + " is not legal in " + position);
            }
            moves.add(move);
            position = position.after(move);
        }
        return new Game(
                start,
                moves,
                plies.stream().map(ply -> Duration.ofMillis(ply.ms())).toList(),
                tags,
                plies.stream().map(GameJson::confidence).toList());
    }

    private static MoveConfidence confidence(SentMove move) {
        return new MoveConfidence(
                Objects.requireNonNullElse(move.confidence(), 1.0),
                Optional.ofNullable(move.doubt()).map(word -> Query.named(word, MoveConfidence.Doubt.class)),
                Optional.ofNullable(move.alternative()).map(Move::parse));
    }
}
