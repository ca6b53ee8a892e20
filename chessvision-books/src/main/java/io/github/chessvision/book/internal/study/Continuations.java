package io.github.chessvision.book.internal.study;

import io.github.chessvision.book.internal.notation.LineFollower;
import io.github.chessvision.book.internal.notation.LineFollower.Stretch;
import io.github.chessvision.book.internal.notation.MainLine;
import io.github.chessvision.book.internal.study.Manuscript.BookDiagram;
import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the line that each diagram of a book lies on: a game's, an earlier diagram's, its solution or its own. */
final class Continuations {
    /** A second reading of a square must make so many more plies legal, and turning the board round so many. */
    private static final int PLIES_FOR_A_SQUARE = 2;

    private static final int PLIES_FOR_A_FLIP = 3;

    /** How many passages under one number are tried, where each chapter counts from 1. */
    private static final int MOST_PASSAGES = 6;

    /** How far a diagram may stand after its moves, in characters: about half a column. */
    private static final int FLOAT_REACH = 1000;

    /**
     * A diagram's place on a line.
     *
     * @param plies the moves of the line that come before the diagram
     * @param distance how far the diagram stands from the last of them, in characters
     */
    record Station(MainLine line, int plies, int distance) {
        Position position() {
            return line.after(plies);
        }

        int movesLeft() {
            return line.length() - plies;
        }
    }

    private final Manuscript book;
    private final Solutions solutions;
    private final LineFollower follower;
    private final List<Hints> hints;
    private final Map<Integer, Station> reached = new HashMap<>();
    private final Map<Integer, Station> left = new HashMap<>();

    Continuations(Manuscript book, Solutions solutions, LineFollower follower, List<Hints> hints) {
        this.book = book;
        this.solutions = solutions;
        this.follower = follower;
        this.hints = hints;
        for (int run = 0; run < book.runs().size(); run++) {
            mark(follower.game(run), -1);
        }
        for (BookDiagram figure : book.figures()) {
            Optional<Station> passing = reached(figure).filter(station -> station.movesLeft() > 0);
            MainLine own = solution(figure, true);
            if (own.length() == 0 && passing.isEmpty()) {
                own = following(figure);
                own = own.length() > 0 ? own : solution(figure, false);
                own = own.length() > 0 || reached(figure).isPresent() ? own : preceding(figure);
            } else if (own.length() == 0 && passing.get().movesLeft() < LineFollower.CONVINCING_PLIES) {
                // A heading may give the first moves of a line that the text goes on with.
                List<Move> begun = passing.get().line().moves(passing.get().plies());
                MainLine longer = following(figure);
                own = longer.length() > begun.size()
                                && longer.moves(0).subList(0, begun.size()).equals(begun)
                        ? longer
                        : own;
            }
            if (own.length() > 0) {
                left.put(figure.index(), new Station(own, 0, 0));
                mark(own, figure.index());
            }
        }
    }

    /** Where the text's moves lead to a diagram. */
    Optional<Station> reached(BookDiagram figure) {
        return Optional.ofNullable(reached.get(figure.index()));
    }

    /** Where the text's moves go on from a diagram. */
    Optional<Station> left(BookDiagram figure) {
        return Optional.ofNullable(left.get(figure.index()))
                .or(() -> reached(figure).filter(station -> station.movesLeft() > 0));
    }

    /** Gives the diagrams that a line passes their places on it; where a position comes twice, the nearer. */
    private void mark(MainLine line, int origin) {
        for (int plies = 1; plies <= line.length(); plies++) {
            int at = line.steps().get(plies - 1).printed().at();
            for (BookDiagram figure : book.showing(line.after(plies).placement(), at)) {
                // A diagram more often follows its move than comes before it.
                Station station =
                        new Station(line, plies, figure.at() > at ? figure.at() - at : 2 * (at - figure.at()));
                if (figure.index() > origin) {
                    reached.merge(figure.index(), station, (old, next) -> isBetter(next, old) ? next : old);
                }
            }
        }
    }

    /** A caption may restate a game's first moves, and be nearer than the game itself. */
    private static boolean isBetter(Station next, Station old) {
        boolean oneEnds = next.plies() == old.plies() && (next.movesLeft() == 0 ^ old.movesLeft() == 0);
        return oneEnds ? next.movesLeft() > 0 : next.distance() < old.distance();
    }

    private MainLine following(BookDiagram figure) {
        int to = solutions.firstBreak(figure, book.figureAfter(figure.at()));
        MainLine line =
                best(figure, stretch(figure, figure.at(), to, book.text().length(), false));
        // After a game's last diagram, a move with another number is the next game's.
        boolean stray = line.length() < LineFollower.CONVINCING_PLIES
                && reached(figure)
                        .filter(station ->
                                station.position().moveNumber() != line.start().moveNumber())
                        .isPresent();
        return stray ? MainLine.at(figure.board().position()) : line;
    }

    /** A diagram may float past its moves, or stand to their right. Only a long line there is taken for its own. */
    private MainLine preceding(BookDiagram figure) {
        int from = Math.max(book.figureBefore(figure.at()) + 1, figure.at() - FLOAT_REACH);
        Position read = figure.board().position();
        MainLine line = follower.from(
                read, stretch(figure, from, figure.at(), book.text().length(), false));
        return line.length() >= LineFollower.CONVINCING_PLIES && !line.broken() ? line : MainLine.at(read);
    }

    private MainLine solution(BookDiagram figure, boolean inSection) {
        List<Solutions.Passage> passages = new ArrayList<>(solutions.of(figure));
        passages.removeIf(passage -> passage.inSection() != inSection);
        MainLine best = MainLine.at(figure.board().position());
        for (int i = 0; i < Math.min(passages.size(), MOST_PASSAGES); i++) {
            Solutions.Passage passage = passages.get(i);
            MainLine line = best(figure, stretch(figure, passage.from(), passage.to(), passage.to(), true));
            // Further off, a number may be another chapter's, and one move legal by chance.
            if (line.length() > best.length()
                    && (i == 0 || line.length() >= Math.max(2, best.length() + 2) || isWhole(line))) {
                best = line;
            }
            if (best.length() > 0 && !best.broken()) {
                break;
            }
        }
        return best;
    }

    private static boolean isWhole(MainLine line) {
        return !line.broken() && line.steps().get(line.length() - 1).printed().checks();
    }

    private Stretch stretch(BookDiagram figure, int from, int to, int end, boolean labelled) {
        Hints known = hints.get(figure.index());
        Optional<Station> reached = reached(figure);
        int due = reached.map(station -> 2 * station.position().moveNumber()
                        - 2
                        + station.position().turn().ordinal())
                .orElse(known.duePly());
        return new Stretch(
                from,
                to,
                end,
                reached.map(station -> station.position().turn())
                        .or(() -> known.votes().seen()),
                due,
                labelled);
    }

    /** The line from the diagram as it was read, unless a second reading makes clearly more of the text legal. */
    private MainLine best(BookDiagram figure, Stretch stretch) {
        Position read = figure.board().position();
        Optional<Station> reached = reached(figure);
        if (reached.isPresent()) {
            return follower.from(like(read, reached.get().position().placement()), stretch);
        }
        MainLine first = follower.from(read, stretch);
        MainLine best = first;
        for (Placement other :
                figure.placements().subList(1, figure.placements().size())) {
            if (first.length() > 0 && !first.broken()) {
                break;
            }
            boolean flip = other.equals(read.placement().turned(2));
            int needed = flip && !figure.board().orientationDoubtful() ? PLIES_FOR_A_FLIP : PLIES_FOR_A_SQUARE;
            MainLine line = follower.from(like(read, other), stretch);
            if (line.length() > best.length() && line.length() >= first.length() + needed) {
                best = line;
            }
        }
        return best;
    }

    private static Position like(Position read, Placement placement) {
        if (placement.equals(read.placement())) {
            return read;
        }
        Position other = Position.of(placement).withTurn(read.turn(), read.turnBasis());
        return read.castlingBasis() == Basis.GIVEN ? other.withCastling(read.castling(), Basis.GIVEN) : other;
    }
}
