package io.github.chessvision.nets.compose;

import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.locate.BoardLocator;
import io.github.chessvision.nets.bundle.ModelBundle;
import io.github.chessvision.nets.diagram.DiagramClassifier;
import io.github.chessvision.nets.locate.CroppedDiagram;
import io.github.chessvision.nets.locate.NeuralLocator;
import io.github.chessvision.nets.photo.PhotoClassifier;
import io.github.chessvision.nets.photo.PieceClassifier;
import io.github.chessvision.nets.photo.TwoStageClassifier;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The nets of chessvision-models. Nothing is opened, and no engine started, until a net is used. */
final class ShippedNets {
    /** Diagrams with squares of fewer pixels go to a net that is trained on such alone. */
    private static final double THUMBNAIL_SQUARE = 18;

    private final NetSetup setup;
    private final Lazy<NeuralLocator> locator;
    private final Lazy<DiagramClassifier> diagrams;
    private final Lazy<DiagramClassifier> thumbnails;
    private final Lazy<DiagramClassifier> largeDiagrams;
    private final Lazy<PhotoClassifier> photos;
    private final Lazy<PieceClassifier> pieces;

    ShippedNets(NetSetup setup) {
        this.setup = setup;
        Rectifier rectifier = setup.rectifier();
        int threads = setup.threads();
        locator = new Lazy<>("locator", bundle -> new NeuralLocator(bundle, rectifier, threads));
        diagrams = new Lazy<>("diagram", bundle -> new DiagramClassifier(bundle, rectifier, threads));
        thumbnails = new Lazy<>("thumbnail", bundle -> new DiagramClassifier(bundle, rectifier, threads));
        largeDiagrams = new Lazy<>("diagram-large", bundle -> new DiagramClassifier(bundle, rectifier, threads));
        photos = new Lazy<>("photo", bundle -> new PhotoClassifier(bundle, rectifier, threads));
        pieces = new Lazy<>("pieces", bundle -> new PieceClassifier(bundle, rectifier, threads));
    }

    BoardLocator locator() {
        return new BoardLocator() {
            @Override
            public List<BoardCorners> locate(Pixels image) {
                return locator.get().locate(image);
            }

            @Override
            public Optional<BoardCorners> guess(Pixels image) {
                return CroppedDiagram.in(image);
            }

            @Override
            public boolean suspectsSmallBoard(Pixels reduced) {
                return locator.get().suspectsSmallBoard(reduced);
            }

            @Override
            public BoardKind kindOf(Pixels image, BoardCorners corners) {
                return locator.get().kindOf(image, corners);
            }
        };
    }

    SquareClassifier classifier() {
        return new ByKind(this::classifyDiagram, new TwoStageClassifier(photos::get, pieces::get));
    }

    private BoardEvidence classifyDiagram(Pixels image, BoardCorners corners) {
        return (corners.squareSize() < THUMBNAIL_SQUARE ? thumbnails : diagrams)
                .get()
                .backedBy(largeDiagrams::get)
                .classify(image, corners);
    }

    PhotoClassifier photos() {
        return photos.get();
    }

    void close() {
        pieces.ifOpened(PieceClassifier::close);
        locator.ifOpened(NeuralLocator::close);
        diagrams.ifOpened(DiagramClassifier::close);
        thumbnails.ifOpened(DiagramClassifier::close);
        largeDiagrams.ifOpened(DiagramClassifier::close);
        photos.ifOpened(PhotoClassifier::close);
    }

    private final class Lazy<T> {
        private final String name;
        private final Function<ModelBundle, T> opener;
        private @Nullable T net;

        Lazy(String name, Function<ModelBundle, T> opener) {
            this.name = name;
            this.opener = opener;
        }

        synchronized T get() {
            if (net == null) {

                net = opener.apply(setup.withEngine(ModelBundle.fromResource(name)));
            }
            return net;
        }

        synchronized void ifOpened(Consumer<T> action) {
            if (net != null) {
                action.accept(net);
            }
        }
    }
}
