package io.github.chessvision.book.internal.study;

import io.github.chessvision.book.internal.notation.Legality;
import io.github.chessvision.book.internal.notation.LineFollower;
import io.github.chessvision.book.internal.notation.MoveRun;
import io.github.chessvision.book.internal.notation.PieceLetters;
import io.github.chessvision.book.internal.page.Labels;
import io.github.chessvision.book.internal.page.LaidOutPage;
import io.github.chessvision.book.internal.page.Players;
import io.github.chessvision.book.internal.study.Continuations.Station;
import io.github.chessvision.book.internal.study.Manuscript.BookDiagram;
import io.github.chessvision.book.internal.study.TurnVotes.Clue;
import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.rules.internal.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Weighs all that a book says of each of its diagrams. */
public final class Findings {
    /** How far above a game's first move its heading may stand, in rows. */
    private static final int HEADING_ROWS = 6;

    /**
     * What is known of one diagram.
     *
     * @param board the board, with what the text has settled
     * @param labels what its captions say
     * @param players the players that its caption or its game's heading names
     * @param moves the main line from it
     */
    public record Finding(Reading board, Labels labels, Optional<Players> players, List<Move> moves) {}

    private final Manuscript book;
    private final List<Hints> hints = new ArrayList<>();
    private final Continuations lines;
    private final List<Finding> findings = new ArrayList<>();

    private Findings(Manuscript book) {
        this.book = book;
        PieceLetters letters = PieceLetters.of(book.runs());
        LineFollower follower = new LineFollower(book.runs(), letters, book);
        for (BookDiagram figure : book.figures()) {
            int last = follower.runAfter(figure.at()) - 1;
            Optional<MoveRun> before = Optional.ofNullable(
                            last < 0 ? null : book.runs().get(last))
                    .filter(run -> run.start() > book.figureBefore(figure.at()));
            hints.add(Hints.of(figure, before, new Legality(letters)));
        }
        Solutions solutions = new Solutions(book);
        Continuations first = new Continuations(book, solutions, follower, hints);
        lines = letters.learn() ? new Continuations(book, solutions, follower, hints) : first;
    }

    /** Returns a finding for each diagram of some pages, which read as the boards given. */
    public static List<Finding> of(List<LaidOutPage> pages, List<Reading> boards) {
        if (boards.isEmpty()) {
            return List.of();
        }
        Findings book = new Findings(new Manuscript(pages, boards));
        book.book.figures().forEach(figure -> book.findings.add(book.finding(figure)));
        return book.findings;
    }

    private Finding finding(BookDiagram figure) {
        Optional<Station> reached = lines.reached(figure);
        Optional<Station> left = lines.left(figure);
        Reading board = figure.board();
        Optional<Station> station = reached.or(() -> left);
        if (station.isPresent()) {
            board = settled(board, station.get(), reached.isPresent());
        }
        if (board.position().turnBasis() != Basis.GIVEN) {
            TurnVotes votes = votes(figure, board.placement(), reached, left);
            board = board.withTurn(votes.likeliest(), votes.seen().isPresent() ? Basis.SEEN : Basis.ASSUMED);
        }
        Side turn = board.position().turn();
        Optional<Station> known =
                left.or(() -> reached).filter(place -> place.position().turn() == turn);
        Position position = board.position();
        int duePly = hints.get(figure.index()).duePly();
        if (known.isPresent()) {
            position = merged(
                    position,
                    known.get(),
                    reached.filter(place -> place.position().turn() == turn));
        } else if (duePly != MoveRun.UNNUMBERED && MoveRun.mover(duePly) == turn) {
            position = position.withCounters(0, duePly / 2 + 1);
        }
        return new Finding(
                board.withPosition(position),
                figure.labels(),
                figure.labels().players().or(() -> reached.flatMap(this::heading)),
                legalStart(
                        position,
                        known.map(place -> place.line().moves(place.plies())).orElse(List.of())));
    }

    /** A line that leads to a diagram settles all its squares; one that leaves it, those that had to be read anew. */
    private static Reading settled(Reading read, Station station, boolean reached) {
        Placement shown = station.position().placement();
        Reading board = read;
        if (!shown.equals(read.placement()) && shown.equals(read.placement().turned(2))) {
            board = board.withOrientation(read.orientation().opponent(), Basis.SEEN);
        } else if (board.orientationBasis() == Basis.ASSUMED
                && (reached || station.movesLeft() >= LineFollower.CONVINCING_PLIES)) {
            board = board.withOrientation(read.orientation(), Basis.SEEN);
        }
        boolean replayed = reached && station.line().start().placement().equals(Placement.START);
        for (Square square : Square.ALL) {
            if (!shown.at(square).equals(board.placement().at(square))
                    || (replayed && board.doubtfulSquares().contains(square))) {
                board = board.with(square, shown.at(square).orElse(null));
            }
        }
        return board;
    }

    private TurnVotes votes(
            BookDiagram figure, Placement placement, Optional<Station> reached, Optional<Station> left) {
        TurnVotes votes = hints.get(figure.index()).votes().copy();
        for (Side side : Side.values()) {
            if (!Rules.checks(placement, side).isEmpty()) {
                votes.add(Clue.CHECK, side);
            }
        }
        votes.add(Clue.REPLAY, reached.map(station -> station.position().turn()));
        left.ifPresent(station -> votes.add(
                station.movesLeft() > 1 ? Clue.LINE : Clue.MOVE,
                station.position().turn()));
        Optional<Side> byNeighbour = Optional.empty();
        if (figure.index() > 0) {
            Position previous = findings.get(figure.index() - 1).board().position();
            boolean known = previous.turnBasis() != Basis.ASSUMED;
            byNeighbour = Legality.moverBetween(previous.placement(), placement)
                    .filter(mover -> !known || mover == previous.turn())
                    .map(Side::opponent)
                    .filter(turn -> !isExercise(figure));
            if (known && previous.placement().equals(placement) && !isExercise(figure)) {
                votes.add(Clue.TWIN, previous.turn());
            }
        }
        if (byNeighbour.isEmpty()
                && figure.index() + 1 < book.figures().size()
                && !isExercise(figure)
                && votes.seen().isEmpty()) {
            byNeighbour = Legality.moverBetween(
                    placement, book.figures().get(figure.index() + 1).board().placement());
        }
        votes.add(Clue.NEIGHBOUR, byNeighbour);
        return votes;
    }

    /** Two exercises that differ by one piece's place are a pair of problems, not a move. */
    private static boolean isExercise(BookDiagram figure) {
        return figure.labels().task().isPresent() || figure.labels().stated().isPresent();
    }

    /** Takes from a line what the user has not given: the move's number, en passant, and castling if it is a game's. */
    private static Position merged(Position read, Station station, Optional<Station> reached) {
        Position line = station.position();
        Position merged = read.withCounters(line.halfmoveClock(), line.moveNumber());
        if (read.enPassantBasis() != Basis.GIVEN && (line.enPassant().isPresent() || reached.isPresent())) {
            merged = merged.withEnPassant(line.enPassant().orElse(null), Basis.SEEN);
        }
        if (read.castlingBasis() != Basis.GIVEN && reached.isPresent()) {
            boolean game = reached.get().line().start().placement().equals(Placement.START);
            merged = merged.withCastling(reached.get().position().castling(), game ? Basis.SEEN : Basis.ASSUMED);
        }
        return merged;
    }

    private static List<Move> legalStart(Position start, List<Move> moves) {
        if (start.castlingBasis() != Basis.GIVEN && start.enPassantBasis() != Basis.GIVEN) {
            return moves;
        }
        Position position = start;
        int legal = 0;
        while (legal < moves.size() && Legality.isLegal(position, moves.get(legal))) {
            position = position.after(moves.get(legal++));
        }
        return moves.subList(0, legal);
    }

    /** The players named just above the first move of the game that leads to a diagram. */
    private Optional<Players> heading(Station station) {
        int first = station.line().steps().get(0).printed().at();
        int from = Math.max(book.figureBefore(first) + 1, first - 100 * HEADING_ROWS);
        List<String> rows =
                new ArrayList<>(book.text().substring(from, first).lines().toList());
        Collections.reverse(rows);
        return station.line().start().placement().equals(Placement.START)
                ? Players.in(rows.subList(0, Math.min(rows.size(), HEADING_ROWS + 1)))
                : Optional.empty();
    }
}
