package io.github.chessvision.synth;

import io.github.chessvision.core.image.Pixels;
import java.util.List;

/**
 * A picture with its truth, drawn or real.
 *
 * @param boards every board in the picture; empty if it has none
 */
public record Scene(Pixels image, List<SceneBoard> boards) {
    public Scene {
        boards = List.copyOf(boards);
    }
}
