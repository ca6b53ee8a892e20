package io.github.chessvision.core.locate;

/** How a picture shows a board. */
public enum BoardKind {
    /** Flat piece symbols, on a screen or on paper. */
    DIAGRAM,
    /** A physical board with standing pieces. */
    PHOTO
}
