package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Castling;
import io.github.chessvision.core.chess.CastlingFiles;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.internal.Immutable;
import io.github.chessvision.core.internal.Occupant;
import io.github.chessvision.rules.internal.Rules;
import io.github.chessvision.rules.track.History.Source;
import io.github.chessvision.rules.track.History.Step;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Extends hypotheses of the game by one frame, the most promising first: by nothing, legal moves, take-backs or an
 * illegal move. A step is tried only where a square that it touches objects to what stood there. Costs are in nats,
 * set on simulated games against {@link SquareCosts#CAP}: a ply pays for itself with two squares, and
 * is not made on the word of one.
 */
final class LineSearch {
    private static final double PLY = 2;
    private static final double FURTHER_PLY = 3.2;

    /** What a move costs less for being expected: too little to make it on the word of one square. */
    private static final double EXPECTED = 1.2;

    private static final double UNDERPROMOTION = 2.5;
    private static final double GOING_BACK = 1.5;

    /** Small enough to keep two plies that repeat a position cheaper than taking two back. */
    private static final double SACRIFICE = 1.2;

    private static final double TAKE_BACK = 5.5;
    private static final double FURTHER_TAKE_BACK = 2.5;

    /** Each ply of a leap through the known game, as a viewer makes: back beyond a usual take-back, or forward again. */
    private static final double BROWSED = 0.5;

    /** The first ply played again; a little less than a new one, so that the game keeps its order and times. */
    private static final double REPLAYED = 1.9;

    /** A piece's going on along its line, within so short a time that nobody can have replied and moved again. */
    private static final double SLID = 1.5;

    private static final Duration SLIDE = Duration.ofMillis(900);

    /** Its being carried to any other square, as when it was seen in a hand that hovered; more than a ply of its own. */
    private static final double CARRIED = 2.6;

    private static final Duration CARRY = Duration.ofSeconds(2);

    /** What each of the rook's squares costs at most, for so long after the king has castled. */
    private static final double ROOK_AWAITED = 1;

    private static final Duration CASTLING = Duration.ofSeconds(3);

    private static final double RESTORED = 4;
    private static final double RETYPED = 5;
    private static final double AMENDED = 5;
    private static final double IGNORED_CHECK = 9;
    private static final double OUT_OF_TURN = 12;
    private static final double UNNATURAL = 12.5;

    /** What each misread cell of a usual frame adds to an illegal move, up to two of them. */
    private static final double DISTRUST = 6;

    private static final int MOST_PLIES = 5;
    private static final int MOST_TAKEN_BACK = 4;
    private static final int MOST_AMENDED = 2;
    private static final int MOST_EXPANSIONS = 400;
    private static final int BEAM_WIDTH = 64;
    private static final double BEAM_DEPTH = 24;

    /** How much worse than the best hypothesis a further ply may at best come out, and still be looked for. */
    private static final double SLACK = 2;

    /**
     * A hypothesis in the making.
     *
     * @param stepCosts what this frame's steps cost, squares aside
     * @param objections a bit for each square that speaks against its label
     * @param hope the cost if further plies met every objection
     */
    private record Draft(
            Hypothesis origin, History line, double stepCosts, double cost, int plies, long objections, double hope) {}

    private final SquareCosts costs;
    private final Function<Position, List<Move>> legalMoves;
    private final Duration time;
    private final Guidance guidance;

    /** The hypotheses that reach each state, the cheapest first. */
    private final Map<Hypothesis.State, List<Hypothesis>> found = new LinkedHashMap<>();

    private final PriorityQueue<Draft> queue = new PriorityQueue<>(Comparator.comparingDouble(Draft::hope));
    private final long[] hidden = new long[Viewpoint.ALL.size()];
    private Predicate<History> wanted = line -> true;
    private double best = Double.POSITIVE_INFINITY;

    LineSearch(SquareCosts costs, Function<Position, List<Move>> legalMoves, Guidance guidance, Duration time) {
        this.costs = costs;
        this.guidance = guidance;
        this.legalMoves = legalMoves;
        this.time = time;
        for (Viewpoint view : Viewpoint.ALL) {
            hidden[view.index()] = costs.hidden(view);
        }
    }

    /** Extends one more hypothesis, but only to some lines, and returns the best of all found so far. */
    List<Hypothesis> extend(Hypothesis hypothesis, Predicate<History> only) {
        wanted = only;
        List<Hypothesis> extended = extend(List.of(hypothesis));
        wanted = line -> true;
        return extended;
    }

    /** Extends hypotheses, and returns the best of all found so far, the cheapest first. */
    List<Hypothesis> extend(List<Hypothesis> hypotheses) {
        for (Hypothesis origin : hypotheses) {
            Draft unchanged = draft(origin, origin.line(), 0, 0);
            pursue(unchanged);
            if (guidance.isWaiting(origin.line())) {
                pursue(step(unchanged, guidance.obeying(origin.line(), time), 0, 1));
                continue;
            }
            takeBack(unchanged);
            stepForward(unchanged);
            restore(unchanged);
            slideOn(unchanged);
            finishCastling(unchanged);
            amend(unchanged, unchanged.objections, MOST_AMENDED);
        }
        for (int expansions = 0; expansions < MOST_EXPANSIONS && !queue.isEmpty(); ) {
            Draft draft = queue.remove();
            double slack = draft.plies == 0 ? BEAM_DEPTH : SLACK;
            if (draft.objections != 0 && draft.plies < MOST_PLIES && draft.hope < best + slack) {
                expansions++;
                playLegal(draft);
                if (draft.line.equals(draft.origin.line()) && draft.hope < best + OUT_OF_TURN) {
                    playIllegal(draft);
                }
            }
        }
        queue.clear();
        return found.values().stream()
                .filter(ways -> ways.get(0).cost() < best + BEAM_DEPTH)
                .sorted(Comparator.comparingDouble(ways -> ways.get(0).cost()))
                .limit(BEAM_WIDTH)
                .map(ways -> ways.get(0).beating(ways.subList(1, ways.size()), true))
                .collect(Immutable.list());
    }

    private Draft draft(Hypothesis origin, History line, double stepCosts, int plies) {
        Placement placement = line.position.placement();
        double cost = origin.cost() + stepCosts;
        double saving = 0;
        double largest = 0;
        long objections = 0;
        long awaited = awaitedRook(line);
        for (int square = 0; square < 64; square++) {
            double squareCost = costs.cost(origin, square, placement.label(square));
            if ((awaited >>> square & 1) != 0) {
                cost += Math.min(squareCost, ROOK_AWAITED);
                continue;
            }
            cost += squareCost;
            if (costs.objects(origin.view(), square, placement.label(square))) {
                objections |= 1L << square;
                saving += Math.max(0, squareCost - FURTHER_PLY / 2);
                largest = Math.max(largest, squareCost);
            }
        }
        // One objection alone still takes a whole ply to meet.
        double hope = cost - (Long.bitCount(objections) == 1 ? largest - FURTHER_PLY : saving);
        return new Draft(origin, line, stepCosts, cost, plies, objections, hope);
    }

    /** Returns a bit for each of the rook's squares if a line has only just castled, since the king goes first. */
    private long awaitedRook(History line) {
        History earlier = line.parent();
        if (earlier == null
                || line.move == null
                || earlier.position.castling().size()
                        == line.position.castling().size()
                || time.minus(line.time).compareTo(CASTLING) > 0) {
            return 0;
        }
        return earlier.position
                .castlingBy(line.move)
                .filter(right -> !earlier.position.isChess960())
                .map(right -> squaresOf(Move.of(earlier.position.castlingFiles().rook(right), right.rookTarget())))
                .orElse(0L);
    }

    private Draft step(Draft from, History line, double stepCost, int plies) {
        return draft(from.origin, line, from.stepCosts + stepCost, plies);
    }

    /** Keeps a draft, and queues it for further plies. */
    private void pursue(Draft draft) {
        keep(draft);
        if (guidance.allows(draft.line) && !guidance.isWaiting(draft.line)) {
            queue.add(draft);
        }
    }

    private void keep(Draft draft) {
        if (draft.cost < best + BEAM_DEPTH && guidance.allows(draft.line) && wanted.test(draft.line)) {
            Hypothesis origin = draft.origin;
            long changed = origin.unseen() | differences(origin.placement(), draft.line.position.placement());
            History furthest = origin.ahead() == null ? origin.line() : origin.ahead();
            History ahead = draft.plies == 0 && !draft.line.equals(furthest) ? furthest : null;
            Hypothesis hypothesis = new Hypothesis(
                    draft.line,
                    origin.view(),
                    draft.cost,
                    (changed & hidden[origin.view().index()])
                            | (awaitedRook(draft.line)
                                    & costs.mismatches(draft.line.position.placement(), origin.view())),
                    ahead,
                    origin.rivals());
            List<Hypothesis> ways = found.computeIfAbsent(hypothesis.state(), state -> new ArrayList<>());
            ways.add(!ways.isEmpty() && draft.cost < ways.get(0).cost() ? 0 : ways.size(), hypothesis);
            best = Math.min(best, draft.cost);
        }
    }

    private static long differences(Placement one, Placement other) {
        long squares = 0;
        for (int square = 0; square < 64; square++) {
            squares |= one.label(square) == other.label(square) ? 0 : 1L << square;
        }
        return squares;
    }

    static long squaresOf(Move move) {
        return 1L << move.from().index() | 1L << move.to().index();
    }

    private void takeBack(Draft unchanged) {
        Draft draft = unchanged;
        for (int taken = 0; taken < MOST_TAKEN_BACK; taken++) {
            History earlier = draft.line.parent();
            if (earlier == null
                    || (differences(earlier.position.placement(), draft.line.position.placement()) & draft.objections)
                            == 0) {
                break;
            }
            draft = step(draft, earlier, taken == 0 && draft.origin.ahead() == null ? TAKE_BACK : FURTHER_TAKE_BACK, 0);
            pursue(draft);
        }
        if (mismatches(unchanged, unchanged.line) > MOST_TAKEN_BACK) {
            leapBack(unchanged);
        }
    }

    /** Tries the positions further back than a usual take-back. The first is left out: that is a new game. */
    private void leapBack(Draft from) {
        double cost = TAKE_BACK + (MOST_TAKEN_BACK - 1) * FURTHER_TAKE_BACK;
        int taken = 0;
        for (History line = from.line; line != null && line.step == Step.LEGAL; line = line.parent(), taken++) {
            if (taken > 0 && isShown(from, line)) {
                keep(step(from, line, cost + BROWSED * Math.min(MOST_TAKEN_BACK, taken), 0));
            }
        }
    }

    /** Tries the positions on the way back to where a hypothesis was before it stepped back. */
    private void stepForward(Draft from) {
        if (from.objections == 0) {
            return;
        }
        Deque<History> way = new ArrayDeque<>();
        History line = from.origin.ahead();
        for (; line != null && line.step == Step.LEGAL && !line.equals(from.line); line = line.parent()) {
            way.addFirst(line);
        }
        if (from.line.equals(line)) {
            int further = 0;
            for (History later : way) {
                if (isShown(from, later) && mismatches(from, later) < mismatches(from, from.line)) {
                    pursue(step(from, later, REPLAYED + BROWSED * Math.min(MOST_TAKEN_BACK, further), 0));
                }
                further++;
            }
        }
    }

    private int mismatches(Draft draft, History line) {
        return Long.bitCount(costs.mismatches(line.position.placement(), draft.origin.view()));
    }

    private boolean isShown(Draft draft, History line) {
        return mismatches(draft, line) <= 1 + costs.meanMisreads();
    }

    /** Tries a piece that seemed to be missing from the start as having been there. */
    private void restore(Draft from) {
        if (from.line.start.source == Source.ODDS && from.objections != 0 && from.cost < best + RESTORED) {
            Retyping.restored(from.line, legalMoves).forEach(line -> pursue(step(from, line, RESTORED, 0)));
        }
    }

    /** Tries the last move as a piece that was caught on its way to another square. */
    private void slideOn(Draft from) {
        History earlier = from.line.parent();
        Move caught = from.line.move;
        if (earlier == null
                || caught == null
                || from.line.step != Step.LEGAL
                || time.minus(from.line.time).compareTo(CARRY) > 0) {
            return;
        }
        boolean soon = time.minus(from.line.time).compareTo(SLIDE) <= 0;
        for (Move move : legalMoves.apply(earlier.position)) {
            if ((from.objections >>> move.to().index() & 1) != 0
                    && move.from() == caught.from()
                    && !move.equals(caught)) {
                pursue(step(from, earlier.after(move, time), soon && goesOn(caught, move) ? SLID : CARRIED, 1));
            }
        }
    }

    /** Returns whether a move takes the same piece the same way as another, and further. */
    static boolean goesOn(Move caught, Move move) {
        Square square = caught.to();
        int filesBefore = square.file() - move.from().file();
        int ranksBefore = square.rank() - move.from().rank();
        int filesAfter = move.to().file() - square.file();
        int ranksAfter = move.to().rank() - square.rank();
        return move.from() == caught.from()
                && filesBefore * ranksAfter == ranksBefore * filesAfter
                && filesBefore * filesAfter + ranksBefore * ranksAfter > 0;
    }

    /** Tries the last move as the first half of castling: the rook's, or in Chess960 a single step of the king. */
    private void finishCastling(Draft from) {
        History earlier = from.line.parent();
        if (earlier == null || from.line.step != Step.LEGAL) {
            return;
        }
        CastlingFiles files = earlier.position.castlingFiles();
        for (Castling right : earlier.position.castling()) {
            Move castling = files.move(right);
            boolean half = Move.of(files.rook(right), right.rookTarget()).equals(from.line.move)
                    || Move.of(files.king(right), right.kingTarget()).equals(from.line.move);
            if (half
                    && !castling.equals(from.line.move)
                    && legalMoves.apply(earlier.position).contains(castling)) {
                pursue(step(from, earlier.after(castling, time), PLY, 1));
            }
        }
    }

    /** Tries what up to so many squares now show, in a start that was read from a photo. */
    private void amend(Draft from, long doubted, int most) {
        if (most == 0 || from.line.start.source != Source.GUESSED || from.cost > best + AMENDED) {
            return;
        }
        for (long squares = doubted; squares != 0; squares &= squares - 1) {
            int square = Long.numberOfTrailingZeros(squares);
            long later = squares & (squares - 1);
            Retyping.amended(from.line, Square.ofIndex(square), costs.likeliest(from.origin.view(), square), legalMoves)
                    .map(line -> step(from, line, AMENDED, 0))
                    .ifPresent(draft -> {
                        pursue(draft);
                        amend(draft, later, most - 1);
                    });
        }
    }

    private void playLegal(Draft from) {
        Position position = from.line.position;
        Move expected = guidance.expectedIn(position).orElse(null);
        for (Move move : legalMoves.apply(position)) {
            boolean supported = (squaresOf(move) & from.objections) != 0;
            // A move wholly under a hand is worth supposing only on the way to one that is seen.
            if (supported
                    || (from.plies == 0
                            && (squaresOf(move) & ~hidden[from.origin.view().index()]) == 0)) {
                double cost = (from.plies == 0 ? PLY : FURTHER_PLY)
                        - (move.equals(expected) ? EXPECTED : 0)
                        + (move.promotion().orElse(PieceType.QUEEN) == PieceType.QUEEN ? 0 : UNDERPROMOTION)
                        + (from.plies > 0 && goesBack(from.line, move) ? GOING_BACK : 0);
                History line = from.line.after(move, time);
                cost += !move.equals(expected)
                                && Sacrifices.isOne(position.placement(), move, line.position.placement())
                        ? SACRIFICE
                        : 0;
                Draft draft = step(from, line, cost, from.plies + 1);
                if (supported) {
                    keep(draft);
                }
                queue.add(draft);
            }
        }
    }

    /** Returns whether a move reverses its side's last one. */
    private static boolean goesBack(History line, Move move) {
        History earlier = line.parent();
        return earlier != null && Move.of(move.to(), move.from()).equals(earlier.move);
    }

    /** Tries carrying a piece from a square that has just emptied to one that has just taken its colour. */
    private void playIllegal(Draft from) {
        Viewpoint view = from.origin.view();
        Placement placement = from.line.position.placement();
        long changed = costs.mismatches(placement, view) & costs.recent(view);
        if (Long.bitCount(changed) > 5) {
            return;
        }
        for (long sources = changed; sources != 0; sources &= sources - 1) {
            int source = Long.numberOfTrailingZeros(sources);
            for (long targets = changed; targets != 0; targets &= targets - 1) {
                int target = Long.numberOfTrailingZeros(targets);
                if (costs.occupantOf(view, source) == Occupant.NOTHING
                        && costs.occupantOf(view, target) == Occupant.of(placement.label(source))) {
                    playIllegal(from, Square.ofIndex(source), Square.ofIndex(target));
                }
            }
        }
    }

    /** Tries a move as that of a piece whose type was misread. */
    private void playRetyped(Draft from, Move move) {
        for (History line : Retyping.of(from.line, move.from(), legalMoves)) {
            if (legalMoves.apply(line.position).contains(move)) {
                keep(step(from, line.after(move, time), RETYPED + PLY, 1));
            }
        }
    }

    private void playIllegal(Draft from, Square source, Square target) {
        Position position = from.line.position;
        Placement placement = position.placement();
        Piece piece = placement.at(source).orElseThrow();
        boolean promotes = piece.type() == PieceType.PAWN && target.rank() % 7 == 0;
        Move move = new Move(source, target, promotes ? Optional.of(PieceType.QUEEN) : Optional.empty());
        Position after = position.after(move);
        if (legalMoves.apply(position).contains(move) || !Rules.isPlayable(after.placement())) {
            return;
        }
        if (from.cost < best + OUT_OF_TURN) {
            playRetyped(from, Move.of(source, target));
        }
        boolean natural = Rules.isNatural(placement, move);
        boolean ignoredCheck = natural && piece.side() == position.turn();
        double cost = ignoredCheck
                ? IGNORED_CHECK
                : (natural ? OUT_OF_TURN : UNNATURAL) + DISTRUST * Math.min(2, costs.meanMisreads());
        // The piece may have been lifted frames ago: what its empty square was charged then is given back.
        for (Square square : List.of(source, target)) {
            int label = placement.label(square.index());
            cost -= Math.max(
                    0,
                    costs.fresh(from.origin.view(), square.index(), label)
                            - costs.cost(from.origin, square.index(), label)
                            - SquareCosts.CAP / 2);
        }
        History line = new History(from.line, ignoredCheck ? Step.IGNORED_CHECK : Step.ILLEGAL, move, after, time);
        pursue(step(from, line, cost, 1));
    }
}
