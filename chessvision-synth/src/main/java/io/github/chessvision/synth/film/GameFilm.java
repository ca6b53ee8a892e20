package io.github.chessvision.synth.film;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.internal.JavaRectifier;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.synth.faults.Chance;
import io.github.chessvision.synth.faults.Exposure;
import io.github.chessvision.synth.scene.Hand;
import io.github.chessvision.synth.scene.Stage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** Films a game on a rendered stage, at ten frames a second, with a hand that makes each move. */
public final class GameFilm {
    private static final Duration TICK = Duration.ofMillis(100);

    /** In a bumpy film, the share of plies that end with a bump. */
    private static final double BUMPED = 0.06;

    /**
     * How the players behave.
     *
     * @param blitz whether the board rests for at most half a second between hands, and often not at all
     * @param bumpy whether the picture now and then jumps by up to half a square and three degrees
     */
    public record Manner(boolean blitz, boolean bumpy) {
        public static final Manner CALM = new Manner(false, false);
    }

    private final Stage stage;
    private final Chance chance;
    private final Exposure exposure;
    private final Consumer<Frame> sink;
    private Duration now = Duration.ZERO;
    private Homography bump = Homography.IDENTITY;

    private GameFilm(Stage stage, RandomGenerator random, Consumer<Frame> sink) {
        this.stage = stage;
        this.chance = new Chance(random);
        this.exposure = Exposure.random(chance);
        this.sink = sink;
    }

    /** Passes on each frame, and returns the game with the time at which the hand had left after each ply. */
    public static Game film(Game game, Stage stage, RandomGenerator random, Consumer<Frame> sink) {
        return film(game, stage, Manner.CALM, random, sink);
    }

    /** Films a game that is played in some manner. */
    public static Game film(Game game, Stage stage, Manner manner, RandomGenerator random, Consumer<Frame> sink) {
        GameFilm film = new GameFilm(stage, random, sink);
        List<Position> positions = game.positions();
        List<Duration> times = new ArrayList<>();
        film.show(game.start().placement(), List.of(), 10);
        for (int ply = 0; ply < game.moves().size(); ply++) {
            Handling.of(positions.get(ply), game.moves().get(ply), random.nextBoolean())
                    .forEach(film::carry);
            times.add(film.now);
            if (manner.bumpy() && film.chance.of(BUMPED)) {
                film.bump();
            }
            boolean hurried = manner.blitz() && ply < game.moves().size() - 1;
            film.show(
                    positions.get(ply + 1).placement(), List.of(), hurried ? random.nextInt(6) : random.nextInt(5, 14));
        }
        return new Game(game.start(), game.moves(), times, game.tags());
    }

    private void bump() {
        Point centre = stage.corners().centre();
        double reach = stage.corners().squareSize() / 4;
        double angle = Math.toRadians(chance.between(-1.5, 1.5));
        bump = Homography.scaling(1, 1, -centre.x(), -centre.y())
                .then(Homography.ofMatrix(
                        Math.cos(angle), -Math.sin(angle), 0, Math.sin(angle), Math.cos(angle), 0, 0, 0, 1))
                .then(Homography.scaling(
                        1, 1, centre.x() + chance.between(-reach, reach), centre.y() + chance.between(-reach, reach)));
    }

    private void carry(Handling handling) {
        Point from = centre(handling.from());
        Point home = new Point(from.x(), handling.player() == Side.WHITE ? 10 : -2);
        Point to = handling.to().map(GameFilm::centre).orElse(home);
        Optional<Piece> piece = handling.before().at(handling.from());
        show(handling.before(), hand(handling, home, from, 0.6, 1, Optional.empty()), 1);
        // Now and then the player hovers with the piece, for long enough that the board is read.
        show(
                handling.lifted(),
                hand(handling, from, to, chance.between(0.1, 0.6), 0.7, piece),
                chance.of(0.15) ? 6 : 1);
        if (handling.to().isPresent()) {
            show(handling.lifted(), hand(handling, from, to, 1, 0.1, piece), 1);
            show(handling.after(), hand(handling, to, home, 0.4, 1.2, Optional.empty()), 1);
        }
    }

    private static Point centre(Square square) {
        return new Point(square.file() + 0.5, 7.5 - square.rank());
    }

    private static List<Hand> hand(
            Handling handling, Point from, Point to, double along, double lift, Optional<Piece> holding) {
        return List.of(new Hand(
                from.x() + along * (to.x() - from.x()),
                from.y() + along * (to.y() - from.y()),
                lift,
                handling.player(),
                holding));
    }

    private void show(Placement placement, List<Hand> hands, int ticks) {
        if (ticks == 0) {
            return;
        }
        Pixels scene = stage.render(placement, hands).image();
        Pixels picture = exposure.apply(
                bump.equals(Homography.IDENTITY)
                        ? scene
                        : new JavaRectifier().warp(scene, bump, scene.width(), scene.height()),
                chance);
        for (int tick = 0; tick < ticks; tick++) {
            sink.accept(Frame.of(picture, now));
            now = now.plus(TICK);
        }
    }
}
