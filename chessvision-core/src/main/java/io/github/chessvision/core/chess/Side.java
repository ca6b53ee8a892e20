package io.github.chessvision.core.chess;

/** One of the two players. */
public enum Side {
    WHITE,
    BLACK;

    /** Returns the other player. */
    public Side opponent() {
        return this == WHITE ? BLACK : WHITE;
    }
}
