package io.github.chessvision.cli.web;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import io.github.chessvision.ChessVision;
import io.github.chessvision.book.Book;
import io.github.chessvision.book.PageRange;
import io.github.chessvision.cli.EngineSeat;
import io.github.chessvision.cli.MemoryBudget;
import io.github.chessvision.cli.ReadFlags;
import io.github.chessvision.core.calibrate.Profile;
import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.read.BoardReader;
import io.github.chessvision.core.read.ModelException;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.internal.json.JsonTrees;
import io.github.chessvision.rules.RulesInterpreter;
import io.github.chessvision.video.Clip;
import io.github.chessvision.video.Footage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/** The calls of the JSON endpoint, which docs/web.md describes. */
public final class WebApi implements AutoCloseable {
    /** The longer side of the picture that the page shows, in pixels. */
    private static final int PREVIEW_SIDE = 1600;

    private static final int MOST_GAMES = 8;
    private static final int MOST_BOOKS = 4;

    private static final String READING = "corners orientation turn castling en-passant profile";
    private static final String TRACKING = READING + " start board mirrored";

    /** A call: the names of its parameters, parted by spaces, and what it does with its body. */
    sealed interface Call {
        String parameters();
    }

    record InMemory(String parameters, Work<byte[]> work) implements Call {}

    /** If the work returns, the upload is its own to close. */
    record OnDisk(String parameters, Work<Upload> work) implements Call {}

    interface Work<B> {
        JsonObject answer(Query query, B body) throws IOException;
    }

    private final ChessVision vision;
    private final WebProfiles profiles;
    private final MemoryBudget pictures = MemoryBudget.forPictures();
    private final Shelf<WebGame> games = new Shelf<>("game", MOST_GAMES, WebGame::close);
    private final Shelf<WebBook> books = new Shelf<>("book", MOST_BOOKS, WebBook::close);
    private final Map<String, Call> calls = new HashMap<>();

    public WebApi(ChessVision vision, EngineSeat engine, Optional<Profile> profile) {
        this.vision = vision;
        profiles = new WebProfiles(vision, profile);
        withPicture("read", READING + " preview", this::read);
        bare("explain", "fen turnAssumed", query -> explain(position(query)));
        bare("analyse", "fen turnAssumed", query -> JsonTrees.of(engine.analyse(position(query))));
        bare("edit", Correction.PARAMETERS, query -> Correction.of(query).json(vision::explain));
        bare("moves", "fen", query -> GameJson.legalMoves(position(query)));
        calls.put("pgn", new InMemory("", (query, body) -> GameJson.pgn(list(body, GameJson.SentGame[].class))));

        withPicture("calibrate", "fen corners profile", profiles::calibrate);
        calls.put("profile", new InMemory("", (query, body) -> profiles.load(body)));

        calls.put("book/start", new OnDisk("pages orientation turn profile", this::startBook));
        bare("book/state", "book from", query -> books.find(query)
                .state(query.optionalNumber("from").orElse(0)));
        bare("book/picture", "book page index", query -> books.find(query)
                .picture(query.number("page"), query.number("index")));
        calls.put("book/study", new InMemory("book title", this::study));
        bare("book/end", "book", books::remove);

        bare(
                "track/start",
                TRACKING + " stills",
                query -> games.add(new WebGame(vision, tracking(query), query.flag("stills"))));
        calls.put("track/video", new OnDisk(TRACKING + " from to", this::startVideo));
        withPicture("track/frame", "game ms still", this::frame);
        bare("track/state", "game", query -> games.find(query).state(List.of()));
        bare("track/still", "game ms", query -> games.find(query).still(query.time()));
        bare("track/correct", "game index ply move fen", query -> games.find(query)
                .correct(query));
        bare("track/stop", "game", query -> games.find(query).stop());
        bare("track/end", "game", query -> JsonTrees.merged(games.find(query).stop(), games.remove(query)));
    }

    private void bare(String name, String parameters, Function<Query, JsonObject> work) {
        calls.put(name, new InMemory(parameters, (query, body) -> work.apply(query)));
    }

    private void withPicture(String name, String parameters, Work<byte[]> work) {
        calls.put(
                name,
                new InMemory(
                        parameters,
                        (query, body) -> pictures.reading(body, () -> {
                            try {
                                return work.answer(query, body);
                            } catch (IOException e) {
                                throw new UncheckedIOException(e);
                            }
                        })));
    }

    Optional<Call> call(String name) {
        return Optional.ofNullable(calls.get(name));
    }

    /** Returns why work in the background has failed. */
    static String reason(Throwable failure) {
        if (failure instanceof OutOfMemoryError memory) {
            return UnreadableInputException.outOfMemory(memory).reason();
        } else if (failure instanceof UnreadableInputException unreadable) {
            return unreadable.reason();
        }
        return failure instanceof ModelException ? String.valueOf(failure.getMessage()) : failure.toString();
    }

    private static <T> List<T> list(byte[] body, Class<T[]> type) {
        try {
            T[] items = new Gson().fromJson(new String(body, StandardCharsets.UTF_8), type);
            return items == null
                    ? List.of()
                    : Arrays.stream(items).filter(Objects::nonNull).toList();
        } catch (JsonParseException e) {
            throw new IllegalArgumentException("the body is not the JSON list that this call takes", e);
        }
    }

    private ReadOptions reading(Query query) {
        ReadFlags flags = new ReadFlags();
        flags.corners = query.values().get("corners");
        flags.orientation = query.optional("orientation").orElse("auto");
        flags.turn = query.optional("turn").orElse("auto");
        flags.castling = query.values().get("castling");
        flags.enPassant = query.values().get("en-passant");
        return profiles.chosen(query).map(flags.options()::withProfile).orElseGet(flags::options);
    }

    private JsonObject read(Query query, byte[] file) {
        if (query.flag("preview") && Book.isBook(file)) {
            throw new Refusal(422, "book", "a book has no preview; send it to book/start");
        }
        JsonObject answer = JsonTrees.of(vision.read(file, reading(query)));
        if (query.flag("preview")) {
            DecodedImage image = vision.decoder().decode(file, BoardReader.COARSE_SIDE);
            answer.add(
                    "preview",
                    Preview.of(image, PREVIEW_SIDE, vision.rectifier()).json());
        }
        return answer;
    }

    private static Position position(Query query) {
        Position typed = Position.parse(query.text("fen"));
        return new RulesInterpreter()
                .withTurnFromCheck(query.flag("turnAssumed") ? typed.withTurn(typed.turn(), Basis.ASSUMED) : typed);
    }

    private JsonObject explain(Position position) {
        return JsonTrees.of(position, vision.explain(position));
    }

    private JsonObject startBook(Query query, Upload upload) {
        PageRange pages = query.optional("pages").map(PageRange::parse).orElse(PageRange.ALL);
        return books.add(WebBook.start(vision, upload, pages, reading(query)));
    }

    private JsonObject study(Query query, byte[] body) {
        Map<Integer, Query> corrections = new HashMap<>();
        for (String sent : list(body, String[].class)) {
            Query correction = Query.parse(sent).only("entry checked " + Correction.PARAMETERS);
            corrections.put(correction.number("entry"), correction);
        }
        return books.find(query)
                .study()
                .with(corrections, query.optional("title").orElse("?"));
    }

    private TrackOptions tracking(Query query) {
        TrackOptions options = TrackOptions.DEFAULT.withReading(reading(query));
        options = query.optionalNumber("board").map(options::withBoard).orElse(options);
        options = query.optional("mirrored").isPresent() ? options.withMirrored(query.flag("mirrored")) : options;
        try {
            return query.optional("start")
                    .map(Position::parse)
                    .map(options::withStart)
                    .orElse(options);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("the first position is not a FEN: " + e.getMessage(), e);
        }
    }

    private JsonObject startVideo(Query query, Upload upload) {
        WebGame game = new WebGame(vision, tracking(query), true);
        Clip clip = new Clip(
                query.optional("from").map(Clip::parseTime).orElse(Duration.ZERO),
                query.optional("to").map(Clip::parseTime),
                OptionalInt.empty());
        game.follow(Footage.video(upload.file(), clip), upload);
        return games.add(game);
    }

    private JsonObject frame(Query query, byte[] picture) {
        Duration time = query.time();
        return games.find(query)
                .accept(new Frame(
                        vision.decoder().decode(picture, BoardReader.COARSE_SIDE), time, query.flag("still")));
    }

    /** Stops the work in the background, and deletes the uploads. */
    @Override
    public void close() {
        games.close();
        books.close();
    }
}
