package io.github.chessvision.nets.adapt;

import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.detect.DetectorClassifier;
import io.github.chessvision.core.detect.PieceDetector;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.read.ModelException;
import io.github.chessvision.nets.bundle.LoadedNet;
import io.github.chessvision.nets.bundle.ModelBundle;
import io.github.chessvision.nets.diagram.DiagramClassifier;
import io.github.chessvision.nets.photo.PhotoClassifier;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The classifier that a bundle describes, of any task but {@code locator} and {@code pieces}. Thread-safe. */
public final class BundledClassifier implements SquareClassifier, AutoCloseable {
    private static final int TRIAL_SIDE = 64;

    private final SquareClassifier classifier;
    private final Runnable closing;
    private final Set<BoardKind> kinds;
    private @Nullable ClassOrder classes;

    private BundledClassifier(SquareClassifier classifier, Runnable closing, Set<BoardKind> kinds) {
        this.classifier = classifier;
        this.closing = closing;
        this.kinds = kinds;
    }

    /**
     * Loads a bundle's net, to run on so many threads, and tries it on a blank board.
     *
     * @throws ModelException if the net does not load, or takes or gives other shapes than it should
     */
    public static BundledClassifier load(ModelBundle bundle, Rectifier rectifier, int threads) {
        BundledClassifier loaded = described(bundle, rectifier, threads);
        try {
            bundle.checkKeys();
            Homography grid = Homography.scaling(TRIAL_SIDE / 8.0, TRIAL_SIDE / 8.0, 0, 0);
            loaded.classify(
                    Pixels.ofArgb(TRIAL_SIDE, TRIAL_SIDE, new int[TRIAL_SIDE * TRIAL_SIDE]),
                    BoardCorners.of(grid, BoardKind.DIAGRAM));
            if (loaded.classes != null) {
                loaded.classes.endTrial();
            }
        } catch (RuntimeException e) {
            loaded.close();
            throw e;
        }
        return loaded;
    }

    private static BundledClassifier described(ModelBundle bundle, Rectifier rectifier, int threads) {
        String task = bundle.word("task", "tiles", "board", "detector", "diagram", "photo");
        if (task.equals("diagram")) {
            DiagramClassifier diagrams = new DiagramClassifier(bundle, rectifier, threads);
            return new BundledClassifier(diagrams, diagrams::close, Set.of(BoardKind.DIAGRAM));
        }
        if (task.equals("photo")) {
            PhotoClassifier photos = new PhotoClassifier(bundle, rectifier, threads);
            return new BundledClassifier(photos, photos::close, Set.of(BoardKind.PHOTO));
        }
        LoadedNet net = new LoadedNet(bundle, bundle.task(), threads);
        InputFormat input = new InputFormat(bundle);
        ClassOrder classes = new ClassOrder(bundle, task.equals("detector") ? "probabilities" : "logits");
        double margin = bundle.number("margin", 0, 0, 4);
        SquareClassifier classifier =
                switch (task) {
                    case "tiles" ->
                        new TileNet(net, input, classes, (int) bundle.number("batch", 64, 1, 64))
                                .onBoards(rectifier, input.size, margin);
                    case "board" -> new BoardNet(net, input, classes, rectifier, margin);
                    default ->
                        new DetectorClassifier(new DetectorNet(
                                net,
                                input,
                                classes,
                                rectifier,
                                bundle.word("view", "picture", "board").equals("board")
                                        ? DetectorView.BOARD
                                        : DetectorView.PICTURE,
                                bundle.number("threshold", 0.25, 0, 1)));
                };
        String kind = bundle.word("kind", "both", "diagram", "photo");
        BundledClassifier adapted = new BundledClassifier(
                classifier,
                net::close,
                kind.equals("both")
                        ? Set.of(BoardKind.values())
                        : Set.of(BoardKind.valueOf(kind.toUpperCase(Locale.ROOT))));
        adapted.classes = classes;
        return adapted;
    }

    /** Returns the kinds of board that the net is meant for. */
    public Set<BoardKind> kinds() {
        return kinds;
    }

    /** Returns the net as a photo net, if it is one, for a piece net to join. */
    public Optional<PhotoClassifier> photoNet() {
        return classifier instanceof PhotoClassifier photos ? Optional.of(photos) : Optional.empty();
    }

    /** Returns the net as a detector, if it is one, for drawing its boxes. */
    public Optional<PieceDetector> detector() {
        return classifier instanceof DetectorClassifier boxes ? Optional.of(boxes.detector()) : Optional.empty();
    }

    @Override
    public BoardEvidence classify(Pixels image, BoardCorners corners) {
        return classifier.classify(image, corners);
    }

    @Override
    public void close() {
        closing.run();
    }
}
