package io.github.chessvision;

import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.locate.BoardLocator;
import io.github.chessvision.nets.adapt.BundledClassifier;
import io.github.chessvision.nets.bundle.ModelBundle;
import io.github.chessvision.nets.locate.NeuralLocator;
import io.github.chessvision.opencv.OpenCvRectifier;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.Set;

/** The bundles and service classifiers that were named to the builder, in front of the shipped nets. */
final class ChosenModels implements SquareClassifier {
    private final Map<BoardKind, SquareClassifier> classifiers = new EnumMap<>(BoardKind.class);
    private final List<Runnable> closings = new ArrayList<>();
    private BoardLocator locator;

    /** Loads the models; a later one replaces an earlier one that does the same job. */
    ChosenModels(List<String> models, BoardLocator locator, SquareClassifier classifier, int threads) {
        this.locator = locator;
        use(classifier, Set.of(BoardKind.values()));
        try {
            models.forEach(model -> load(model, threads));
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private void load(String model, int threads) {
        if (!new File(model).exists()) {
            use(service(model), Set.of(BoardKind.values()));
            return;
        }
        Path path = Path.of(model);
        ModelBundle bundle = ModelBundle.open(Files.isDirectory(path) ? path : path.resolveSibling(""));
        if (bundle.engine().equals("OnnxRuntime")) {
            OnnxEngine.start();
        }
        if (bundle.task().equals("locator")) {
            NeuralLocator net = new NeuralLocator(bundle, new OpenCvRectifier(), threads);
            closings.add(net::close);
            // A net of the wrong shape is refused now, and not at the first picture.
            net.locate(Pixels.ofArgb(1, 1, new int[1]));
            locator = net;
        } else {
            BundledClassifier net = BundledClassifier.load(bundle, new OpenCvRectifier(), threads);
            closings.add(net::close);
            use(net, net.kinds());
        }
    }

    private static SquareClassifier service(String name) {
        List<ServiceLoader.Provider<SquareClassifier>> offered =
                ServiceLoader.load(SquareClassifier.class).stream().toList();
        return offered.stream()
                .filter(service -> name.equals(service.type().getSimpleName())
                        || name.equals(service.type().getName()))
                .findFirst()
                .orElseThrow(() -> new UnreadableInputException(
                                "no such bundle folder, nor one of the classifiers on the class path, "
                                        + offered.stream()
                                                .map(service -> service.type().getSimpleName())
                                                .toList())
                        .in(name))
                .get();
    }

    private void use(SquareClassifier classifier, Set<BoardKind> kinds) {
        kinds.forEach(kind -> classifiers.put(kind, classifier));
    }

    BoardLocator locator() {
        return locator;
    }

    @Override
    public BoardEvidence classify(Pixels image, BoardCorners corners) {
        return Objects.requireNonNull(classifiers.get(corners.kind())).classify(image, corners);
    }

    void close() {
        closings.forEach(Runnable::run);
    }
}
