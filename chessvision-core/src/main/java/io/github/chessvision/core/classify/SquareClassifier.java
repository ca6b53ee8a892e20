package io.github.chessvision.core.classify;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;

/** Says what stands on each square of a located board. Implementations are thread-safe. */
@FunctionalInterface
public interface SquareClassifier {
    /** Returns the evidence for the 64 cells, numbered as the corners number them. */
    BoardEvidence classify(Pixels image, BoardCorners corners);

    /**
     * As {@link #classify}, with no short cut for a board that seems clear. Calibration asks for this, since it corrects
     * what seems clear too, and needs each piece's whole embedding.
     */
    default BoardEvidence classifyThoroughly(Pixels image, BoardCorners corners) {
        return classify(image, corners);
    }

    /**
     * Classifies one of many frames of a followed board, and may save work that the game and the other frames make up
     * for. Its embeddings are like those of {@link #classify}.
     */
    default BoardEvidence classifyFrame(Pixels image, BoardCorners corners) {
        return classify(image, corners);
    }
}
