/** Legality, the likeliest position, move tracking, SAN and PGN. */
@SuppressWarnings("module") // The modules that it exports to are built after it.
module io.github.chessvision.rules {
    requires transitive io.github.chessvision.core;
    requires chessgame;

    exports io.github.chessvision.rules;
    exports io.github.chessvision.rules.decode;
    exports io.github.chessvision.rules.track;
    exports io.github.chessvision.rules.internal to
            io.github.chessvision.books,
            io.github.chessvision.sdk;
}
