/** Image decoders and a cache of native libraries, for ChessVision's other modules. */
@SuppressWarnings("module") // The modules that it exports to are built after it.
module io.github.chessvision.desktop {
    requires transitive io.github.chessvision.core;
    requires transitive java.desktop;
    requires java.logging;

    exports io.github.chessvision.desktop.internal to
            io.github.chessvision.opencv,
            io.github.chessvision.djl,
            io.github.chessvision.books,
            io.github.chessvision.sdk;

    uses io.github.chessvision.desktop.internal.Imaging;
}
