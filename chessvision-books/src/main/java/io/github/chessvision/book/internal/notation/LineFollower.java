package io.github.chessvision.book.internal.notation;

import static io.github.chessvision.book.internal.notation.MoveRun.UNNUMBERED;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;

/**
 * Follows a main line through the runs of a text. Several runs may be legal at one point, so each gets points for the
 * signs of a main line. The line stops where none has any, or where two different ones have as many.
 */
public final class LineFollower {
    private static final int FITS = 1;
    private static final int PRAISED = 1;
    private static final int DISPLAYED = 1;
    private static final int LEADS = 2;
    private static final int TAKEN_UP_LATER = 2;
    private static final int DUE = 2;
    private static final int BOLD = 4;
    private static final int REACHES_DIAGRAM = 10;
    private static final int DOUBTED = -2;
    private static final int REFUTED = -5;
    private static final int ASIDE = -4;
    private static final int PLAIN_AMONG_BOLD = -3;

    /** How many runs may be skipped in search of the next move, and how many are followed to judge a run. */
    private static final int MOST_SKIPPED = 80;

    private static final int LOOKAHEAD = 30;
    private static final int MOST_RIVALS = 12;

    /** So many legal plies on end are no coincidence. */
    public static final int CONVINCING_PLIES = 4;

    private final List<MoveRun> runs;
    private final PieceLetters letters;
    private final Legality legality;
    private final Landmarks landmarks;

    /**
     * Where a line may begin.
     *
     * @param from the place from which its first move is sought
     * @param to the place before which that move must stand, unless the line leads to a diagram
     * @param end the place at which the line ends
     * @param turn the side that the captions say is to move
     * @param duePly the ply that follows the move just played, or {@link MoveRun#UNNUMBERED}
     * @param labelled whether the text is the diagram's own solution, whose first move needs no number
     */
    public record Stretch(int from, int to, int end, Optional<Side> turn, int duePly, boolean labelled) {}

    /** A way to go on, with the points that it has before it is followed further. */
    private record Option(MainLine line, int points, boolean needsProof) {}

    /** Follows lines through these runs. */
    public LineFollower(List<MoveRun> runs, PieceLetters letters, Landmarks landmarks) {
        this.runs = runs;
        this.letters = letters;
        this.legality = new Legality(letters);
        this.landmarks = landmarks;
    }

    /** Returns the index of the first run that ends after a place. */
    public int runAfter(int place) {
        int low = 0;
        for (int high = runs.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (runs.get(middle).end() <= place) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Returns the game that a run begins from the starting position; it has no moves if the run begins none. */
    public MainLine game(int index) {
        MoveRun run = runs.get(index);
        MainLine line = MainLine.at(Position.START);
        List<Move> moves = run.ply() == 0 ? legality.read(Position.START, run, 0) : List.of();
        return moves.isEmpty() ? line : followed(line.extended(index, run, 0, moves), Integer.MAX_VALUE);
    }

    /** Returns the main line from a diagram, whose turn counts only if it was given. */
    public MainLine from(Position diagram, Stretch stretch) {
        List<Option> options = new ArrayList<>();
        int first = runAfter(stretch.from());
        int horizon = Math.min(stretch.end(), landmarks.horizon(stretch.from()));
        boolean boldLine = false;
        int missedPly = Integer.MAX_VALUE;
        for (int index = first; index < Math.min(runs.size(), first + MOST_SKIPPED); index++) {
            MoveRun run = runs.get(index);
            boolean beyond = run.start() >= stretch.to();
            if (run.start() >= horizon || (beyond && index > runAfter(stretch.to()) + 2)) {
                break;
            }
            int before = options.size();
            for (Side side : Side.values()) {
                if ((diagram.turnBasis() != Basis.GIVEN || diagram.turn() == side)
                        && Legality.mayMove(diagram.placement(), side)) {
                    opening(diagram.withTurn(side, diagram.turnBasis()), index, stretch, index == first, missedPly)
                            .ifPresent(options::add);
                }
            }
            PrintedMove last = run.moves().get(run.moves().size() - 1);
            boolean missed = options.size() == before
                    && run.numbered()
                    && legality.justPlayedBy(
                                    diagram.placement(),
                                    last,
                                    MoveRun.mover(run.ply() + run.moves().size() - 1))
                            .isEmpty();
            boldLine |= !beyond
                    && !stretch.labelled()
                    && run.bold()
                    && !run.moves().get(0).comment().startsWith("?")
                    && (missed || options.size() > before);
            // If the main line is not legal, a square was misread, and a later move that is legal is so by chance.
            if (missed && !run.aside()) {
                missedPly = Math.min(missedPly, run.ply());
            }
        }
        if (boldLine) {
            options.replaceAll(option -> option.line().bold()
                    ? option
                    : new Option(option.line(), option.points() + PLAIN_AMONG_BOLD, option.needsProof()));
        }
        MainLine none = MainLine.at(diagram);
        return choose(none, options, stretch.end())
                .map(line -> followed(line, stretch.end()))
                .orElse(none);
    }

    private Optional<Option> opening(Position position, int index, Stretch stretch, boolean isFirst, int missedPly) {
        MoveRun run = runs.get(index).within(stretch.from(), stretch.end());
        boolean stated = stretch.turn().equals(Optional.of(position.turn())) || position.turnBasis() == Basis.GIVEN;

        for (int offset = 0; offset < Math.min(run.moves().size(), run.numbered() ? Integer.MAX_VALUE : 1); offset++) {
            int ply = run.numbered() ? run.ply() + offset : UNNUMBERED;
            // Some books number a problem's first move "1." whoever makes it.
            if (run.numbered()
                    && MoveRun.mover(ply) != position.turn()
                    && !(stated && offset == 0 && (ply == 0 || stretch.labelled()))) {
                continue;
            }
            Side other = position.turn().opponent();
            if (offset > 0
                    && !legality.justPlayedBy(position.placement(), run.moves().get(offset - 1), other)
                            .equals(Optional.of(other))) {
                continue;
            }
            Position start = passable(position, run.moves().get(offset));
            List<Move> moves = legality.read(start, run, offset);
            boolean whole = offset + moves.size() == run.moves().size();
            if (moves.isEmpty()
                    || (!whole && moves.size() < (offset > 1 ? CONVINCING_PLIES : 2))
                    || (offset > 1 && moves.size() < 2)) {
                continue;
            }
            boolean vouched = run.numbered()
                    || run.displayed()
                    || moves.size() >= CONVINCING_PLIES
                    || (stretch.labelled() && isFirst);
            boolean convincing = moves.size() >= CONVINCING_PLIES;
            vouched &= (run.numbered() && ply == stretch.duePly())
                    || (letters.garbled() ? convincing && isFirst : convincing || ply <= missedPly);
            int points = points(run, offset)
                    + (stretch.labelled() ? asKey(run, offset) : 0)
                    + (run.numbered() && ply == stretch.duePly() ? DUE : 0)
                    + (stretch.labelled() && isFirst ? FITS : 0)
                    + (offset == 0 && moves.size() >= CONVINCING_PLIES && whole && !run.aside() && isFirst ? FITS : 0)
                    + (stretch.turn().equals(Optional.of(other)) ? DOUBTED : 0);
            MainLine line =
                    MainLine.at(start.withCounters(0, Math.max(0, ply) / 2 + 1)).extended(index, run, offset, moves);
            return Optional.of(new Option(line, points, !vouched || run.start() >= stretch.to()));
        }
        return Optional.empty();
    }

    /** A diagram does not show that a pawn can be taken en passant, but the move that takes it does. */
    private static Position passable(Position position, PrintedMove first) {
        boolean white = position.turn() == Side.WHITE;
        if (position.enPassantBasis() == Basis.GIVEN
                || !first.piece().isEmpty()
                || !first.captures()
                || first.toRank() != (white ? 5 : 2)) {
            return position;
        }
        Square passed = Square.of(first.toFile(), first.toRank());
        boolean pawnBeyond = position.placement()
                .at(Square.of(first.toFile(), white ? 4 : 3))
                .equals(Optional.of(Piece.of(position.turn().opponent(), PieceType.PAWN)));
        return pawnBeyond && position.placement().at(passed).isEmpty()
                ? position.withEnPassant(passed, Basis.SEEN)
                : position;
    }

    private static int points(MoveRun run, int offset) {
        String comment = run.moves().get(offset).comment();
        return FITS
                + (run.bold() ? BOLD : 0)
                + (run.leads() ? LEADS : 0)
                + (run.displayed() ? DISPLAYED : 0)
                + (run.aside() && !run.displayed() ? ASIDE : 0)
                + (comment.equals("??")
                        ? REFUTED
                        : comment.equals("?") ? DOUBTED : comment.startsWith("!") ? PRAISED : 0);
    }

    /** The key of a solution is no bad move, and one that is praised is it, whatever words lead up to it. */
    private static int asKey(MoveRun run, int offset) {
        String comment = run.moves().get(offset).comment();
        return comment.startsWith("?") ? REFUTED : comment.matches("!+") && run.aside() ? -ASIDE : 0;
    }

    private MainLine followed(MainLine begun, int end) {
        MainLine line = begun;
        for (Optional<MainLine> next = Optional.of(line);
                next.isPresent();
                next = choose(line, options(line, end), end)) {
            line = next.get();
        }
        for (int ply = 0; ply < line.length() && line.length() >= CONVINCING_PLIES; ply++) {
            MainLine.Step step = line.steps().get(ply);
            letters.vote(step.printed().piece(), Legality.mover(line.after(ply), step.move()));
        }
        return line;
    }

    /** The runs that can go on from a line's end. */
    private List<Option> options(MainLine line, int end) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("reading was interrupted");
        }
        List<Option> options = new ArrayList<>();
        MoveRun previous = runs.get(line.lastRun());
        int horizon = previous.last() ? 0 : Math.min(end, landmarks.horizon(previous.end()));
        boolean skippedBold = false;
        for (int index = line.lastRun() + 1; index < Math.min(runs.size(), line.lastRun() + MOST_SKIPPED); index++) {
            MoveRun run = runs.get(index);
            boolean mainStyle = run.numbered() && (run.bold() || !line.bold());
            boolean stranger = mainStyle && landmarks.hasStranger(line, previous.end(), run.start());
            if (run.start() >= horizon
                    || (mainStyle && beginsAnotherGame(line, run))
                    || (stranger && !options.isEmpty())) {
                break;
            }
            boolean adjoins = index == line.lastRun() + 1 && run.adjoins();
            if (mainStyle || adjoins) {
                continuation(line, index, adjoins || (line.bold() && !skippedBold), stranger)
                        .ifPresent(options::add);
            }
            skippedBold |= run.bold() && run.numbered();
            if (line.bold() && run.bold() && run.numbered() && !options.isEmpty()) {
                // Some books print only the key in bold; in the others, plain moves are side lines.
                options.removeIf(option -> !option.line().bold());
                if (run.displayed() || run.ply() > line.nextPly()) {
                    break;
                }
            }
        }
        return options;
    }

    private boolean beginsAnotherGame(MainLine line, MoveRun run) {
        return run.ply() == 0
                && line.nextPly() > 2
                && !restates(line, run, Math.min(run.moves().size(), line.nextPly()))
                && legality.read(Position.START, run, 0).size() == run.moves().size();
    }

    private Optional<Option> continuation(MainLine line, int index, boolean lenient, boolean needsProof) {
        MoveRun run = runs.get(index);
        int offset = run.numbered() && line.nextPly() != UNNUMBERED ? line.nextPly() - run.ply() : 0;
        boolean inStep = run.numbered()
                ? line.nextPly() != UNNUMBERED
                        && offset >= 0
                        && offset < run.moves().size()
                        && restates(line, run, offset)
                : line.nextPly() == UNNUMBERED || line.nextPly() % 2 == 1;
        boolean misnumbered = !inStep
                && lenient
                && run.numbered()
                && (line.nextPly() == UNNUMBERED
                        ? MoveRun.mover(run.ply()) == line.end().turn()
                        : Math.abs(offset) == 2 || (Math.abs(offset) == 1 && line.bold() && run.bold()));
        // After prose, a number that is printed again brings another move for it.
        misnumbered &= run.adjoins() || run.ply() != runs.get(line.lastRun()).ply();
        if (!inStep && !misnumbered) {
            return Optional.empty();
        }
        offset = inStep ? offset : 0;
        List<Move> moves = legality.read(line.end(), run, offset);
        boolean whole = offset + moves.size() == run.moves().size();
        if (moves.isEmpty() || (!whole && (misnumbered || (moves.size() < 2 && !run.bold())))) {
            return Optional.empty();
        }
        int points = points(run, offset) + (run.adjoins() && index == line.lastRun() + 1 && inStep ? DUE : 0);
        points = run.bold() && line.bold() ? Math.max(points, FITS) : points;
        return Optional.of(new Option(
                line.extended(index, run, offset, moves), inStep ? points : Math.min(points, FITS), needsProof));
    }

    /** Whether a run's first moves are the line's last, printed again. */
    private static boolean restates(MainLine line, MoveRun run, int count) {
        for (int i = 0; i < count; i++) {
            int step = line.length() - (line.nextPly() - run.ply()) + i;
            if (step < 0 || step >= line.length()) {
                return false;
            }
            PrintedMove said = line.steps().get(step).printed();
            PrintedMove again = run.moves().get(i);
            if (said.toFile() != again.toFile() || said.toRank() != again.toRank()) {
                return false;
            }
        }
        return true;
    }

    private Optional<MainLine> choose(MainLine line, List<Option> options, int end) {
        if (options.size() == 1
                && options.get(0).points() >= FITS
                && !options.get(0).needsProof()) {
            return Optional.of(options.get(0).line());
        }
        List<Option> judged = new ArrayList<>();
        Set<Integer> takenUp = new HashSet<>();
        for (Option option : options.subList(0, Math.min(options.size(), MOST_RIVALS))) {
            // A run that goes on from an earlier option is no rival of it.
            if (!takenUp.contains(option.line().lastRun())) {
                judged(line, option, end, takenUp).ifPresent(judged::add);
            }
        }
        judged.sort(Comparator.comparingInt(option -> -option.points()));
        if (judged.isEmpty() || judged.get(0).points() < FITS) {
            return Optional.empty();
        }
        Option best = judged.get(0);
        Move move = best.line().steps().get(line.length()).move();
        // From a diagram, books give the main line first; later on, a side line may come before it or after.
        boolean tied = judged.stream()
                .anyMatch(rival -> rival.points() == best.points()
                        && !rival.line().steps().get(line.length()).move().equals(move)
                        && (line.length() > 0
                                || rival.line().lastRun() == best.line().lastRun()));
        if (tied) {
            return Optional.empty();
        }
        // A move that is printed twice is taken where the line goes on from it soonest.
        return judged.stream()
                .filter(same -> same.line().steps().get(line.length()).move().equals(move))
                .filter(same -> same.points() > best.points() - BOLD && same.points() >= FITS)
                .min(Comparator.comparingInt(same -> same.line().lastRun()))
                .map(Option::line);
    }

    /** Adds the points for where an option leads, when followed without weighing its own rivals' futures. */
    private Optional<Option> judged(MainLine line, Option option, int end, Set<Integer> takenUp) {
        List<Integer> later = new ArrayList<>();
        MainLine ahead = option.line();
        boolean reaches = reachesDiagram(ahead, line.length());
        for (int run = 0; run < LOOKAHEAD && (run < 2 || !reaches); run++) {
            Optional<Option> next = options(ahead, end).stream()
                    .min(Comparator.comparingInt(other -> -other.points()))
                    .filter(other -> other.points() > ASIDE + FITS);
            if (next.isEmpty()) {
                break;
            }
            reaches |= reachesDiagram(next.get().line(), ahead.length());
            ahead = next.get().line();
            if (ahead.bold() == option.line().bold()) {
                later.add(ahead.lastRun());
            }
        }
        boolean proven = reaches || (line.length() > 0 && ahead.length() - line.length() >= CONVINCING_PLIES);
        int points = option.points()
                + (reaches ? REACHES_DIAGRAM : 0)
                + (ahead.length() > option.line().length() ? TAKEN_UP_LATER : 0);
        if (option.needsProof() && !proven) {
            return Optional.empty();
        }
        takenUp.addAll(points >= FITS && line.length() == 0 ? later : List.of());
        return Optional.of(new Option(option.line(), points, false));
    }

    private boolean reachesDiagram(MainLine line, int from) {
        return line.steps().subList(from, line.length()).stream()
                .anyMatch(step -> !step.after().placement().equals(line.start().placement())
                        && landmarks.isShown(
                                step.after().placement(), step.printed().at()));
    }
}
