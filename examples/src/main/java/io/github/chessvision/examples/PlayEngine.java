package io.github.chessvision.examples;

import io.github.chessvision.ChessVision;
import io.github.chessvision.analysis.Line;
import io.github.chessvision.analysis.Search;
import io.github.chessvision.analysis.UciEngine;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.core.track.FrameSource;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.GameFollower;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.rules.Pgn;
import io.github.chessvision.video.Cameras;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays Stockfish on a real board under a camera. You move for both sides, and it tells you its moves.
 *
 * <p>Arguments: the camera's number or address, then optionally your colour and the engine's skill from 0 to 20.
 */
public final class PlayEngine {
    private final GameFollower follower;
    private final UciEngine engine;
    private final Side engineSide;
    private final Search search;
    private final Consumer<String> say;

    /** The position that the engine last answered. It does not think again when a wrong move is taken back. */
    private @Nullable Position answered;

    private String answer = "";

    PlayEngine(ChessVision vision, UciEngine engine, Side engineSide, Search search, Consumer<String> say) {
        this.follower = vision.follower(TrackOptions.DEFAULT.withStart(Position.START));
        this.engine = engine;
        this.engineSide = engineSide;
        this.search = search;
        this.say = say;
    }

    public static void main(String[] args) {
        String camera = args.length > 0 ? args[0] : "0";
        Side engineSide = args.length > 1 && args[1].equalsIgnoreCase("black") ? Side.WHITE : Side.BLACK;
        try (ChessVision vision = ChessVision.create();
                UciEngine engine = UciEngine.start();
                FrameSource frames = open(camera)) {
            engine.setOption("Skill Level", args.length > 2 ? args[2] : "5");
            new PlayEngine(vision, engine, engineSide, Search.forTime(Duration.ofSeconds(1)), System.out::println)
                    .play(frames);
        }
    }

    private static FrameSource open(String camera) {
        return camera.matches("\\d+")
                ? Cameras.open(Integer.parseInt(camera))
                : Cameras.connect(camera, System.err::println);
    }

    /** Plays until the game ends, or the frames do. */
    void play(FrameSource frames) {
        say.accept("Set up the pieces.");
        for (Optional<Frame> frame = frames.next(); frame.isPresent(); frame = frames.next()) {
            List<GameEvent> events = follower.accept(frame.get());
            events.forEach(this::comment);
            if (events.stream().anyMatch(GameEvent.GameOver.class::isInstance)) {
                return;
            }
            follower.position()
                    .filter(position -> position.turn() == engineSide && !position.equals(answered))
                    .ifPresent(this::reply);
        }
        follower.finish().forEach(this::comment);
    }

    private void reply(Position position) {
        // With the moves so far, the engine sees repetitions.
        Game game = follower.games().stream().findFirst().orElse(Game.of(position, List.of()));
        answered = position;
        Optional<Line> best = engine.analyse(game, search).best();
        if (best.isPresent()) {
            follower.expect(best.get().moves().get(0));
            answer = best.get().san().get(0) + " (" + best.get().moves().get(0) + ")";
            say.accept("I play " + answer + ".");
        }
    }

    private void comment(GameEvent event) {
        if (event instanceof GameEvent.Started) {
            say.accept("I see the board.");
        } else if (event instanceof GameEvent.Moved moved && moved.position().turn() == engineSide) {
            say.accept("You played " + moved.san() + (moved.confidence().doubtful() ? ", I think." : "."));
        } else if (event instanceof GameEvent.Unexpected) {
            say.accept("That is not my move. Take it back, and play " + answer + ".");
        } else if (event instanceof GameEvent.Lost) {
            say.accept("That is not a legal move. Put the pieces back.");
        } else if (event instanceof GameEvent.GameOver over) {
            say.accept(Pgn.write(over.game()));
        }
    }
}
