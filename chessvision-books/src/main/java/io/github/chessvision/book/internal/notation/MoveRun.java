package io.github.chessvision.book.internal.notation;

import io.github.chessvision.core.chess.Side;
import java.util.List;

/**
 * Moves that follow one another in one style of type, with no prose between them.
 *
 * @param moves the moves
 * @param ply the first move's number, counted in plies from 0; {@link #UNNUMBERED} if it has none
 * @param start where the run begins in the text, with its number
 * @param end where it ends
 * @param bold whether it is in bold type
 * @param leads whether it begins a row, and a sentence
 * @param displayed whether it has its rows to itself
 * @param adjoins whether it follows the run before with no prose between
 * @param aside whether the words before it, such as "if" or "better was", announce a side line
 * @param last whether a result follows it
 */
public record MoveRun(
        List<PrintedMove> moves,
        int ply,
        int start,
        int end,
        boolean bold,
        boolean leads,
        boolean displayed,
        boolean adjoins,
        boolean aside,
        boolean last) {
    /** The ply of a run that has no number. */
    public static final int UNNUMBERED = -1;

    /** Returns the side that plays a ply. */
    public static Side mover(int ply) {
        return ply % 2 == 0 ? Side.WHITE : Side.BLACK;
    }

    /** Returns the run as it reads once its number, which ends at a place, is taken for a solution's. */
    MoveRun withoutNumber(int place) {
        return new MoveRun(moves, UNNUMBERED, place, end, bold, leads, displayed, false, false, last);
    }

    /** Returns whether the first move has a number. */
    public boolean numbered() {
        return ply != UNNUMBERED;
    }
}
