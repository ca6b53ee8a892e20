package io.github.chessvision.rules.track;

import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.rules.internal.Rules;
import io.github.chessvision.rules.track.History.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** Reconsiders what a piece is, where only a picture ever said so: one of a start that was read, or a promoted pawn. */
final class Retyping {
    /** For so many plies, a square that disagrees with the start is as likely to have been misread then as now. */
    private static final int YOUNG = 6;

    private Retyping() {}

    /** Returns the lines in which the piece now on a square has been of another type, and every move is still legal. */
    static List<History> of(History line, Square square, Function<Position, List<Move>> legalMoves) {
        Deque<History> later = new ArrayDeque<>();
        History origin = line;
        Square at = square;
        while (origin.step == History.Step.LEGAL && origin.move != null) {
            if (origin.move.to() == at) {
                if (origin.move.promotion().isPresent()) {
                    break;
                }
                at = origin.move.from();
            }
            later.addFirst(origin);
            origin = Objects.requireNonNull(origin.parent());
        }
        List<History> lines = new ArrayList<>();
        for (PieceType type : PieceType.values()) {
            retyped(origin, at, type)
                    .flatMap(first -> replayed(first, later, legalMoves))
                    .ifPresent(lines::add);
        }
        return lines;
    }

    /** Returns the line whose start, if it was read only a few plies ago, had another label on a square still untouched. */
    static Optional<History> amended(
            History line, Square square, int label, Function<Position, List<Move>> legalMoves) {
        Deque<History> later = new ArrayDeque<>();
        for (History step = line; step.step == History.Step.LEGAL; step = Objects.requireNonNull(step.parent())) {
            later.addFirst(step);
            if (line.start.source != Source.GUESSED
                    || later.size() > YOUNG
                    || (step.move != null && (step.move.from() == square || step.move.to() == square))) {
                return Optional.empty();
            }
        }
        Placement changed =
                line.start.position.placement().with(square, label == Placement.EMPTY ? null : Piece.ofLabel(label));
        return reread(line.start, changed).flatMap(first -> replayed(first, later, legalMoves));
    }

    /** Returns the lines in which one of the pieces that seemed to be missing from the start was there. */
    static List<History> restored(History line, Function<Position, List<Move>> legalMoves) {
        History start = line.start;
        List<History> steps = line.steps();
        Deque<History> later = new ArrayDeque<>(steps.subList(steps.indexOf(start) + 1, steps.size()));
        List<History> lines = new ArrayList<>();
        for (Square square : Square.ALL) {
            Placement fuller = start.position
                    .placement()
                    .with(square, Placement.START.at(square).orElse(null));
            if (!fuller.equals(start.position.placement())) {
                History first = fuller.equals(Placement.START)
                        ? new History(start.parent(), start.step, null, Position.START, start.time)
                        : History.odds(start.parent(), Position.of(fuller), start.time);
                replayed(first, later, legalMoves).ifPresent(lines::add);
            }
        }
        return lines;
    }

    /**
     * Returns the game that moves the same men as a line from the standard start, if it is seen in a mirror and each king
     * is a queen. There is one until a queen goes further than a king could, or a side castles.
     */
    static Optional<History> mirrored(History line, Function<Position, List<Move>> legalMoves) {
        if (line.isBroken() || !line.start.position.equals(Position.START)) {
            return Optional.empty();
        }
        History image = new History(null, History.Step.SET_UP, null, Position.START, line.start.time);
        for (History step : line.plies()) {
            Move move = Objects.requireNonNull(step.move);
            Move reflected = new Move(
                    Square.ofIndex(move.from().index() ^ 7),
                    Square.ofIndex(move.to().index() ^ 7),
                    move.promotion());
            if (!legalMoves.apply(image.position).contains(reflected)
                    || Objects.requireNonNull(step.parent())
                            .position
                            .castlingBy(move)
                            .isPresent()) {
                return Optional.empty();
            }
            image = image.after(reflected, step.time);
            image.borneOut = step.borneOut;
        }
        return Optional.of(image);
    }

    private static Optional<History> retyped(History origin, Square square, PieceType type) {
        Placement placement = origin.position.placement();
        Piece piece = placement.at(square).orElse(null);
        if (piece == null || piece.type() == type) {
            return Optional.empty();
        }
        History parent = origin.parent();
        if (origin.step == History.Step.LEGAL && origin.move != null && parent != null) {
            Move move = new Move(origin.move.from(), square, Optional.of(type));
            return type == PieceType.PAWN || type == PieceType.KING
                    ? Optional.empty()
                    : Optional.of(parent.after(move, origin.time));
        }
        Placement changed = placement.with(square, Piece.of(piece.side(), type));
        // A side has one king, so it changes places with the piece that was taken for it.
        Piece partner = Piece.of(piece.side(), piece.type() == PieceType.KING ? PieceType.QUEEN : PieceType.KING);
        for (Square other : Square.ALL) {
            boolean swaps = type == partner.type() && placement.label(other.index()) == partner.label();
            changed = swaps ? changed.with(other, piece) : changed;
        }
        return reread(origin, changed);
    }

    private static Optional<History> reread(History start, Placement placement) {
        Position position = Position.of(placement).withTurn(start.position.turn(), start.position.turnBasis());
        return start.source == Source.GUESSED && Rules.isPlayable(placement)
                ? Optional.of(History.guessed(start.parent(), start.step, position, start.time))
                : Optional.empty();
    }

    private static Optional<History> replayed(
            History first, Deque<History> steps, Function<Position, List<Move>> legalMoves) {
        History line = first;
        for (History step : steps) {
            if (step.move == null || !legalMoves.apply(line.position).contains(step.move)) {
                return Optional.empty();
            }
            line = line.after(step.move, step.time);
        }
        return Optional.of(line);
    }
}
