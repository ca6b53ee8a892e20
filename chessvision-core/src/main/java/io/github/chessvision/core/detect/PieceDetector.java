package io.github.chessvision.core.detect;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import java.util.List;

/** Finds pieces as boxes, as a YOLO model does. Implementations are thread-safe. */
@FunctionalInterface
public interface PieceDetector {
    /** Returns the pieces in the picture's pixels. The corners say where to look; pieces off the board do no harm. */
    List<PieceBox> detect(Pixels image, BoardCorners corners);
}
