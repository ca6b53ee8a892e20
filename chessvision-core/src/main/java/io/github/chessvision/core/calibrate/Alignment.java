package io.github.chessvision.core.calibrate;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.internal.Immutable;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a known position lies on a board that a classifier has seen, and whether the board shows it at all. It judges by
 * colour and occupancy, which a classifier gets right even on a set whose shapes it confuses.
 *
 * @param quarterTurns the clockwise turns that bring a8 to cell 0
 * @param seen the evidence, so turned
 */
record Alignment(int quarterTurns, BoardEvidence seen, Placement placement) {
    /** Below this chance, what should be on a square is clearly not there. */
    private static final double IMPLAUSIBLE = 0.02;

    /** So many squares may conflict or be hidden, since a strange set is misread until it has been learnt. */
    private static final int MOST_CONFLICTS = 6;

    static Alignment of(BoardEvidence evidence, Placement placement) {
        return IntStream.range(0, 4)
                .mapToObj(turns -> new Alignment(turns, evidence.turned(turns), placement))
                .max(Comparator.comparingDouble(Alignment::fit))
                .orElseThrow();
    }

    private double fit() {
        return Square.ALL.stream()
                .mapToDouble(square -> Math.log(IMPLAUSIBLE + sameColour(square) + 0.2 * samePiece(square)))
                .sum();
    }

    /** Returns why the photo should not be learnt as this position, if there is a reason. */
    Optional<String> objection() {
        List<Square> hidden = squares(square -> seen.hidden(square.index()) > 0.5);
        if (hidden.size() > MOST_CONFLICTS) {
            return Optional.of("a hand or the picture's edge hides " + names(hidden));
        }
        List<Square> conflicts = squares(square -> !hidden.contains(square) && sameColour(square) < IMPLAUSIBLE);
        if (conflicts.size() > MOST_CONFLICTS || showsMove(conflicts)) {
            return Optional.of("the board does not seem to show "
                    + (placement.equals(Placement.START) ? "the starting position" : "the position given")
                    + "; it differs on " + names(conflicts));
        }
        return royalsSwapped() ? Optional.of("the kings and queens seem to have changed places") : Optional.empty();
    }

    /** A move that was not taken back would be learnt as truth: a piece is gone, and one of its colour is elsewhere. */
    private boolean showsMove(List<Square> conflicts) {
        return conflicts.stream()
                .filter(square -> seen.probability(square.index(), Placement.EMPTY) > 1 - IMPLAUSIBLE)
                .flatMap(square -> placement.at(square).stream())
                .anyMatch(gone -> conflicts.stream().anyMatch(square -> chance(square, gone.side()) > 1 - IMPLAUSIBLE));
    }

    /** People often set a board up with each queen on the other colour. */
    private boolean royalsSwapped() {
        return placement.equals(Placement.START)
                && Stream.of(Square.D1, Square.E1, Square.D8, Square.E8)
                        .allMatch(
                                square -> seen.probability(square.index(), placement.label(square.index() ^ 7)) > 0.5);
    }

    private double samePiece(Square square) {
        return seen.probability(square.index(), placement.label(square.index()));
    }

    private double sameColour(Square square) {
        return placement.at(square).map(piece -> chance(square, piece.side())).orElseGet(() -> samePiece(square));
    }

    private double chance(Square square, Side side) {
        return Piece.ALL.stream()
                .filter(piece -> piece.side() == side)
                .mapToDouble(piece -> seen.probability(square.index(), piece.label()))
                .sum();
    }

    private static List<Square> squares(Predicate<Square> test) {
        return Square.ALL.stream().filter(test).collect(Immutable.list());
    }

    private static String names(List<Square> squares) {
        return squares.stream().map(Square::toString).collect(Collectors.joining(" "));
    }
}
