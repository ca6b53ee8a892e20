package io.github.chessvision.core.track;

/** What the latest frame shows of a followed board, for telling whoever holds the camera. */
public enum View {
    /** No board has been found, or it has left the picture. */
    NO_BOARD,
    /** The camera, or something over the board, has moved since the board was last read. */
    MOVING,
    /** The board has been read as it now stands. */
    SETTLED
}
