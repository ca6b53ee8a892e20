package io.github.chessvision.lab.train;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.lab.data.DataSet;
import io.github.chessvision.lab.data.Split;
import io.github.chessvision.lab.net.LocatorNet;
import io.github.chessvision.lab.net.Net;
import io.github.chessvision.synth.MasterGames;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.SceneSource;
import io.github.chessvision.synth.Use;
import io.github.chessvision.synth.diagram.Alteration;
import io.github.chessvision.synth.diagram.CrowdedPages;
import io.github.chessvision.synth.diagram.DiagramArt;
import io.github.chessvision.synth.diagram.DiagramCapture;
import io.github.chessvision.synth.diagram.DiagramScenes;
import io.github.chessvision.synth.diagram.PageScenes;
import io.github.chessvision.synth.diagram.TileMosaics;
import io.github.chessvision.synth.faults.Chance;
import io.github.chessvision.synth.scene.RenderedScenes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** Teaches the locator net, on drawn pages, rendered rooms and real photos. */
final class LocatorTask implements Task {
    /** A kind of scene, its share of the samples, and the share of those that get a camera's faults. */
    private record Source(double share, double spoilt, Function<Chance, Scene> scenes) {}

    private final DataSet phoneSet;
    private final List<DataSet> photoSets;
    private final List<Source> sources;
    private final SceneSource leftOutRooms;
    private final SceneSource pageSource;

    LocatorTask(Path data) {
        MasterGames games = MasterGames.load(data.resolve("pgn/games.pgn"));
        Function<RandomGenerator, Placement> positions = random -> switch (random.nextInt(8)) {
            case 0 -> Placement.NONE;
            case 1 -> Placement.START;
            case 2 -> DiagramScenes.scattered(random);
            default -> games.randomPlacement(random);
        };
        DiagramScenes drawn = new DiagramScenes(new DiagramArt(data, DiagramArt.Share.TRAINING), positions, 0.4);
        RenderedScenes rendered = RenderedScenes.load(data, Use.TRAIN, positions);
        pageSource = new PageScenes(data, drawn);
        leftOutRooms = lowViews(RenderedScenes.leftOut(data, positions), positions);
        TileMosaics sites = TileMosaics.ofSites(data, false);
        Pool<Scene> diagrams = new Pool<>(
                400,
                5,
                chance -> chance.of(0.85)
                        ? drawn.next(chance.of(0.25) ? Set.of(Alteration.CUT_OFF) : Alteration.any(chance), chance)
                        : DiagramCapture.of(sites.reshuffle(chance.whole(30, 50), chance), false, chance));
        phoneSet = DataSet.open(data.resolve("diagrams/phone-corners"));
        List<Scene> phone = phoneSet.scenes(Split.TRAIN);
        photoSets = DataSet.under(data.resolve("photos")).stream()
                .filter(set -> set.use() == Use.TRAIN)
                .toList();
        List<List<Scene>> photos = photoSets.stream()
                .filter(set -> !PhotoData.LEFT_OUT.contains(set.name()))
                .map(set -> set.scenes(Split.TRAIN))
                .filter(scenes -> !scenes.isEmpty())
                .toList();
        sources = List.of(
                new Source(0.16, 0.6, Pool.of(500, 10, pageSource)::next),
                new Source(0.1, 0.5, Pool.of(300, 8, new CrowdedPages(drawn).small())::next),
                new Source(0.14, 0.6, diagrams::next),
                new Source(0.04, 0.9, chance -> chance.pick(phone)),
                new Source(0.22, 0.9, Pool.of(700, 14, rendered)::next),
                new Source(0.18, 0.9, Pool.of(700, 10, lowViews(rendered, positions))::next),
                new Source(0.03, 0.9, Pool.of(100, 20, rendered.decoys())::next),
                new Source(0.13, 0.9, chance -> chance.pick(chance.pick(photos))));
    }

    /** From low down, pieces hide most lattice points, and boards are hardest to find. */
    private static SceneSource lowViews(RenderedScenes rendered, Function<RandomGenerator, Placement> positions) {
        return random ->
                rendered.stage(random, 480, 300, random.nextDouble(14, 34)).render(positions.apply(random));
    }

    @Override
    public Net net() {
        return new LocatorNet();
    }

    @Override
    public Map<String, String> descriptor() {
        return new LocatorLesson().descriptor();
    }

    @Override
    public TrainingSample draw(Chance chance) {
        double left = chance.between(0, 1);
        for (Source source : sources) {
            left -= source.share();
            if (left < 0) {
                return LocatorLesson.sample("", source.scenes().apply(chance), chance.of(source.spoilt()), chance);
            }
        }
        return draw(chance);
    }

    @Override
    public List<TrainingSample> validation() {
        Chance chance = new Chance(new SplittableRandom(1));
        List<TrainingSample> samples = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            samples.add(LocatorLesson.sample("pages", pageSource.next(chance.random()), true, chance));
        }
        for (int i = 0; i < 50; i++) {
            samples.add(LocatorLesson.sample("low views", leftOutRooms.next(chance.random()), true, chance));
        }
        phoneSet.scenes(Split.HELD_BACK)
                .forEach(scene -> samples.add(LocatorLesson.sample("phone", scene, false, chance)));
        for (DataSet set : photoSets) {
            boolean unseen = PhotoData.LEFT_OUT.contains(set.name());
            set.scenes(unseen ? Split.ALL : Split.HELD_BACK)
                    .forEach(scene ->
                            samples.add(LocatorLesson.sample(unseen ? "unseen sets" : "photos", scene, false, chance)));
        }
        return samples;
    }
}
