package io.github.chessvision.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.locate.BoardLocator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The shipped locator and classifier, which a test can overrule or hold up. */
final class StagedEyes implements BoardLocator, SquareClassifier, AutoCloseable {
    /** A picture of this width shows a physical board where {@link Drawn#screen} has its diagram. */
    static final int PHOTO_WIDTH = 620;

    private final ChessVision shipped = ChessVision.create();
    private volatile Optional<SquareClassifier> staged = Optional.empty();
    private volatile CountDownLatch gate = new CountDownLatch(0);
    private volatile Predicate<Pixels> held = image -> true;
    private final Semaphore waiting = new Semaphore(0);

    /** Evidence that is torn evenly between placements. */
    static BoardEvidence torn(Placement... placements) {
        float[] chances = new float[64 * Placement.LABELS];
        for (Placement seen : placements) {
            IntStream.range(0, 64)
                    .forEach(cell -> chances[cell * Placement.LABELS + seen.label(cell)] += 1f / placements.length);
        }
        return BoardEvidence.of(chances);
    }

    void see(BoardEvidence evidence) {
        see((image, corners) -> evidence);
    }

    void see(SquareClassifier classifier) {
        staged = Optional.of(classifier);
    }

    BoardEvidence asShipped(Pixels image, BoardCorners corners) {
        return shipped.classifier().classify(image, corners);
    }

    /** Makes the reading of some pictures wait until {@link #release}. */
    void hold(Predicate<Pixels> pictures) {
        held = pictures;
        waiting.drainPermits();
        gate = new CountDownLatch(1);
    }

    void awaitHeld() throws InterruptedException {
        assertThat(waiting.tryAcquire(1, TimeUnit.MINUTES)).isTrue();
    }

    void release() {
        gate.countDown();
    }

    void reset() {
        staged = Optional.empty();
        release();
    }

    @Override
    public List<BoardCorners> locate(Pixels image) {
        return image.width() == PHOTO_WIDTH
                ? List.of(BoardCorners.of(Homography.scaling(50, 50, 120, 40), BoardKind.PHOTO))
                : shipped.locator().locate(image);
    }

    @Override
    public BoardEvidence classify(Pixels image, BoardCorners corners) {
        BoardEvidence evidence = staged.orElse(this::asShipped).classify(image, corners);
        if (gate.getCount() > 0 && held.test(image)) {
            waiting.release();
            try {
                gate.await();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
        return evidence;
    }

    @Override
    public void close() {
        shipped.close();
    }
}
