package io.github.chessvision.nets.locate;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.locate.BoardLocator;
import io.github.chessvision.nets.bundle.LoadedNet;
import io.github.chessvision.nets.bundle.ModelBundle;
import io.github.chessvision.nets.bundle.NetInput;
import java.util.List;

/** Finds diagrams and physical boards with a net that marks their lattices. Thread-safe. */
public final class NeuralLocator implements BoardLocator, AutoCloseable {
    private final LoadedNet net;
    private final BoardLocator lattices;

    /** Creates a locator whose net, loaded at first use, runs on so many threads. */
    public NeuralLocator(ModelBundle bundle, Rectifier rectifier, int threads) {
        LoadedNet loaded = new LoadedNet(bundle, "locator", threads);
        net = loaded;
        int stride = (int) bundle.number("stride", 2 * LocatorOutput.CELL, 4, 32);
        lattices = new LatticeLocator(
                view -> LocatorOutput.maps(
                        loaded.run(
                                        new NetInput(view),
                                        LocatorOutput.CHANNELS,
                                        view.height() / stride,
                                        view.width() / stride)
                                .get(0),
                        view.width(),
                        view.height(),
                        stride / 2),
                rectifier,
                (int) bundle.number("size", LatticeLocator.VIEW, 64, 1024));
    }

    @Override
    public List<BoardCorners> locate(Pixels image) {
        return lattices.locate(image);
    }

    @Override
    public boolean suspectsSmallBoard(Pixels reduced) {
        return lattices.suspectsSmallBoard(reduced);
    }

    @Override
    public BoardKind kindOf(Pixels image, BoardCorners corners) {
        return lattices.kindOf(image, corners);
    }

    @Override
    public void close() {
        net.close();
    }
}
