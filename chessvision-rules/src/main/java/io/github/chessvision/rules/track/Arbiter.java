package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.rules.track.History.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Decides how much of the beam's best line stands, and cuts the beam to what is final. Nothing is final until a game
 * ends, so a misread costs a correction at worst; and a game is broken off only once play has gone on from the break.
 */
final class Arbiter {
    /** The plies that must follow a break before the game is ended there. */
    private static final int PLIES_TO_BREAK = 3;

    /** The misread occupants with which one ply bears a break out when the footage ends; a hidden one is half. */
    private static final int LAST_MISMATCHES = 2;

    private final Beam beam;
    private final Assessor assessor;

    /** Whether the game has ended by mate or stalemate, and no other has begun. */
    private boolean over;

    Arbiter(Beam beam, Assessor assessor) {
        this.beam = beam;
        this.assessor = assessor;
    }

    boolean isOver() {
        return over;
    }

    /** Commits to what the latest frame has shown, given the game that stood before it. */
    List<Ruling> commit(Optional<Game> standing) {
        return commit(standing, false);
    }

    /** Commits to all that the footage has shown, and empties the beam. */
    List<Ruling> finish(Optional<Game> standing) {
        List<Ruling> rulings = commit(standing, true);
        rulings.add(new Ruling.Ended());
        beam.clear();
        over = false;
        return rulings;
    }

    private List<Ruling> commit(Optional<Game> standing, boolean last) {
        List<Ruling> rulings = new ArrayList<>();
        if (beam.isEmpty() || beam.isWaiting() || (!beam.isSound() && standing.isPresent())) {
            return rulings;
        }
        boolean sameGame = !beam.best().line().isBroken();
        while (beam.best().line().isBroken()) {
            if (!breakOff(last, rulings)) {
                return rulings;
            }
        }
        if (!over) {
            commitMoves(sameGame ? standing : Optional.empty(), last, rulings);
        }
        return rulings;
    }

    /** Judges the best line's first break, and returns whether it is final. */
    private boolean breakOff(boolean last, List<Ruling> rulings) {
        List<History> steps = beam.best().line().steps();
        History unbroken = beam.best().line().unbroken();
        List<History> after = steps.subList(steps.indexOf(unbroken) + 1, steps.size());
        History gap = after.get(0);
        if (!over) {
            rulings.add(new Ruling.StandsBeforeBreak(
                    assessor.assessed(unbroken, beam.leader(false), gap.time, beam.mayBeUnmirrored(unbroken))));
        }
        if (!isFinal(after, last)) {
            boolean lasting = last || beam.now().compareTo(gap.time) > 0;
            if (lasting && !over && gap.step != Step.SET_UP) {
                rulings.add(new Ruling.Astray(gap));
            }
            return false;
        }
        rulings.add(new Ruling.BrokenOff(gap));
        over = false;
        beam.cutAt(gap);
        return true;
    }

    /** Returns whether the first of some steps, a break, has been borne out by those after it. */
    private boolean isFinal(List<History> steps, boolean last) {
        if (steps.get(0).step == Step.SET_UP) {
            return steps.size() > 1 || beam.isSteady() || last;
        }
        long plies = steps.stream()
                .skip(1)
                .filter(line -> line.step == Step.LEGAL || line.step == Step.IGNORED_CHECK)
                .count();
        return plies >= (last && beam.mismatches() + beam.hidden() / 2 <= LAST_MISMATCHES ? 1 : PLIES_TO_BREAK);
    }

    private void commitMoves(Optional<Game> standing, boolean last, List<Ruling> rulings) {
        Hypothesis best = beam.best();
        History line = best.line();
        // A piece that has left its square may still be in the air, and moves found together stand or fall together.
        long unsure = last ? best.unseen() : beam.unsure();
        while (line.parent() != null
                && line.move != null
                && line.settled == null
                && (unsure & (last ? 1L << line.move.to().index() : line.lastSquares())) != 0
                && !line.begins(standing)) {
            unsure |= last ? 0 : line.lastSquares();
            line = line.parent();
        }
        if (!last && line.settled == null && beam.maySlideOn(line) && !line.begins(standing)) {
            line = Objects.requireNonNull(line.parent());
        }
        boolean inDoubt = best.unseen() != 0 || !line.equals(best.line());
        if (!last && inDoubt && line.begins(standing)) {
            return;
        }
        rulings.add(
                new Ruling.Stands(assessor.assessed(line, beam.leader(last), beam.now(), beam.mayBeUnmirrored(line))));
        if (beam.isEnd(line) && !inDoubt && beam.isSteady() && beam.mismatches() == 0 && beam.isClear()) {
            rulings.add(new Ruling.Ended());
            over = true;
            beam.restart();
        }
    }
}
