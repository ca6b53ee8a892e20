package io.github.chessvision;

import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.locate.BoardLocator;

/** Opens the nets of chessvision-models. */
final class ShippedNets {
    ShippedNets(int threads) {}

    BoardLocator locator() {
        return image -> {
            throw new IllegalStateException("no locator weights are shipped yet");
        };
    }

    SquareClassifier diagramClassifier() {
        return (image, corners) -> {
            throw new IllegalStateException("no classifier weights are shipped yet");
        };
    }

    SquareClassifier photoClassifier() {
        return diagramClassifier();
    }

    void close() {}
}
