package io.github.chessvision.lab.train;

import io.github.chessvision.lab.data.DataSet;
import io.github.chessvision.lab.data.RealScenes;
import io.github.chessvision.lab.data.Split;
import io.github.chessvision.synth.MasterGames;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.Use;
import io.github.chessvision.synth.scene.RenderedScenes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/** What the photo nets learn from, and the chess sets that they are validated on and never trained on. */
final class PhotoData {
    /** The physical sets that are left out of all training. */
    static final Set<String> LEFT_OUT =
            Set.of("assorted-toy-boards", "wood-black-folding", "wood-gloss-home", "wood-yellow-red-low");

    private static final int RENDERED_VALIDATION = 60;

    final MasterGames games;
    final RealScenes real;
    private final Path folder;
    private final Set<String> leftOut = new HashSet<>(LEFT_OUT);

    PhotoData(Path folder, Set<String> alsoLeftOut) {
        this.folder = folder;
        leftOut.addAll(alsoLeftOut);
        games = MasterGames.load(folder.resolve("pgn/games.pgn"));
        real = RealScenes.load(folder, leftOut);
    }

    /** Returns the samples of each left-out physical set, and of scenes rendered with the left-out meshes. */
    List<TrainingSample> validation(Lesson lesson) {
        List<TrainingSample> samples = new ArrayList<>();
        for (DataSet set : DataSet.under(folder.resolve("photos"))) {
            if (set.use() == Use.TRAIN && leftOut.contains(set.name())) {
                for (Scene scene : set.scenes(Split.ALL)) {
                    if (scene.boards().get(0).placement().isPresent()) {
                        samples.addAll(lesson.plain(set.name(), new Labelled(scene, List.of())));
                    }
                }
            }
        }
        RenderedScenes rendered = RenderedScenes.leftOut(folder, games::randomPlacement);
        SplittableRandom random = new SplittableRandom(0);
        for (int i = 0; i < RENDERED_VALIDATION; i++) {
            samples.addAll(
                    lesson.plain("meshes", new Labelled(rendered.withoutHands().next(random), List.of())));
        }
        return samples;
    }
}
