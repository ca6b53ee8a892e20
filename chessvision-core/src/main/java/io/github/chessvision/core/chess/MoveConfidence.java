package io.github.chessvision.core.chess;

import java.util.Optional;

/**
 * How far a move that was read from footage can be trusted.
 *
 * @param probability the chance that it is right, if the moves before it are
 * @param doubt why a person should check it; nothing if there is no need
 * @param alternative the next likeliest move in its place, if it is doubtful and there is one
 */
public record MoveConfidence(double probability, Optional<Doubt> doubt, Optional<Move> alternative) {

    /** That of a move that was given, not read. */
    public static final MoveConfidence CERTAIN = new MoveConfidence(1, Optional.empty(), Optional.empty());

    /** What is in doubt. */
    public enum Doubt {
        /** Another move may have been made, or none. */
        MOVE,
        /** The moves from this one on may have been made in another order. */
        ORDER,
        /** The position before this move, the game's first, or the side from which it is seen. */
        START,
        /** What came after this move: others may be missing, or no legal ones explain the board. */
        SEQUEL
    }

    /** Checks the probability. */
    public MoveConfidence {
        if (!(probability >= 0 && probability <= 1)) {
            throw new IllegalArgumentException("a probability lies between 0 and 1, not at " + probability);
        }
    }

    /** Returns whether a person should check the move. */
    public boolean doubtful() {
        return doubt.isPresent();
    }
}
