package io.github.chessvision.book.internal.notation;

import io.github.chessvision.core.chess.Placement;

/** What a line can be checked against: the diagrams and pages of its book, by their places in the text. */
public interface Landmarks {
    /** Returns whether a diagram near a place may show a placement. */
    boolean isShown(Placement placement, int near);

    /** Returns whether a diagram between two places shows none of a line's positions. */
    boolean hasStranger(MainLine line, int from, int to);

    /** Returns where the text is too far from a place to go on from it. */
    int horizon(int from);
}
