package io.github.chessvision.nets.compose;

import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import java.util.Set;

/** A classifier for each kind of board. */
record ByKind(SquareClassifier diagrams, SquareClassifier photos) implements SquareClassifier {
    /** Returns this with another classifier for some kinds. */
    ByKind with(SquareClassifier classifier, Set<BoardKind> kinds) {
        return new ByKind(
                kinds.contains(BoardKind.DIAGRAM) ? classifier : diagrams,
                kinds.contains(BoardKind.PHOTO) ? classifier : photos);
    }

    @Override
    public BoardEvidence classify(Pixels image, BoardCorners corners) {
        return of(corners).classify(image, corners);
    }

    @Override
    public BoardEvidence classifyThoroughly(Pixels image, BoardCorners corners) {
        return of(corners).classifyThoroughly(image, corners);
    }

    @Override
    public BoardEvidence classifyFrame(Pixels image, BoardCorners corners) {
        return of(corners).classifyFrame(image, corners);
    }

    private SquareClassifier of(BoardCorners corners) {
        return corners.kind() == BoardKind.PHOTO ? photos : diagrams;
    }
}
