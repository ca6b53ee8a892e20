package io.github.chessvision.cli.web;

import com.google.gson.JsonObject;
import io.github.chessvision.ChessVision;
import io.github.chessvision.book.Book;
import io.github.chessvision.cli.EngineSeat;
import io.github.chessvision.cli.ReadFlags;
import io.github.chessvision.core.calibrate.Profile;
import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.read.BoardReader;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.internal.json.JsonTrees;
import io.github.chessvision.opencv.BufferedImages;
import io.github.chessvision.opencv.OpenCvRectifier;
import io.github.chessvision.rules.RulesInterpreter;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;

/** The calls of the JSON endpoint, which docs/web.md describes. */
public final class WebApi {
    /** The longer side of the picture that the page shows, in pixels. */
    private static final double PREVIEW_SIDE = 1600;

    private final ChessVision vision;
    private final EngineSeat engine;
    private final Optional<Profile> profile;
    private final WebGames games;

    public WebApi(ChessVision vision, EngineSeat engine, Optional<Profile> profile) {
        this.vision = vision;
        this.engine = engine;
        this.profile = profile;
        this.games = new WebGames(vision);
    }

    /** Returns the answer; empty if there is no call of that name. */
    Optional<JsonObject> call(String name, Map<String, String> parameters, byte[] body) {
        return switch (name) {
            case "read" -> Optional.of(read(parameters, body));
            case "explain" -> Optional.of(explain(position(parameters)));
            case "analyse" -> Optional.of(JsonTrees.of(engine.analyse(position(parameters))));
            case "track/start" -> Optional.of(games.start(TrackOptions.DEFAULT.withReading(options(parameters))));
            case "track/frame" -> Optional.of(games.frame(parameters.getOrDefault("game", ""), time(parameters), body));
            case "track/end" -> Optional.of(games.end(parameters.getOrDefault("game", "")));
            default -> Optional.empty();
        };
    }

    private static Duration time(Map<String, String> parameters) {
        String millis = parameters.getOrDefault("ms", "");
        if (!millis.matches("[0-9]{1,12}")) {
            throw new IllegalArgumentException("ms is the frame's time in whole milliseconds");
        }
        return Duration.ofMillis(Long.parseLong(millis));
    }

    private ReadOptions options(Map<String, String> parameters) {
        ReadFlags flags = new ReadFlags();
        flags.corners = parameters.get("corners");
        flags.orientation = parameters.getOrDefault("orientation", "auto");
        flags.turn = parameters.getOrDefault("turn", "auto");
        flags.castling = parameters.get("castling");
        flags.enPassant = parameters.get("en-passant");
        return profile.map(flags.options()::withProfile).orElseGet(flags::options);
    }

    private JsonObject read(Map<String, String> parameters, byte[] file) {
        boolean preview = Boolean.parseBoolean(parameters.get("preview"));
        if (preview && Book.isBook(file)) {
            throw new UnreadableInputException(
                    "this page reads pictures; for a book, run: chessvision read --pgn FILE");
        }
        JsonObject answer = JsonTrees.of(vision.read(file, options(parameters)));
        if (preview) {
            answer.add("preview", preview(vision.decoder().decode(file, BoardReader.COARSE_SIDE)));
        }
        return answer;
    }

    /** The page shows our decoding and not the browser's, which may lack the format or turn the picture otherwise. */
    private static JsonObject preview(DecodedImage image) {
        Pixels pixels = image.pixels();
        double shrink = Math.max(1, Math.max(pixels.width(), pixels.height()) / PREVIEW_SIDE);
        Pixels small = new OpenCvRectifier()
                .warp(
                        pixels,
                        Homography.scaling(shrink, shrink, 0, 0),
                        Math.max(1, (int) (pixels.width() / shrink)),
                        Math.max(1, (int) (pixels.height() / shrink)));
        byte[] jpeg = BufferedImages.encode(BufferedImages.of(small), "jpeg");
        JsonObject json = new JsonObject();
        json.addProperty("url", "data:image/jpeg;base64," + Base64.getEncoder().encodeToString(jpeg));
        json.addProperty("width", image.width());
        json.addProperty("height", image.height());
        return json;
    }

    private static Position position(Map<String, String> parameters) {
        Position typed = Position.parse(parameters.getOrDefault("fen", ""));
        boolean assumed = Boolean.parseBoolean(parameters.get("turnAssumed"));
        return new RulesInterpreter().withTurnFromCheck(assumed ? typed.withTurn(typed.turn(), Basis.ASSUMED) : typed);
    }

    private JsonObject explain(Position position) {
        return JsonTrees.of(position, vision.explain(position));
    }
}
