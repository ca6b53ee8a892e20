/** Value types, the interfaces of the stages, and the pipeline that composes them. */
@SuppressWarnings("module") // The modules that it exports to are built after it.
module io.github.chessvision.core {
    requires static transitive org.jspecify;

    exports io.github.chessvision.batch;
    exports io.github.chessvision.core.calibrate;
    exports io.github.chessvision.core.chess;
    exports io.github.chessvision.core.classify;
    exports io.github.chessvision.core.decode;
    exports io.github.chessvision.core.detect;
    exports io.github.chessvision.core.image;
    exports io.github.chessvision.core.locate;
    exports io.github.chessvision.core.read;
    exports io.github.chessvision.core.track;
    exports io.github.chessvision.core.internal to
            io.github.chessvision.rules,
            io.github.chessvision.nets,
            io.github.chessvision.desktop,
            io.github.chessvision.opencv,
            io.github.chessvision.books,
            io.github.chessvision.sdk,
            io.github.chessvision.video;
    exports io.github.chessvision.core.internal.board to
            io.github.chessvision.nets;
    exports io.github.chessvision.core.internal.files to
            io.github.chessvision.rules,
            io.github.chessvision.nets,
            io.github.chessvision.desktop,
            io.github.chessvision.opencv,
            io.github.chessvision.books,
            io.github.chessvision.sdk,
            io.github.chessvision.video;
    exports io.github.chessvision.core.internal.geometry to
            io.github.chessvision.rules,
            io.github.chessvision.nets,
            io.github.chessvision.desktop,
            io.github.chessvision.opencv,
            io.github.chessvision.books,
            io.github.chessvision.sdk,
            io.github.chessvision.video;
}
