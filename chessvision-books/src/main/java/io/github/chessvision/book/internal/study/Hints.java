package io.github.chessvision.book.internal.study;

import io.github.chessvision.book.internal.notation.Legality;
import io.github.chessvision.book.internal.notation.MoveRun;
import io.github.chessvision.book.internal.notation.MoveScanner;
import io.github.chessvision.book.internal.page.Labels;
import io.github.chessvision.book.internal.page.Phrases;
import io.github.chessvision.book.internal.study.Manuscript.BookDiagram;
import io.github.chessvision.book.internal.study.TurnVotes.Clue;
import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.rules.internal.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a diagram's picture and captions say of it, before any line is followed.
 *
 * @param votes the evidence on its turn
 * @param duePly the ply after the move that was just played, or {@link MoveRun#UNNUMBERED}
 */
record Hints(TurnVotes votes, int duePly) {
    /** A run near a diagram, and whether it is printed as the way to it. */
    private record Nearby(MoveRun run, boolean leads) {}

    /** Takes the last run before the diagram, if no other diagram lies between. */
    static Hints of(BookDiagram figure, Optional<MoveRun> before, Legality legality) {
        TurnVotes votes = new TurnVotes();
        Position read = figure.board().position();
        Labels labels = figure.labels();
        if (read.turnBasis() == Basis.SEEN
                && Rules.checks(read.placement(), read.turn()).isEmpty()) {
            votes.add(Clue.PICTURE, read.turn());
        }
        votes.add(Clue.CAPTION, labels.stated());
        votes.add(Clue.SIGN, labels.signed());
        Optional<Side> beginner = labels.task().flatMap(Phrases::beginner);
        votes.add(Clue.CUSTOM, read.placement().equals(Placement.START) ? Optional.of(Side.WHITE) : beginner);
        if (labels.stated().isEmpty() && labels.signed().isEmpty()) {
            votes.add(Clue.HEADING, labels.implied());
        }

        List<Nearby> nearby = new ArrayList<>();
        for (String caption : labels.moves()) {
            List<MoveRun> runs = MoveScanner.runs(caption);
            for (int i = runs.size() - 1; i >= 0; i--) {
                MoveRun run = runs.get(i);
                boolean brief = run.start() + caption.length() - run.end() < 12;
                boolean after = Phrases.saysAfter(caption.substring(Math.max(0, run.start() - 16), run.start()));
                nearby.add(new Nearby(run, brief || (after && runs.size() == 1)));
            }
        }
        before.ifPresent(run -> nearby.add(new Nearby(run, run.bold() || run.displayed())));
        nearby.sort((one, other) -> Boolean.compare(other.leads(), one.leads()));
        for (Nearby near : nearby) {
            MoveRun run = near.run();
            int ply = run.ply() + run.moves().size() - 1;
            Optional<Side> mover = run.numbered()
                    ? legality.justPlayedBy(
                            read.placement(), run.moves().get(run.moves().size() - 1), MoveRun.mover(ply))
                    : Optional.empty();
            if (mover.isPresent()) {
                boolean sure = near.leads() && mover.get() == MoveRun.mover(ply);
                votes.add(sure ? Clue.JUST_PLAYED : Clue.MENTION, mover.get().opponent());
                return new Hints(votes, sure ? ply + 1 : MoveRun.UNNUMBERED);
            }
        }
        return new Hints(votes, MoveRun.UNNUMBERED);
    }
}
