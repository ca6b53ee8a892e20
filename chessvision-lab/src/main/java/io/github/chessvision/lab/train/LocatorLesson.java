package io.github.chessvision.lab.train;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.lab.data.Sample;
import io.github.chessvision.nets.bundle.NetInput;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.SceneBoard;
import io.github.chessvision.synth.faults.CaptureFaults;
import io.github.chessvision.synth.faults.Chance;
import io.github.chessvision.synth.faults.Exposure;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Teaches the locator net on one of the views that the locator takes. */
final class LocatorLesson implements Lesson {
    @Override
    public Map<String, String> descriptor() {
        return Map.of("task", "locator");
    }

    @Override
    public boolean suits(Sample sample) {
        return true;
    }

    @Override
    public List<TrainingSample> plain(String group, Labelled picture) {
        return List.of(sample(
                group,
                picture.scene(),
                false,
                new Chance(new SplittableRandom(picture.image().rgb().hashCode()))));
    }

    @Override
    public List<TrainingSample> augmented(Labelled picture, Chance chance) {
        return List.of(sample("", picture.scene(), true, chance));
    }

    static TrainingSample sample(String group, Scene scene, boolean spoilt, Chance chance) {
        int side = LocatorViews.SIDE;
        Scene view = CaptureFaults.viewed(scene, LocatorViews.random(scene, chance), side, side);
        Pixels image = view.image();
        if (spoilt) {
            image = chance.of(0.08)
                    ? Exposure.random(chance)
                            .withMoire(chance.between(0.05, 0.25))
                            .apply(image, chance)
                    : CaptureFaults.photographed(image, 1.1, chance);
        }
        return new TrainingSample(
                group,
                new NetInput(image),
                new LocatorTarget(
                        view.boards().stream().map(SceneBoard::corners).toList(), side));
    }
}
