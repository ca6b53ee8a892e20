package io.github.chessvision.lab.train;

import io.github.chessvision.lab.net.Net;
import io.github.chessvision.lab.net.PhotoNet;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.Use;
import io.github.chessvision.synth.faults.Chance;
import io.github.chessvision.synth.scene.RenderedScenes;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Teaches the photo net, on rendered rooms and on real photos. */
final class PhotoTask implements Task {
    private static final double REAL_SHARE = 0.3;
    private static final double GAME_SHARE = 0.25;

    private final PhotoLesson lesson;
    private final PhotoData data;
    private final Pool<Scene> rendered;

    PhotoTask(Path folder, Set<String> leftOut, PhotoLesson lesson) {
        this.lesson = lesson;
        data = new PhotoData(folder, leftOut);
        rendered = Pool.of(
                800,
                2,
                RenderedScenes.load(
                        folder,
                        Use.TRAIN,
                        random -> random.nextDouble() < GAME_SHARE
                                ? data.games.randomPlacement(random)
                                : Placements.senseless(data.games, random)));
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
        Scene scene = chance.of(REAL_SHARE) ? data.real.next(chance.random()) : rendered.next(chance);
        return lesson.augmented(new Labelled(scene, List.of()), chance).get(0);
    }

    @Override
    public List<TrainingSample> validation() {
        return data.validation(lesson);
    }
}
