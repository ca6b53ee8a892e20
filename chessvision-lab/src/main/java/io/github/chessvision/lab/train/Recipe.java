package io.github.chessvision.lab.train;

import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.lab.net.BoxNet;
import io.github.chessvision.lab.net.DiagramNet;
import io.github.chessvision.lab.net.LocatorNet;
import io.github.chessvision.lab.net.PhotoNet;
import io.github.chessvision.lab.net.PieceNet;
import io.github.chessvision.lab.net.Stack;
import java.util.List;
import java.util.function.Function;

/** A net, what it learns from, and the settings that it is trained with unless others are given. */
record Recipe(String name, int steps, int batch, double rate, Function<TaskOptions, Task> task) {
    /** The shipped nets, then the classic baselines. */
    static final List<Recipe> ALL = List.of(
            new Recipe(
                    "locator",
                    4000,
                    24,
                    0.02,
                    with -> with.shipped(
                            new LocatorNet(),
                            new LocatorLesson(),
                            BoardKind.PHOTO,
                            () -> new LocatorTask(with.data()))),
            new Recipe(
                    "diagram",
                    7500,
                    32,
                    0.015,
                    with -> with.shipped(
                            DiagramNet.SMALL,
                            new DiagramLesson(),
                            BoardKind.DIAGRAM,
                            () -> new DiagramTask(with.data(), DiagramNet.SMALL, 0))),
            new Recipe(
                    "thumbnail",
                    4000,
                    32,
                    0.01,
                    with -> with.shipped(
                            DiagramNet.SMALL,
                            new DiagramLesson(),
                            BoardKind.DIAGRAM,
                            () -> new DiagramTask(with.data(), DiagramNet.SMALL, 1))),
            new Recipe(
                    "diagram-large",
                    7500,
                    32,
                    0.008,
                    with -> with.shipped(
                            DiagramNet.LARGE,
                            new DiagramLesson(),
                            BoardKind.DIAGRAM,
                            () -> new DiagramTask(with.data(), DiagramNet.LARGE, 0.35))),
            new Recipe(
                    "photo",
                    6500,
                    12,
                    0.008,
                    with -> with.shipped(
                            new PhotoNet(),
                            new PhotoLesson(with.view),
                            BoardKind.PHOTO,
                            () -> new PhotoTask(with.data(), with.leftOut, new PhotoLesson(with.view)))),
            new Recipe(
                    "pieces",
                    8000,
                    6,
                    0.008,
                    with -> with.shipped(
                            new PieceNet(),
                            new PieceLesson(),
                            BoardKind.PHOTO,
                            () -> new PieceTask(with.data(), with.leftOut))),
            new Recipe(
                    "tile-cnn",
                    800,
                    128,
                    0.02,
                    with -> with.baseline(
                            Stack.OF
                                    .conv(32, 5, 1)
                                    .pool()
                                    .conv(62, 3, 1)
                                    .pool()
                                    .dense(42, 7)
                                    .head(13),
                            new TileLesson(25, 0),
                            "diagrams/kaggle-train")),
            new Recipe(
                    "alexnet",
                    1000,
                    96,
                    0.02,
                    with -> with.baseline(
                            Stack.OF
                                    .conv(48, 7, 4)
                                    .pool()
                                    .conv(96, 5, 1)
                                    .pool()
                                    .conv(128, 3, 1)
                                    .conv(128, 3, 1)
                                    .conv(96, 3, 1)
                                    .pool()
                                    .dense(256, 2)
                                    .dense(256, 1)
                                    .head(13),
                            new TileLesson(64, 0.5),
                            "photos/vinyl-green-handheld",
                            "photos/vinyl-green-sideview",
                            "photos/wood-walnut-folding")),
            new Recipe(
                    "new-head",
                    200,
                    8,
                    0.02,
                    with -> with.baseline(new PhotoNet(), new PhotoLesson(with.view), "photos/vinyl-green-handheld")),
            new Recipe(
                    "detector",
                    600,
                    8,
                    0.02,
                    with -> with.baseline(
                            new BoxNet(),
                            new BoxLesson(),
                            "photos/vinyl-green-handheld",
                            "photos/vinyl-green-sideview",
                            "photos/vinyl-green-wavy",
                            "photos/wood-walnut-folding")),
            new Recipe(
                    "mate-cnn",
                    800,
                    48,
                    0.02,
                    with -> new MateTask(
                            Stack.OF
                                    .conv(24, 5, 2)
                                    .pool()
                                    .conv(48, 3, 1)
                                    .pool()
                                    .conv(64, 3, 1)
                                    .pool()
                                    .conv(64, 3, 1)
                                    .pool()
                                    .dense(64, 4)
                                    .head(1),
                            with.data())));

    static Recipe named(String name) {
        return ALL.stream()
                .filter(recipe -> recipe.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no net named " + name + "; there are "
                        + ALL.stream().map(Recipe::name).toList()));
    }
}
