package io.github.chessvision.synth.diagram;

import io.github.chessvision.synth.faults.Chance;
import java.util.EnumSet;
import java.util.Set;

/** What may be done to a diagram that would fool a plain reader. */
public enum Alteration {
    /** Up to three ranks or files lie beyond the picture's edge, or under a bar. */
    CUT_OFF(0.03),
    /** A box, dialog or menu lies over some squares. */
    COVERED(0.07),
    /** A night mode has made a negative of it. */
    INVERTED(0.07),
    /** The squares have their colours the wrong way round. */
    DARK_CORNER(0.045),
    /** Dots, stars, crosses or numbers stand on some squares. */
    MARKED(0.17),
    /** A piece is being dragged. */
    DRAGGED(0.07),
    /** A sign beside the board says whose turn it is. */
    SIGNED(0.35),
    /** Letters or counters stand for the pieces. */
    UNREADABLE(0.015);

    private final double trainingShare;

    Alteration(double trainingShare) {
        this.trainingShare = trainingShare;
    }

    /** Returns the alterations of one training diagram; most have one or none. */
    public static Set<Alteration> any(Chance chance) {
        Set<Alteration> chosen = EnumSet.allOf(Alteration.class);
        chosen.removeIf(alteration -> !chance.of(alteration.trainingShare));
        return chosen;
    }
}
