package io.github.chessvision.nets.locate;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.internal.geometry.Footprint;
import java.util.ArrayList;
import java.util.List;

/** A picture and its halvings, each made when a view first needs it, so that many views go over its pixels only once. */
final class Pyramid {
    /** In a view's pixels. */
    private static final double SLACK = 2;

    private final Rectifier rectifier;
    private final List<Pixels> levels = new ArrayList<>();

    Pyramid(Pixels image, Rectifier rectifier) {
        this.rectifier = rectifier;
        levels.add(image);
    }

    Pixels image() {
        return levels.get(0);
    }

    /** Returns a map close to a view's that is quicker to warp, if there is one. */
    Homography quick(Homography viewToImage, int width, int height) {
        int level = Footprint.of(image(), viewToImage, width, height).halvings();
        Homography levelToImage = Homography.scaling(1 << level, 1 << level, 0, 0);
        return Footprint.onWholePixels(level(level), viewToImage.then(levelToImage.inverse()), width, height, SLACK)
                .then(levelToImage);
    }

    /** As {@link Rectifier#warp}. */
    Pixels view(Homography viewToImage, int width, int height) {
        int level = Footprint.of(image(), viewToImage, width, height).halvings();
        double scale = 1.0 / (1 << level);
        return rectifier.warp(level(level), viewToImage.then(Homography.scaling(scale, scale, 0, 0)), width, height);
    }

    private Pixels level(int halvings) {
        while (levels.size() <= halvings) {
            Pixels last = levels.get(levels.size() - 1);
            levels.add(rectifier.warp(last, Homography.scaling(2, 2, 0, 0), last.width() / 2, last.height() / 2));
        }
        return levels.get(halvings);
    }
}
