package io.github.chessvision.cli.web;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.github.chessvision.ChessVision;
import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.core.track.FrameSource;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.GameFollower;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.internal.json.EventJson;
import io.github.chessvision.internal.json.JsonTrees;
import io.github.chessvision.rules.Pgn;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One piece of footage that is followed for a client: frames that it sends, or a video that it has uploaded. */
final class WebGame implements AutoCloseable {
    private final GameFollower follower;
    private final TrackOptions options;
    private final Optional<Stills> stills;

    /** The times, in milliseconds, at which games began. */
    private final NavigableSet<Long> beginnings = new TreeSet<>();

    private final List<GameEvent.Lost> losses = new ArrayList<>();
    private boolean lost;
    private boolean running = true;
    private double progress;
    private Optional<String> failure = Optional.empty();
    private volatile boolean stopping;
    private volatile @Nullable Upload videoFile;

    /** The games change far less often than they are asked for. */
    private List<Game> written = List.of();

    private String pgn = "";
    private JsonArray games = new JsonArray();

    WebGame(ChessVision vision, TrackOptions options, boolean keepsStills) {
        this.follower = vision.follower(options);
        this.options = options;
        this.stills = keepsStills ? Optional.of(new Stills(vision.rectifier())) : Optional.empty();
    }

    /** Follows a video in the background, and then closes it and deletes its file. */
    synchronized void follow(FrameSource video, Upload upload) {
        videoFile = upload;
        new Thread(() -> play(video, upload), "web-video").start();
    }

    @SuppressWarnings("try")
    private void play(FrameSource video, Upload upload) {
        Optional<String> cause = Optional.empty();
        try (upload;
                video) {
            for (Optional<Frame> frame = video.next(); frame.isPresent() && !stopping; frame = video.next()) {
                synchronized (this) {
                    if (running) {
                        note(follower.accept(frame.get()));
                        progress = video.progress();
                    }
                }
            }
        } catch (RuntimeException | OutOfMemoryError e) {
            cause = Optional.of(WebApi.reason(e));
        }
        synchronized (this) {
            failure = cause;
            try {
                finish();
            } catch (RuntimeException e) {
                failure = failure.or(() -> Optional.of(WebApi.reason(e)));
            }
        }
    }

    synchronized JsonObject accept(Frame frame) {
        if (!running || videoFile != null) {
            throw new Refusal(400, "no_game", "this game takes no more frames");
        }
        return state(note(follower.accept(frame)));
    }

    /** Ends the footage, but keeps the games for review. */
    JsonObject stop() {
        stopping = true;
        synchronized (this) {
            return state(finish());
        }
    }

    private List<GameEvent> finish() {
        boolean was = running;
        running = false;
        return was ? note(follower.finish()) : List.of();
    }

    private List<GameEvent> note(List<GameEvent> events) {
        for (GameEvent event : events) {
            if (event instanceof GameEvent.Lost loss) {
                losses.add(loss);
            } else if (event instanceof GameEvent.Started || event instanceof GameEvent.Recovered) {
                beginnings.add(event.time().toMillis());
            }
            lost = event instanceof GameEvent.Lost || (lost && event instanceof GameEvent.Reassessed);
        }
        stills.ifPresent(kept -> follower.sighting().ifPresent(seen -> kept.keep(seen.frame(), this::shownTimes)));
        return events;
    }

    private Set<Long> shownTimes() {
        Set<Long> times = new HashSet<>(beginnings);
        follower.games().forEach(game -> game.times().forEach(time -> times.add(time.toMillis())));
        return times;
    }

    /** Sets the true move at a ply, or the true position after it, in a game that is counted from 0. */
    synchronized JsonObject correct(Query query) {
        int index = query.optionalNumber("index").orElse(0);
        int ply = query.number("ply");
        List<Game> before = follower.games();
        if (query.optional("move").isPresent() == query.optional("fen").isPresent()) {
            throw new IllegalArgumentException("give either the true move or the true fen");
        } else if (query.optional("move").isPresent()) {
            follower.correct(index, ply, Move.parse(query.text("move")));
        } else {
            follower.correct(index, ply, Position.parse(query.text("fen")));
        }
        // The rest has been worked out again, and a loss that remains is now the doubt of the move before it.
        List<Game> after = follower.games();
        if (!after.stream()
                .map(Game::end)
                .toList()
                .equals(before.stream().map(Game::end).toList())) {
            Duration from = index >= before.size()
                    ? Duration.ZERO
                    : before.get(index).times().stream()
                            .limit(Math.max(0, ply - 1))
                            .reduce(Duration.ZERO, (earlier, later) -> later);
            losses.removeIf(loss -> loss.time().compareTo(from) >= 0);
            lost = false;
        }
        return state(List.of());
    }

    synchronized JsonObject still(Duration time) {
        return stills.flatMap(kept -> kept.at(time))
                .orElseThrow(() -> new IllegalArgumentException("no frame of that time is kept"))
                .json();
    }

    synchronized JsonObject state(List<GameEvent> events) {
        List<Game> played = follower.games();
        if (!played.equals(written)) {
            written = played;
            pgn = played.stream().map(Pgn::write).collect(Collectors.joining("\n"));
            games = new JsonArray();
            played.forEach(game -> games.add(json(game)));
        }
        Optional<Game> last = played.stream().reduce((earlier, later) -> later);
        Optional<Position> position = follower.position().or(() -> last.map(Game::end));
        JsonArray told = new JsonArray();
        events.forEach(event -> told.add(EventJson.of(event)));
        JsonObject json = new JsonObject();
        json.add("events", told);
        json.addProperty("view", JsonTrees.word(follower.view()));
        json.addProperty("lost", lost);
        position.ifPresent(now -> json.addProperty("fen", now.fen()));
        last.filter(newest -> position.equals(Optional.of(newest.end()))
                        && !newest.moves().isEmpty())
                .ifPresent(newest -> json.addProperty(
                        "move", newest.moves().get(newest.moves().size() - 1).toString()));
        json.addProperty("pgn", pgn);
        json.add("games", games);
        json.add("notes", JsonTrees.strings(notes()));
        json.addProperty("mirrored", follower.isMirrored());
        json.addProperty("running", running);
        json.addProperty("progress", progress);
        failure.ifPresent(reason -> json.addProperty("failure", reason));
        return json;
    }

    private JsonObject json(Game game) {
        JsonObject json = GameJson.of(game);
        json.addProperty(
                "assumed",
                game.start().turnBasis() == Basis.ASSUMED && !options.start().equals(Optional.of(game.start())));
        game.times().stream()
                .findFirst()
                .map(first -> beginnings.floor(first.toMillis()))
                .ifPresent(ms -> json.addProperty("ms", ms));
        return json;
    }

    private List<String> notes() {
        List<String> notes = new ArrayList<>();
        for (GameEvent.Lost loss : losses) {
            notes.add("At " + Pgn.clock(loss.time())
                    + loss.illegalMove()
                            .map(move -> " the illegal move " + move + " was made.")
                            .orElse(" no legal move explained the board."));
        }
        if (follower.isMirrored() && options.mirrored().isEmpty()) {
            notes.add("The footage was taken for a mirror image, and the moves are given as they were played.");
        }
        if (follower.boardsInView().size() > 1 && options.board().isEmpty()) {
            notes.add(follower.boardsInView().size() + " boards are in view, and the largest was followed.");
        }
        return notes;
    }

    @Override
    public void close() {
        stopping = true;
        // The program may end before the video's thread does.
        Optional.ofNullable(videoFile).ifPresent(Upload::close);
    }
}
