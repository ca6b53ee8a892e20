package io.github.chessvision.cli;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.track.FrameSource;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.GameFollower;
import io.github.chessvision.internal.json.EventJson;
import io.github.chessvision.rules.Pgn;
import io.github.chessvision.video.Cameras;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "track",
        description = "Follows a game in a video, a GIF, a folder of photos or a camera, and prints its PGN.")
final class TrackCommand implements Callable<Integer> {
    private static final int PERCENT = 100;

    @ParentCommand
    ChessVisionCommand session;

    @Mixin
    ReadFlags flags;

    @Mixin
    FootageFlags footage;

    @Parameters(paramLabel = "VIDEO|GIF|FOLDER", arity = "0..1", description = "The footage, unless --camera is given.")
    @Nullable
    Path input;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Adds the games to this PGN file, and saves it after each move.")
    @Nullable
    Path output;

    @Mixin
    ForceFlag force;

    @Option(
            names = "--tag",
            paramLabel = "NAME=VALUE",
            description = "Sets a PGN tag, such as White=Anna. May be repeated.")
    Map<String, String> tags = new LinkedHashMap<>();

    @Option(names = "--json", description = "Prints one JSON object an event, as it happens.")
    boolean json;

    @Option(names = "--list-cameras", description = "Lists the cameras with their numbers.")
    boolean listCameras;

    private @Nullable PgnFile file;
    private List<Game> saved = List.of();

    @Override
    @SuppressWarnings("try")
    public Integer call() throws IOException {
        if (listCameras) {
            List<Cameras.Camera> cameras = Cameras.list();
            cameras.forEach(camera -> session.out.println(camera.number() + "\t" + camera.description()));
            if (cameras.isEmpty()) {
                session.note("no camera found");
            }
            return 0;
        }
        GameFollower follower =
                session.vision().follower(footage.options(flags.options()).withTags(tags));
        try (PgnFile opened = output == null ? null : new PgnFile(output, flags.inputs(input), tags, force.given);
                FrameSource source = footage.open(input, session.vision().decoder());
                GracefulStop stop = new GracefulStop()) {
            file = opened;
            follow(source, follower);
        }
        remarkOn(follower);
        return 0;
    }

    private void follow(FrameSource source, GameFollower follower) {
        try (Progress progress = input == null ? null : new Progress(session.err, "Footage", PERCENT)) {
            FrameSource watched = () -> {
                if (progress != null) {
                    progress.stepTo(Math.round(PERCENT * source.progress()));
                }
                return source.next();
            };
            follower.follow(watched, event -> {
                if (progress != null) {
                    progress.erase();
                }
                save(follower.games());
                print(event);
            });
        } catch (CancellationException e) {
            session.note("stopped");
        }
    }

    /** If the file cannot be written, the games go to standard output instead. */
    private void save(List<Game> games) {
        if (file == null || games.equals(saved)) {
            return;
        }
        try {
            file.write(games);
            saved = games;
        } catch (IOException e) {
            session.fail(String.valueOf(e.getMessage()));
            file = null;
        }
    }

    private void print(GameEvent event) {
        if (json) {
            session.out.println(EventJson.of(event));
        } else if (event instanceof GameEvent.GameOver over && file == null) {
            session.out.println(Pgn.write(over.game()));
        } else if (event instanceof GameEvent.Moved moved && input == null) {
            session.err.println((moved.ply() + 1) / 2 + (moved.ply() % 2 == 1 ? ". " : "... ") + moved.san());
        }
        if (event instanceof GameEvent.GameOver over) {
            remarkOnGuesses(over.game());
        } else if (event instanceof GameEvent.Lost lost) {
            session.note(Pgn.clock(lost.time()) + ": "
                    + lost.illegalMove().map(move -> "illegal move " + move).orElse("no legal moves explain the board")
                    + "; the position seen is " + lost.seen());
        }
    }

    private void remarkOnGuesses(Game game) {
        if (game.start().turnBasis() == Basis.ASSUMED && footage.start == null) {
            session.note(
                    "check the position that a game begins with, since it was read from the picture: " + game.start());
        }
        game.times().stream()
                .distinct()
                .filter(time -> Collections.frequency(game.times(), time) > 2)
                .forEach(time ->
                        session.note(Pgn.clock(time) + ": several moves were made out of sight; check their order"));
    }

    private void remarkOn(GameFollower follower) {
        String name = input == null ? "camera " + footage.camera : input.toString();
        int boards = follower.boardsInView().size();
        if (follower.sighting().isEmpty()) {
            session.noBoard(boards == 0 ? name : name + ", board " + footage.board + " of " + boards);
        } else if (follower.games().isEmpty()) {
            session.note(name + ": a board was found, but no move was seen");
        }
        if (follower.isMirrored() && footage.mirrored == null) {
            session.note(name + ": the footage is a mirror image, to judge by its first position, and the moves are"
                    + " given as they were played; --no-mirrored overrules");
        }
        if (boards > 1 && footage.board == null) {
            session.note(name + ": " + boards
                    + " boards are in view; the largest was followed, and --board chooses another");
        }
    }
}
