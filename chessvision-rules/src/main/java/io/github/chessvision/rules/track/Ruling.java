package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Game;

/** What the {@link Arbiter} has committed to, for the {@link Narrator} to word. */
sealed interface Ruling {
    /** The game stands so, and is being followed. */
    record Stands(Game game) implements Ruling {}

    /** The game stands so up to a break, whatever comes of that. */
    record StandsBeforeBreak(Game game) implements Ruling {}

    /** A break has lasted, but the pieces may yet be put back. */
    record Astray(History gap) implements Ruling {}

    /** The game has ended at a break, and the next begins there. */
    record BrokenOff(History gap) implements Ruling {}

    /** The game has ended on the board, or with the footage. */
    record Ended() implements Ruling {}
}
