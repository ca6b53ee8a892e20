package io.github.chessvision.lab.train;

import io.github.chessvision.lab.net.Net;
import io.github.chessvision.lab.net.PieceNet;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.Use;
import io.github.chessvision.synth.faults.Chance;
import io.github.chessvision.synth.scene.RenderedScenes;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Teaches the piece net on pairs of photos of one chess set, rendered or real. */
final class PieceTask implements Task {
    private static final double REAL_SHARE = 0.18;

    private final PieceLesson lesson = new PieceLesson();
    private final PhotoData data;
    private final Pool<List<Scene>> rendered;

    PieceTask(Path folder, Set<String> leftOut) {
        data = new PhotoData(folder, leftOut);
        RenderedScenes scenes =
                RenderedScenes.load(folder, Use.TRAIN, random -> Placements.senseless(data.games, random));
        rendered = new Pool<>(600, 2.5, chance -> scenes.ofOneSet(2, chance.random()));
    }

    @Override
    public Net net() {
        return new PieceNet();
    }

    @Override
    public Map<String, String> descriptor() {
        return lesson.descriptor();
    }

    @Override
    public TrainingSample draw(Chance chance) {
        List<Scene> pair = chance.of(REAL_SHARE) ? data.real.ofOneSet(chance.random()) : rendered.next(chance);
        return lesson.pair(pair.get(0), pair.get(1), chance);
    }

    @Override
    public List<TrainingSample> validation() {
        return data.validation(lesson);
    }
}
