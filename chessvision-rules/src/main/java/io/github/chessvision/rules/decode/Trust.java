package io.github.chessvision.rules.decode;

import io.github.chessvision.core.locate.BoardKind;

/**
 * How far the classifier and chess sense are each trusted on one kind of board. Every constant that calibrates a
 * reading's confidence is here.
 *
 * @param gameShare the share of boards that show a game, not a study or a random placement
 * @param priorStrength the power to which the prior's odds are raised when squares are chosen
 * @param clear the probability from which a square's label is never overruled
 * @param floor what is added to every probability, since a classifier's smallest ones mean little
 * @param supported the least probability that a square's label needs from the classifier, not to be doubtful
 * @param beamWidth how many placements a search keeps
 * @param confident the confidence from which a board needs no checking
 * @param doubtful the confidence below which a square is worth asking about
 */
record Trust(
        double gameShare,
        double priorStrength,
        double clear,
        double floor,
        double supported,
        int beamWidth,
        double confident,
        double doubtful) {
    /** A diagram is confident only if none of its squares is doubtful. */
    private static final Trust DIAGRAM = new Trust(0.7, 0.5, 0.99, 1e-7, 0, 12, 0.95, 0.95);

    /** Set on the real and rendered chess sets that are left out of training. */
    private static final Trust PHOTO = new Trust(0.8, 0.55, 0.999, 1e-7, 0.5, 48, 0.9, 0.9);

    static Trust of(BoardKind kind) {
        return kind == BoardKind.DIAGRAM ? DIAGRAM : PHOTO;
    }
}
