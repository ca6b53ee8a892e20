package io.github.chessvision.nets.compose;

import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.locate.BoardLocator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The locator and classifiers of one reader, guarded so that no net is freed while it runs. */
public final class Recognisers implements BoardLocator, SquareClassifier, AutoCloseable {
    private final ReadWriteLock use = new ReentrantReadWriteLock();
    private final ShippedNets shipped;
    private final BoardLocator locator;
    private final ChosenModels chosen;
    private volatile boolean closed;

    /** Takes the shipped net for each part that is not given. */
    public Recognisers(
            NetSetup setup,
            @Nullable BoardLocator locator,
            @Nullable SquareClassifier classifier,
            List<String> models) {
        this.shipped = new ShippedNets(setup);
        this.chosen = new ChosenModels(
                models,
                locator != null ? locator : shipped.locator(),
                classifier != null ? classifier : shipped.classifier(),
                shipped::photos,
                setup);
        this.locator = chosen.locator();
    }

    @Override
    public List<BoardCorners> locate(Pixels image) {
        return whileOpen(() -> locator.locate(image));
    }

    @Override
    public Optional<BoardCorners> guess(Pixels image) {
        return whileOpen(() -> locator.guess(image));
    }

    @Override
    public boolean suspectsSmallBoard(Pixels reduced) {
        return whileOpen(() -> locator.suspectsSmallBoard(reduced));
    }

    @Override
    public BoardKind kindOf(Pixels image, BoardCorners corners) {
        return whileOpen(() -> locator.kindOf(image, corners));
    }

    @Override
    public BoardEvidence classify(Pixels image, BoardCorners corners) {
        return whileOpen(() -> chosen.classifier().classify(image, corners));
    }

    @Override
    public BoardEvidence classifyThoroughly(Pixels image, BoardCorners corners) {
        return whileOpen(() -> chosen.classifier().classifyThoroughly(image, corners));
    }

    @Override
    public BoardEvidence classifyFrame(Pixels image, BoardCorners corners) {
        return whileOpen(() -> chosen.classifier().classifyFrame(image, corners));
    }

    /** Throws {@link IllegalStateException} once this is closed. */
    public void checkOpen() {
        if (closed) {
            throw new IllegalStateException("this ChessVision is closed");
        }
    }

    private <T> T whileOpen(Supplier<T> work) {
        use.readLock().lock();
        try {
            checkOpen();
            return work.get();
        } finally {
            use.readLock().unlock();
        }
    }

    @Override
    public void close() {
        closed = true;
        use.writeLock().lock();
        try {
            shipped.close();
            chosen.close();
        } finally {
            use.writeLock().unlock();
        }
    }
}
