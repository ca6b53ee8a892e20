package io.github.chessvision.cli;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.track.FrameSource;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.GameFollower;
import io.github.chessvision.core.track.RoundFollower;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.json.Json;
import io.github.chessvision.rules.Pgn;
import io.github.chessvision.video.Cameras;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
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
    String input;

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

    @Option(
            names = "--pairings",
            paramLabel = "PGN",
            description = "With --board all: takes each board's players from here.")
    @Nullable
    Path pairings;

    @Option(
            names = "--board-numbers",
            paramLabel = "N",
            split = ",",
            description = "With --board all: the boards' numbers in reading order, such as 8,7,6,5.")
    List<Integer> boardNumbers = new ArrayList<>();

    @Option(names = "--json", description = "Prints one JSON object an event, as it happens.")
    boolean json;

    @Option(names = "--list-cameras", description = "Lists the cameras with their numbers.")
    boolean listCameras;

    private @Nullable PgnFile file;
    private @Nullable Progress progress;
    private List<Game> saved = List.of();

    @Override
    public Integer call() throws IOException {
        if (listCameras) {
            List<Cameras.Camera> cameras = Cameras.list();
            cameras.forEach(camera -> session.out.println(camera.number() + "\t" + camera.description()));
            if (cameras.isEmpty()) {
                session.note("no camera found");
            }
            return 0;
        }
        if (input != null) {
            FootageFlags.refuseAddress(input);
        }
        TrackOptions options = footage.options(flags.options()).withTags(tags);
        if (footage.allBoards()) {
            followRound(options);
        } else if (pairings != null || !boardNumbers.isEmpty()) {
            throw new IllegalArgumentException("--pairings and --board-numbers need --board all");
        } else {
            followBoard(options);
        }
        return 0;
    }

    private void followBoard(TrackOptions options) throws IOException {
        GameFollower follower = session.vision().follower(options);
        Commentary commentary = commentary("");
        run(
                List.of(),
                () -> {},
                source -> follower.follow(source, event -> {
                    record(event, follower.games(), () -> Json.of(event));
                    commentary.on(event);
                }));
        int boards = follower.boardsInView().size();
        if (follower.sighting().isEmpty()) {
            session.noBoard(boards == 0 ? name() : name() + ", board " + footage.board + " of " + boards);
        } else {
            commentary.atEnd(name(), follower);
        }
        if (boards > 1 && footage.board == null) {
            session.note(name() + ": " + boards
                    + " boards are in view; the largest was followed, and --board chooses another, or all");
        }
    }

    private void followRound(TrackOptions options) throws IOException {
        List<Game> paired = pairings == null ? List.of() : Pgn.read(pairings);
        if (pairings != null && paired.isEmpty()) {
            throw new IllegalArgumentException(pairings + ": it holds no pairing");
        }
        RoundFollower round = session.vision().roundFollower(options, paired, boardNumbers);
        RollCall roll = new RollCall(session, round, boardNumbers.isEmpty() ? paired.size() : boardNumbers.size());
        Map<Integer, Commentary> commentaries = new HashMap<>();
        Function<Integer, Commentary> at =
                board -> commentaries.computeIfAbsent(board, any -> commentary("board " + board + ": "));
        run(
                paired,
                input == null ? roll::count : () -> {},
                source -> round.follow(source, (board, event) -> {
                    record(event, round.games(), () -> Json.of(board, event));
                    roll.call();
                    at.apply(board).on(event);
                }));
        if (round.boards().isEmpty()) {
            session.noBoard(name());
        }
        round.boards().forEach((board, follower) -> at.apply(board).atEnd(name(), follower));
    }

    private Commentary commentary(String board) {
        return new Commentary(session, footage, board, input == null && !json);
    }

    private String name() {
        return input == null ? footage.cameraName() : input;
    }

    /** Opens the footage and the output, and has them followed until they end or the user stops. */
    @SuppressWarnings("try")
    private void run(List<Game> paired, Runnable beforeEachFrame, Consumer<FrameSource> follower) throws IOException {
        Path path = input == null ? null : Path.of(input);
        List<Path> inputs = Stream.concat(flags.inputs(path).stream(), Stream.ofNullable(pairings))
                .toList();
        String names = tags + paired.stream().map(Game::tags).toList().toString();
        try (PgnFile opened = output == null ? null : new PgnFile(output, inputs, names, force.given);
                FrameSource source = footage.open(path, session);
                GracefulStop stop = new GracefulStop()) {
            file = opened;
            try (Progress bar = input == null ? null : new Progress(session.err, "Footage", PERCENT)) {
                progress = bar;
                follower.accept(() -> {
                    if (bar != null) {
                        bar.stepTo(Math.round(PERCENT * source.progress()));
                    }
                    beforeEachFrame.run();
                    return source.next();
                });
            } catch (CancellationException e) {
                session.note("stopped");
            }
        }
    }

    private void record(GameEvent event, List<Game> games, Supplier<String> asJson) {
        if (progress != null) {
            progress.erase();
        }
        save(games);
        if (json) {
            session.out.println(asJson.get());
        } else if (event instanceof GameEvent.GameOver over && file == null) {
            session.out.println(Pgn.write(over.game()));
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
}
