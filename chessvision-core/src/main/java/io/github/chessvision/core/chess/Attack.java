package io.github.chessvision.core.chess;

/**
 * A check.
 *
 * @param king the side whose king is attacked
 * @param target where that king stands
 * @param attacker the piece that gives the check
 * @param from where that piece stands
 */
public record Attack(Side king, Square target, Piece attacker, Square from) {
    /** Returns the check as a sentence without its full stop. */
    public String message() {
        return "the " + Words.of(king) + " king on " + target + " is attacked by the " + Words.of(attacker.type())
                + " on " + from;
    }
}
