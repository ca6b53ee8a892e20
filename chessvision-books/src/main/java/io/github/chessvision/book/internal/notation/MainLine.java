package io.github.chessvision.book.internal.notation;

import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * A line of play as far as it has been followed through the text.
 *
 * @param start the position before its first move
 * @param steps its moves
 * @param nextPly the number that the text should give the next move, in plies; {@link MoveRun#UNNUMBERED} if unknown
 * @param lastRun the index of the run that it last took moves from
 * @param bold whether that run was in bold type
 * @param broken whether a run of it went on with a move that is not legal
 */
public record MainLine(Position start, List<Step> steps, int nextPly, int lastRun, boolean bold, boolean broken) {
    /**
     * One move of a line.
     *
     * @param printed how the text gives it
     * @param move what it means
     * @param after the position that it leads to
     */
    public record Step(PrintedMove printed, Move move, Position after) {}

    /** Returns a line with no moves yet. */
    public static MainLine at(Position start) {
        return new MainLine(start, List.of(), MoveRun.UNNUMBERED, -1, false, false);
    }

    /** Returns the position after so many moves. */
    public Position after(int plies) {
        return plies == 0 ? start : steps.get(plies - 1).after();
    }

    Position end() {
        return after(steps.size());
    }

    /** Returns the number of moves. */
    public int length() {
        return steps.size();
    }

    /** Returns the moves from a ply on. */
    public List<Move> moves(int from) {
        return steps.subList(from, steps.size()).stream().map(Step::move).toList();
    }

    /** Goes on with moves that a run gives, from one of its moves on. */
    MainLine extended(int index, MoveRun run, int offset, List<Move> moves) {
        List<Step> all = new ArrayList<>(steps);
        Position position = end();
        for (int i = 0; i < moves.size(); i++) {
            position = position.after(moves.get(i));
            all.add(new Step(run.moves().get(offset + i), moves.get(i), position));
        }
        int first = run.numbered() ? run.ply() + offset : nextPly;
        return new MainLine(
                start,
                all,
                first == MoveRun.UNNUMBERED ? first : first + moves.size(),
                index,
                run.bold(),
                broken || offset + moves.size() < run.moves().size());
    }
}
