/** Turns pictures of chess into FEN and PGN, offline. */
module io.github.chessvision.sdk {
    requires transitive io.github.chessvision.core;
    requires transitive io.github.chessvision.nets;
    requires transitive io.github.chessvision.rules;
    requires transitive java.desktop;
    requires io.github.chessvision.desktop;
    requires io.github.chessvision.models;
    requires com.google.gson;
    requires com.microsoft.onnxruntime;
    requires jdk.unsupported;
    requires static io.github.chessvision.books;

    exports io.github.chessvision;
    exports io.github.chessvision.analysis;
    exports io.github.chessvision.draw;
    exports io.github.chessvision.json;

    uses io.github.chessvision.desktop.internal.BookFormats;
}
