package io.github.chessvision.nets.compose;

import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.locate.BoardLocator;
import io.github.chessvision.core.read.ModelException;
import io.github.chessvision.nets.adapt.BundledClassifier;
import io.github.chessvision.nets.bundle.ModelBundle;
import io.github.chessvision.nets.locate.NeuralLocator;
import io.github.chessvision.nets.photo.PhotoClassifier;
import io.github.chessvision.nets.photo.PieceClassifier;
import io.github.chessvision.nets.photo.TwoStageClassifier;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/** The bundles and service classifiers that were named to the builder, in front of the shipped nets. */
final class ChosenModels {
    private final List<Runnable> closings = new ArrayList<>();
    private BoardLocator locator;
    private ByKind classifiers;

    /** The photo net that a piece net joins: the last that was named, or else the shipped one. */
    private Supplier<PhotoClassifier> photos;

    /** Loads the models; a later one replaces an earlier one that does the same job. */
    ChosenModels(
            List<String> models,
            BoardLocator locator,
            SquareClassifier classifier,
            Supplier<PhotoClassifier> photos,
            NetSetup setup) {
        this.locator = locator;
        this.photos = photos;
        classifiers = new ByKind(classifier, classifier);
        try {
            models.forEach(model -> load(model, setup));
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private void load(String model, NetSetup setup) {
        if (!new File(model).exists()) {
            use(service(model), Set.of(BoardKind.values()));
            return;
        }
        Path path = new File(model).toPath();
        ModelBundle bundle =
                setup.withEngine(ModelBundle.open(Files.isDirectory(path) ? path : path.resolveSibling("")));
        if (bundle.task().equals("locator")) {
            NeuralLocator net = new NeuralLocator(bundle, setup.rectifier(), setup.threads());
            closings.add(net::close);
            bundle.checkKeys();
            // A net of the wrong shape is refused now, and not at the first picture.
            net.locate(Pixels.ofArgb(1, 1, new int[1]));
            locator = net;
        } else if (bundle.task().equals("pieces")) {
            PieceClassifier net = new PieceClassifier(bundle, setup.rectifier(), setup.threads());
            closings.add(net::close);
            bundle.checkKeys();
            net.check();
            use(new TwoStageClassifier(photos, () -> net), Set.of(BoardKind.PHOTO));
        } else {
            BundledClassifier net = BundledClassifier.load(bundle, setup.rectifier(), setup.threads());
            closings.add(net::close);
            use(net, net.kinds());
            net.photoNet().ifPresent(named -> photos = () -> named);
        }
    }

    /** A plug-in's classifiers are seen by the SDK's class loader, and an application's by the context's. */
    private static SquareClassifier service(String name) {
        Set<String> offered = new TreeSet<>();
        for (ClassLoader loader : Arrays.asList(
                ChosenModels.class.getClassLoader(), Thread.currentThread().getContextClassLoader())) {
            for (SquareClassifier service : ServiceLoader.load(SquareClassifier.class, loader)) {
                if (name.equals(service.getClass().getSimpleName())
                        || name.equals(service.getClass().getName())) {
                    return service;
                }
                offered.add(service.getClass().getSimpleName());
            }
        }
        throw new ModelException(
                name + ": no such bundle folder, nor one of the classifiers on the class path, " + offered);
    }

    private void use(SquareClassifier classifier, Set<BoardKind> kinds) {
        classifiers = classifiers.with(classifier, kinds);
    }

    BoardLocator locator() {
        return locator;
    }

    SquareClassifier classifier() {
        return classifiers;
    }

    void close() {
        closings.forEach(Runnable::run);
    }
}
