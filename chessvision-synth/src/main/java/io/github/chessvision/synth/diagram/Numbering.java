package io.github.chessvision.synth.diagram;

/** The coordinates that a diagram is drawn with. */
public enum Numbering {
    NONE,
    PRINTED,
    /**
     * Each glyph is that of either side's view. A net that learns on true coordinates guesses faint ones from their
     * neighbours and the position, and so gives sixteen votes for one guess.
     */
    JUMBLED;

    public static Numbering printedIf(boolean printed) {
        return printed ? PRINTED : NONE;
    }
}
