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
    private final DataSet phoneSet;
    private final List<DataSet> photoSets;
    private final List<Scene> phone;
    private final List<List<Scene>> photos;
    private final Pool<Scene> pages;
    private final Pool<Scene> crowds;
    private final Pool<Scene> diagrams;
    private final Pool<Scene> rooms;
    private final Pool<Scene> decoys;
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
        pages = Pool.of(600, 8, pageSource);
        crowds = Pool.of(300, 8, new CrowdedPages(drawn).small());
        TileMosaics sites = TileMosaics.ofSites(data, false);
        diagrams = new Pool<>(
                400,
                4,
                chance -> chance.of(0.75)
                        ? drawn.next(chance.of(0.25) ? Set.of(Alteration.CUT_OFF) : Alteration.any(chance), chance)
                        : DiagramCapture.of(sites.reshuffle(chance.whole(30, 50), chance), false, chance));
        rooms = Pool.of(900, 12, rendered);
        decoys = Pool.of(120, 15, rendered.decoys());
        phoneSet = DataSet.open(data.resolve("diagrams/phone-corners"));
        phone = phoneSet.scenes(Split.TRAIN);
        photoSets = DataSet.under(data.resolve("photos")).stream()
                .filter(set -> set.use() == Use.TRAIN)
                .toList();
        photos = photoSets.stream().map(set -> set.scenes(Split.TRAIN)).toList();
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
        double kind = chance.between(0, 1);
        Scene scene;
        if (kind < 0.5) {
            scene = kind < 0.28 ? pages.next(chance) : kind < 0.44 ? diagrams.next(chance) : chance.pick(phone);
        } else {
            scene = kind < 0.81
                    ? rooms.next(chance)
                    : kind < 0.86 ? decoys.next(chance) : chance.pick(chance.pick(photos));
        }
        return LocatorLesson.sample("", scene, chance.of(kind < 0.44 ? 0.6 : 0.9), chance);
    }

    @Override
    public List<TrainingSample> validation() {
        Chance chance = new Chance(new SplittableRandom(1));
        List<TrainingSample> samples = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            samples.add(LocatorLesson.sample("pages", pageSource.next(chance.random()), true, chance));
        }
        phoneSet.scenes(Split.HELD_BACK)
                .forEach(scene -> samples.add(LocatorLesson.sample("phone", scene, false, chance)));
        for (DataSet set : photoSets) {
            set.scenes(Split.HELD_BACK)
                    .forEach(scene -> samples.add(LocatorLesson.sample("photos", scene, false, chance)));
        }
        return samples;
    }
}
