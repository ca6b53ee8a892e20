package io.github.chessvision.core.locate;

import io.github.chessvision.core.image.Pixels;
import java.util.List;
import java.util.Optional;

/** Finds the chess boards in an image. Implementations are thread-safe. */
@FunctionalInterface
public interface BoardLocator {
    /** Returns the boards in reading order; empty if there are none. */
    List<BoardCorners> locate(Pixels image);

    /**
     * Returns a much cheaper guess at a picture's only board, if there is one to make. A reader keeps the guess if it
     * reads pieces there with confidence, and calls {@link #locate} otherwise.
     */
    default Optional<BoardCorners> guess(Pixels image) {
        return Optional.empty();
    }

    /**
     * Returns whether a photo's reduced copy, in which {@link #locate} found nothing, may show a board that is too small
     * for it. A reader then decodes the photo in more detail, which takes several times as long, and searches again.
     */
    default boolean suspectsSmallBoard(Pixels reduced) {
        return true;
    }

    /** Says what kind of board lies within corners given by hand. A locator that cannot tell keeps their kind. */
    default BoardKind kindOf(Pixels image, BoardCorners corners) {
        return corners.kind();
    }
}
