package io.github.chessvision.core.track;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.internal.Occupant;
import io.github.chessvision.core.internal.board.BoardJudge;
import io.github.chessvision.core.internal.board.ClassifiedBoard;
import io.github.chessvision.core.locate.BoardCorners;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Keeps hold of one board while it or the camera is moved. It goes to new corners only if they read no worse. */
final class Anchor {
    /** Located corners jitter by less than this, in squares. */
    private static final double JITTER = 0.08;

    /** The loss beyond the usual that a move or two may bring. */
    private static final double MOVES = 4.5;

    /** The loss beyond the usual from which the believed position says nothing of where the board lies. */
    private static final double UNRELATED = 9;

    /** The kind of board is questioned in its first readings alone, or a hand could change it in mid-game. */
    private static final int KIND_TRIALS = 4;

    /** A hidden cell counts as so much loss, or corners off the picture would fit everything. */
    private static final double HIDDEN = 0.25;

    /** A slow drift is looked for at every so many readings. */
    private static final int CHECK_EVERY = 8;

    private final Function<Pixels, List<BoardCorners>> locator;
    private final SquareClassifier classifier;
    private final boolean given;
    private BoardCorners corners;
    private int mostBoards;
    private boolean everLocated;
    private boolean missing;
    private int kindTrials;
    private double usualLoss = 2;
    private int readings;

    /** Holds a board; corners that the user gave are left only for ones that fit a known position better. */
    Anchor(
            Function<Pixels, List<BoardCorners>> locator,
            SquareClassifier classifier,
            BoardCorners corners,
            boolean given) {
        this.given = given;
        this.locator = locator;
        this.classifier = classifier;
        this.corners = corners;
    }

    BoardCorners corners() {
        return corners;
    }

    /**
     * Reads the board; nothing if the frame does not show it.
     *
     * @param believed what the cells were last believed to hold
     * @param shaken whether the picture has changed all over
     */
    Optional<Sighting> read(Frame frame, Optional<Placement> believed, boolean shaken) {
        Sighting seen = sight(frame, corners);
        double loss = loss(seen, believed);
        if (readings++ % CHECK_EVERY == 1 || shaken || missing || believed.isEmpty() || loss > usualLoss + MOVES) {
            Optional<BoardCorners> found = locate(frame);
            double vanished = Math.min(
                    UNRELATED, 0.6 * believed.map(Placement.NONE::differences).orElse(0));
            missing = found.isEmpty() && everLocated && (shaken || missing) && loss >= usualLoss + vanished;
            if (missing) {
                kindTrials = 0;
                return Optional.empty();
            }
            if (believed.isPresent()) {
                seen = atBetterCorners(seen, found, believed, shaken);
            } else if (found.isPresent() && !given && !found.get().equals(corners)) {
                seen = sight(frame, found.get());
            }
        }
        if (kindTrials++ < KIND_TRIALS) {
            seen = ofBetterKind(seen);
        }
        corners = seen.corners();
        usualLoss += 0.15 * (Math.min(loss(seen, believed), usualLoss + MOVES) - usualLoss);
        return Optional.of(seen);
    }

    /** Where several boards have been seen, or corners were given, only one that lies where this one did can be it. */
    private Optional<BoardCorners> locate(Frame frame) {
        List<BoardCorners> boards = locator.apply(frame.image());
        mostBoards = Math.max(mostBoards, boards.size());
        Optional<BoardCorners> found = boards.stream()
                .filter(board -> (mostBoards == 1 && !given) || board.contains(corners.centre()))
                .map(this::numberedAsBefore)
                .findFirst();
        everLocated |= found.isPresent();
        return found;
    }

    private Sighting atBetterCorners(
            Sighting seen, Optional<BoardCorners> found, Optional<Placement> believed, boolean shaken) {
        if (found.isEmpty() || shift(found.get()) < JITTER) {
            return seen;
        }
        Sighting moved = sight(seen.frame(), new BoardCorners(found.get().points(), corners.kind()));
        double loss = loss(seen, believed);
        double allowance = loss > usualLoss + UNRELATED ? MOVES : shaken ? 0.3 : -0.3;
        return loss(moved, believed) < loss + allowance ? moved : seen;
    }

    private Sighting ofBetterKind(Sighting seen) {
        ClassifiedBoard board = BoardJudge.ofBetterKind(
                seen.frame().image(), new ClassifiedBoard(seen.corners(), seen.evidence()), this::classify);
        return new Sighting(seen.frame(), board.corners(), board.evidence());
    }

    private Sighting sight(Frame frame, BoardCorners at) {
        return new Sighting(
                frame, at, ClassifiedBoard.of(frame.image(), at, this::classify).evidence());
    }

    private BoardEvidence classify(Pixels image, BoardCorners at) {
        BoardCorners upright = BoardCorners.inAnyOrder(at.points(), at.kind());
        return classifier
                .classify(image, upright)
                .turned(at.points().indexOf(upright.points().get(0)));
    }

    private BoardCorners numberedAsBefore(BoardCorners board) {
        return IntStream.range(0, 4)
                .mapToObj(board::turned)
                .min(Comparator.comparingDouble(this::squaredShift))
                .orElseThrow();
    }

    private double squaredShift(BoardCorners board) {
        return IntStream.range(0, 4)
                .mapToDouble(i ->
                        Math.pow(board.points().get(i).distance(corners.points().get(i)), 2))
                .sum();
    }

    /** Returns how far a corner has moved on average, in squares. */
    private double shift(BoardCorners board) {
        return Math.sqrt(squaredShift(board) / 4) / corners.squareSize();
    }

    /** Returns the expected number of cells whose occupant is not the believed one. */
    private static double loss(Sighting seen, Optional<Placement> believed) {
        double loss = 0;
        for (int cell = 0; cell < 64 && believed.isPresent(); cell++) {
            double hidden = seen.evidence().hidden(cell);
            double right = Occupant.of(believed.get().label(cell)).probability(seen.evidence(), cell);
            loss += hidden * HIDDEN + (1 - hidden) * (1 - right);
        }
        return loss;
    }
}
