package io.github.chessvision.lab.train;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.lab.data.DataSet;
import io.github.chessvision.lab.data.RealScenes;
import io.github.chessvision.lab.data.Split;
import io.github.chessvision.lab.net.Net;
import io.github.chessvision.lab.net.PhotoNet;
import io.github.chessvision.synth.MasterGames;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.SceneBoard;
import io.github.chessvision.synth.SceneSource;
import io.github.chessvision.synth.Use;
import io.github.chessvision.synth.faults.Chance;
import io.github.chessvision.synth.scene.RenderedScenes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Teaches the photo net, on rendered rooms and on real photos. Whole chess sets can be left out, to validate on. */
final class PhotoTask implements Task {
    private static final double REAL_SHARE = 0.48;

    private final Path data;
    private final Set<String> leftOut;
    private final PhotoLesson lesson;
    private final Pool<Scene> rendered;
    private final SceneSource real;

    PhotoTask(Path data, Set<String> leftOut, PhotoLesson lesson) {
        this.data = data;
        this.leftOut = leftOut;
        this.lesson = lesson;
        MasterGames games = MasterGames.load(data.resolve("pgn/games.pgn"));
        rendered = Pool.of(800, 2, RenderedScenes.load(data, Use.TRAIN, random -> position(games, random)));
        real = RealScenes.load(data, leftOut);
    }

    /** A game's position; or one with its pieces dealt afresh over its squares, so that the net must look at each; or any. */
    private static Placement position(MasterGames games, RandomGenerator random) {
        Placement game = games.randomPlacement(random);
        double kind = random.nextDouble();
        if (kind < 0.4) {
            return game;
        }
        if (kind < 0.75) {
            List<Integer> men = IntStream.range(0, 64)
                    .map(game::label)
                    .filter(label -> label != Placement.EMPTY)
                    .boxed()
                    .collect(Collectors.toCollection(ArrayList::new));
            int[] labels = IntStream.range(0, 64)
                    .map(cell -> game.label(cell) == Placement.EMPTY
                            ? Placement.EMPTY
                            : men.remove(random.nextInt(men.size())))
                    .toArray();
            return Placement.ofLabels(cell -> labels[cell]);
        }
        double filled = random.nextInt(8) == 0 ? random.nextDouble(0.01, 0.1) : random.nextDouble(0.2, 0.6);
        return Placement.ofLabels(
                cell -> random.nextDouble() < filled ? random.nextInt(1, Placement.LABELS) : Placement.EMPTY);
    }

    @Override
    public Net net() {
        return new PhotoNet();
    }

    @Override
    public Map<String, String> descriptor() {
        return lesson.descriptor();
    }

    @Override
    public TrainingSample draw(Chance chance) {
        Scene scene = chance.of(REAL_SHARE) ? real.next(chance.random()) : rendered.next(chance);
        return lesson.augmented(new Labelled(scene, List.of()), chance).get(0);
    }

    @Override
    public List<TrainingSample> validation() {
        List<TrainingSample> samples = new ArrayList<>();
        for (DataSet set : DataSet.under(data.resolve("photos"))) {
            boolean unseen = leftOut.contains(set.name());
            if (set.use() == Use.TRAIN) {
                for (Scene scene : set.scenes(unseen ? Split.ALL : Split.HELD_BACK)) {
                    SceneBoard board = scene.boards().get(0);
                    if (board.placement().isPresent()) {
                        samples.addAll(lesson.plain(unseen ? set.name() : "held back", new Labelled(scene, List.of())));
                    }
                }
            }
        }
        return samples;
    }
}
