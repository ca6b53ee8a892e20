package io.github.chessvision.lab.games;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.decode.DecodingHints;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.track.FrameSource;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.GameFollower;
import io.github.chessvision.core.track.MoveTracker;
import io.github.chessvision.core.track.RoundFollower;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.lab.eval.Share;
import io.github.chessvision.lab.eval.Sheet;
import io.github.chessvision.rules.track.BeamTracker;
import io.github.chessvision.synth.MasterGames;
import io.github.chessvision.synth.Use;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures tracking: on folders of footage, on games that it films, and on games simulated as probabilities. */
public final class GameEvaluation {
    private static final String SIMULATED = "synthetic:probabilities";
    private static final String FILMED = "synthetic:videos";

    /** The same videos, four to a picture. */
    private static final String ROUNDS = "synthetic:rounds";

    /** The ends of the ranges of probability in which moves are counted. */
    private static final double[] BANDS = {0, 0.5, 0.8, 0.95, 0.99, 0.999, 1};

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

        RandomGenerator random(int number) {
            return new SplittableRandom(1000 * seed + number);
        }
    }

    /** A score, with how long after the hand had left each move was first told, where that is known. */
    private record Run(String name, GameScore score, List<Duration> lags, Review review) {}

    /** Prepares to measure, telling each game's first fault to {@code failures}. */
    public GameEvaluation(ChessVision vision, Synthesis synthesis, Consumer<String> failures) {
        this.vision = vision;
        this.synthesis = synthesis;
        this.failures = failures;
    }

    /** Returns a row for each folder of footage and rows that sum up each set, then how true the confidences were. */
    public List<Sheet> measure(List<String> sets) throws IOException {
        List<Review.JudgedMove> judged = new ArrayList<>();
        List<List<String>> rows = new ArrayList<>();
        for (String set : sets) {
            List<Run> runs = new ArrayList<>();
            if (set.equals(SIMULATED)) {
                synthesis
                        .games()
                        .limit(synthesis.count())
                        .forEachOrdered(game -> runs.add(simulate(game, runs.size())));
            } else if (set.equals(ROUNDS)) {
                List<FilmedGame> films = FilmedSet.of(synthesis);
                for (int first = 0; first < films.size(); first += Mosaic.TILES) {
                    runs.addAll(followTogether(films.subList(first, Math.min(films.size(), first + Mosaic.TILES))));
                }
                runs.forEach(run -> rows.add(row(run.name(), List.of(run))));
            } else {
                for (FilmedGame film :
                        set.equals(FILMED) ? FilmedSet.of(synthesis) : FilmedGame.atOrUnder(Path.of(set))) {
                    Run run = follow(film);
                    runs.add(run);
                    rows.add(row(run.name(), List.of(run)));
                }
            }
            runs.stream()
                    .filter(run -> !run.score().exact())
                    .forEach(run ->
                            failures.accept(run.name() + "  " + run.score().firstFault()));
            runs.stream()
                    .filter(run -> run.score().illegal().isEmpty())
                    .forEach(run -> judged.addAll(run.review().judged()));
            if (runs.size() > 1 || set.equals(SIMULATED)) {
                rows.add(row(
                        "all legal games",
                        runs.stream()
                                .filter(run -> run.score().illegal().isEmpty())
                                .toList()));
            }
        }
        List<String> header = List.of(
                "footage",
                "exact",
                "plies",
                "",
                "illegal told",
                "told in 0.5 s",
                "right but marked",
                "warned",
                "at the ply",
                "mended");
        return List.of(new Sheet("Games", header, rows), reliability(judged));
    }

    private static Sheet reliability(List<Review.JudgedMove> judged) {
        List<List<String>> rows = new ArrayList<>();
        for (int band = 1; band < BANDS.length; band++) {
            double least = BANDS[band - 1];
            double most = BANDS[band];
            List<Review.JudgedMove> within = judged.stream()
                    .filter(move -> move.probability() > least && move.probability() <= most)
                    .toList();
            Share right = share(within, Review.JudgedMove::right);
            double said =
                    within.stream().mapToDouble(Review.JudgedMove::probability).sum() / within.size();
            rows.add(List.of(
                    "up to " + Share.percent(most),
                    Share.percent(said),
                    Share.percent(right.value()),
                    right.toString()));
        }
        return new Sheet("Moves up to a game's first fault", List.of("confidence", "mean", "right", ""), rows);
    }

    private static <T> Share share(List<T> items, Predicate<T> counted) {
        return new Share(items.stream().filter(counted).count(), items.size());
    }

    private Run simulate(Game game, int number) {
        MoveTracker tracker = new BeamTracker(DecodingHints.of(BoardKind.PHOTO), TrackOptions.DEFAULT);
        List<GameEvent> events = SimulatedGame.play(game, tracker, SimulatedGame.MISREAD, synthesis.random(number));
        List<Game> found = events.stream()
                .filter(GameEvent.GameOver.class::isInstance)
                .map(event -> ((GameEvent.GameOver) event).game())
                .toList();
        return new Run(
                "game " + number,
                GameScore.of(game, events),
                List.of(),
                Review.of(
                        game,
                        found,
                        (ply, move) -> tracker.correct(0, ply, move),
                        start -> tracker.correct(0, 0, start)));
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
        return new Run(
                String.valueOf(film.folder().getFileName()),
                GameScore.of(played, events),
                lags,
                review(played, follower));
    }

    /** A film is scored on all that is told of its part of the picture, so an invented board's game spoils it. */
    private List<Run> followTogether(List<FilmedGame> films) {
        RoundFollower round = vision.roundFollower(TrackOptions.DEFAULT);
        Map<Integer, List<GameEvent>> events = new HashMap<>();
        List<Run> runs = new ArrayList<>();
        try (Mosaic mosaic = new Mosaic(
                films.stream().map(film -> film.footage(vision.decoder())).toList())) {
            round.follow(mosaic, (board, event) -> events.computeIfAbsent(board, any -> new ArrayList<>())
                    .add(event));
            for (FilmedGame film : films) {
                SortedMap<Integer, GameFollower> boards = new TreeMap<>(round.boards());
                boards.values().removeIf(board -> board.sighting()
                        .filter(seen -> mosaic.tileAt(seen.corners().centre()) == films.indexOf(film))
                        .isEmpty());
                List<GameEvent> told = boards.keySet().stream()
                        .flatMap(board -> events.getOrDefault(board, List.of()).stream())
                        .toList();
                GameFollower first =
                        boards.values().stream().findFirst().orElseGet(() -> vision.follower(TrackOptions.DEFAULT));
                runs.add(new Run(
                        film.folder().getFileName() + " as board " + boards.keySet(),
                        GameScore.of(film.game(), told),
                        List.of(),
                        review(film.game(), first)));
            }
        }
        return runs;
    }

    /** A game with an illegal move cannot be mended, nor one whose board was never read. */
    private static Review review(Game played, GameFollower follower) {
        boolean open = GameScore.of(played, List.of()).illegal().isEmpty()
                && follower.sighting().isPresent();
        return Review.of(
                played,
                follower.games(),
                (ply, move) -> open ? follower.correct(0, ply, move) : List.of(),
                start -> open ? follower.correct(0, 0, start) : List.of());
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
        List<Review> reviews = runs.stream()
                .filter(run -> run.score().illegal().isEmpty())
                .map(Run::review)
                .toList();
        List<Review.Fault> faults =
                reviews.stream().flatMap(review -> review.fault().stream()).toList();
        Share marked = new Share(
                reviews.stream().mapToLong(review -> review.marked().count()).sum(),
                reviews.stream().mapToLong(review -> review.marked().total()).sum());
        return List.of(
                name,
                new Share(scores.stream().filter(GameScore::exact).count(), scores.size()).toString(),
                plies.toString(),
                Share.percent(plies.value()),
                new Share(Collections.frequency(illegal, true), illegal.size()).toString(),
                new Share(lags.stream().filter(lag -> lag.toMillis() <= 500).count(), lags.size()).toString(),
                marked.toString(),
                share(faults, Review.Fault::warned).toString(),
                share(faults, Review.Fault::pinpointed).toString(),
                share(faults, Review.Fault::mended).toString());
    }
}
