package io.github.chessvision.core.chess;

/** How a fact that a placement does not hold came to be known, so that a guess is never taken for a fact. */
public enum Basis {
    /** The user stated it. */
    GIVEN,
    /** The picture or the placement shows it. */
    SEEN,
    /** Nothing shows it; this is the likeliest value. */
    ASSUMED
}
