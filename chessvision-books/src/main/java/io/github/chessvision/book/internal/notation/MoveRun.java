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

    /** Returns the part between two places. In "12. Qh5", a solution's number looks like the move's, and is cut off. */
    MoveRun within(int from, int to) {
        if (start >= from && end <= to) {
            return this;
        }
        List<PrintedMove> kept = moves.stream()
                .filter(move -> move.at() >= from && move.at() < to)
                .toList();
        return new MoveRun(
                kept,
                start >= from ? ply : UNNUMBERED,
                Math.max(start, from),
                Math.min(end, to),
                bold,
                leads,
                displayed,
                false,
                aside && start >= from,
                last);
    }

    /** Returns whether the first move has a number. */
    public boolean numbered() {
        return ply != UNNUMBERED;
    }
}
