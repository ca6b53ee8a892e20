package io.github.chessvision.lab.games;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.decode.DecodingHints;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.track.FrameSource;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.GameFollower;
import io.github.chessvision.core.track.MoveTracker;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.lab.eval.Share;
import io.github.chessvision.lab.eval.Sheet;
import io.github.chessvision.rules.track.BeamTracker;
import io.github.chessvision.synth.MasterGames;
import io.github.chessvision.synth.Use;
import io.github.chessvision.synth.scene.RenderedScenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures tracking: on folders of footage, on games that it films, and on games simulated as probabilities. */
public final class GameEvaluation {
    private static final String SIMULATED = "synthetic:probabilities";
    private static final String FILMED = "synthetic:videos";

    /** Rendering is slow, so only games of up to so many plies are filmed. */
    private static final int MOST_FILMED_PLIES = 60;

    private static final int FEWEST_FILMED_PLIES = 30;

    private final ChessVision vision;
    private final Synthesis synthesis;
    private final Consumer<String> failures;

    /**
     * How games are made up.
     *
     * @param data the folder of art and games
     * @param use which of its pieces and games to take
     * @param films the folder that keeps the videos, so that each is rendered once
     */
    public record Synthesis(Path data, Use use, int count, long seed, Path films) {
        Stream<Game> games() {
            MasterGames games = MasterGames.load(data.resolve("pgn/games.pgn"));
            return use == Use.TRAIN ? games.training() : games.heldBack();
        }
    }

    /** A score, with how long after the hand had left each move was first told, where that is known. */
    private record Run(String name, GameScore score, List<Duration> lags) {}

    /** Prepares to measure, telling each game's first fault to {@code failures}. */
    public GameEvaluation(ChessVision vision, Synthesis synthesis, Consumer<String> failures) {
        this.vision = vision;
        this.synthesis = synthesis;
        this.failures = failures;
    }

    /** Returns a row for each folder of footage, and rows that sum up each set. */
    public Sheet measure(List<String> sets) throws IOException {
        List<List<String>> rows = new ArrayList<>();
        for (String set : sets) {
            List<Run> runs = new ArrayList<>();
            if (set.equals(SIMULATED)) {
                synthesis
                        .games()
                        .limit(synthesis.count())
                        .forEachOrdered(game -> runs.add(simulate(game, runs.size())));
            } else {
                for (FilmedGame film : set.equals(FILMED) ? film() : FilmedGame.atOrUnder(Path.of(set))) {
                    Run run = follow(film);
                    runs.add(run);
                    rows.add(row(run.name(), List.of(run)));
                }
            }
            runs.stream()
                    .filter(run -> !run.score().exact())
                    .forEach(run ->
                            failures.accept(run.name() + "  " + run.score().firstFault()));
            if (runs.size() > 1 || set.equals(SIMULATED)) {
                rows.add(row(
                        "all legal games",
                        runs.stream()
                                .filter(run -> run.score().illegal().isEmpty())
                                .toList()));
            }
        }
        return new Sheet("Games", List.of("footage", "exact", "plies", "", "illegal told", "told in 0.5 s"), rows);
    }

    private Run simulate(Game game, int number) {
        MoveTracker tracker = new BeamTracker(DecodingHints.of(BoardKind.PHOTO), TrackOptions.DEFAULT);
        List<GameEvent> events = SimulatedGame.play(game, tracker, SimulatedGame.MISREAD, random(number));
        return new Run("game " + number, GameScore.of(game, events), List.of());
    }

    private RandomGenerator random(int number) {
        return new SplittableRandom(1000 * synthesis.seed() + number);
    }

    private List<FilmedGame> film() throws IOException {
        RenderedScenes scenes = RenderedScenes.load(synthesis.data(), synthesis.use(), random -> Placement.START);
        Files.createDirectories(synthesis.films());
        List<FilmedGame> films = new ArrayList<>();
        for (Game game : synthesis
                .games()
                .filter(game -> game.moves().size() >= FEWEST_FILMED_PLIES
                        && game.moves().size() <= MOST_FILMED_PLIES)
                .limit(synthesis.count())
                .toList()) {
            String name =
                    (synthesis.use() == Use.TRAIN ? "training-" : "unseen-") + synthesis.seed() + "-" + films.size();
            Path folder = synthesis.films().resolve(name);
            RandomGenerator random = random(films.size());
            films.add(
                    Files.exists(folder)
                            ? FilmedGame.atOrUnder(folder).get(0)
                            : FilmedGame.render(
                                    game, scenes.stage(random, 640, 480, random.nextDouble(40, 65)), random, folder));
        }
        return films;
    }

    private Run follow(FilmedGame film) {
        Game played = film.game();
        GameFollower follower = vision.follower(TrackOptions.DEFAULT);
        List<GameEvent> events = new ArrayList<>();
        Map<Integer, Duration> told = new HashMap<>();
        try (FrameSource footage = film.footage(vision.decoder())) {
            follower.follow(footage, event -> {
                events.add(event);
                if (event instanceof GameEvent.Moved moved
                        && moved.ply() <= played.moves().size()
                        && moved.move().equals(played.moves().get(moved.ply() - 1))) {
                    told.putIfAbsent(
                            moved.ply() - 1,
                            follower.sighting().orElseThrow().frame().time());
                }
            });
        }
        List<Duration> lags = IntStream.range(0, played.times().size())
                .mapToObj(ply -> told.getOrDefault(ply, Duration.ofDays(1))
                        .minus(played.times().get(ply)))
                .toList();
        return new Run(String.valueOf(film.folder().getFileName()), GameScore.of(played, events), lags);
    }

    private static List<String> row(String name, List<Run> runs) {
        List<GameScore> scores = runs.stream().map(Run::score).toList();
        Share plies = new Share(
                scores.stream().mapToLong(score -> score.plies().count()).sum(),
                scores.stream().mapToLong(score -> score.plies().total()).sum());
        List<Duration> lags = runs.stream().flatMap(run -> run.lags().stream()).toList();
        List<Boolean> illegal = scores.stream()
                .flatMap(score -> score.illegal().stream().map(score.reported()::contains))
                .toList();
        return List.of(
                name,
                new Share(scores.stream().filter(GameScore::exact).count(), scores.size()).toString(),
                plies.toString(),
                Share.percent(plies.value()),
                new Share(Collections.frequency(illegal, true), illegal.size()).toString(),
                new Share(lags.stream().filter(lag -> lag.toMillis() <= 500).count(), lags.size()).toString());
    }
}
