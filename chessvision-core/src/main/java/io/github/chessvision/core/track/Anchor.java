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

    /** A slow drift is checked for at every so many readings. */
    private static final int CHECK_EVERY = 8;

    /** New corners must read better by this loss; after a shake, they may read worse by it. */
    private static final double MARGIN = 0.3;

    /** The share of the believed pieces that must seem gone before a board that is not located counts as missing. */
    private static final double VANISHED = 0.6;

    /** The usual loss before any reading, and the share by which each reading moves it. */
    private static final double FIRST_LOSS = 2;

    private static final double ADAPTATION = 0.15;

    /** What the locator has made of the board. */
    private enum Presence {
        /** It has never found it, so its failing to means nothing. */
        UNLOCATED,
        IN_VIEW,
        /** The picture changed all over, and has not shown the board since. */
        MISSING;

        Presence next(boolean found, boolean shaken, boolean vanished) {
            if (found) {
                return IN_VIEW;
            }
            return switch (this) {
                case UNLOCATED -> UNLOCATED;
                case IN_VIEW -> shaken && vanished ? MISSING : IN_VIEW;
                case MISSING -> vanished ? MISSING : IN_VIEW;
            };
        }
    }

    /** Which located board may be this one. */
    private enum Claim {
        /** No other board has been seen, so any. */
        ANY,
        /** Several have been seen, so only one that lies where this one did. */
        IN_PLACE,
        /** The user gave the corners, so only one in their place that fits a known position better. */
        GIVEN
    }

    private final Function<Pixels, List<BoardCorners>> locator;
    private final SquareClassifier classifier;
    private BoardCorners corners;
    private Presence presence = Presence.UNLOCATED;
    private Claim claim;
    private double usualLoss = FIRST_LOSS;

    /** The readings since the board was first seen, or came back into view. */
    private int readings;

    /** Whether a position is believed. Until then the pieces' kinds matter, so a frame is read as a photo would be. */
    private boolean underway;

    /** Holds a board; corners that the user gave are left only for ones that fit a known position better. */
    Anchor(
            Function<Pixels, List<BoardCorners>> locator,
            SquareClassifier classifier,
            BoardCorners corners,
            boolean given) {
        this.claim = given ? Claim.GIVEN : Claim.ANY;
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
        underway = believed.isPresent();
        Sighting seen = sight(frame, corners);
        double loss = loss(seen, believed);
        boolean suspect = shaken || presence == Presence.MISSING || loss > usualLoss + MOVES;
        if (suspect || believed.isEmpty() || readings % CHECK_EVERY == 1) {
            Optional<BoardCorners> found = locate(frame);
            int pieces = believed.map(Placement.NONE::differences).orElse(0);
            boolean vanished = loss >= usualLoss + Math.min(UNRELATED, VANISHED * pieces);
            presence = presence.next(found.isPresent(), shaken, vanished);
            if (presence == Presence.MISSING) {
                readings = 0;
                return Optional.empty();
            }
            if (believed.isPresent()) {
                seen = atBetterCorners(seen, found, believed, shaken);
            } else if (found.isPresent() && claim != Claim.GIVEN && !found.get().equals(corners)) {
                seen = sight(frame, found.get());
            }
        }
        if (readings++ < KIND_TRIALS && (suspect || believed.isEmpty())) {
            seen = ofBetterKind(seen);
        }
        corners = seen.corners();
        usualLoss += ADAPTATION * (Math.min(loss(seen, believed), usualLoss + MOVES) - usualLoss);
        return Optional.of(seen);
    }

    private Optional<BoardCorners> locate(Frame frame) {
        List<BoardCorners> boards = locator.apply(frame.image());
        if (claim == Claim.ANY && boards.size() > 1) {
            claim = Claim.IN_PLACE;
        }
        return boards.stream()
                .filter(board -> claim == Claim.ANY || board.contains(corners.centre()))
                .map(this::numberedAsBefore)
                .findFirst();
    }

    private Sighting atBetterCorners(
            Sighting seen, Optional<BoardCorners> found, Optional<Placement> believed, boolean shaken) {
        if (found.isEmpty() || shift(found.get()) < JITTER) {
            return seen;
        }
        Sighting moved =
                fromBestSide(sight(seen.frame(), new BoardCorners(found.get().points(), corners.kind())), believed);
        double loss = loss(seen, believed);
        double allowance = loss > usualLoss + UNRELATED ? MOVES : shaken ? MARGIN : -MARGIN;
        return loss(moved, believed) < loss + allowance ? moved : seen;
    }

    /** Renumbers the cells if the believed position then fits far better, as when the camera has changed sides. */
    private static Sighting fromBestSide(Sighting seen, Optional<Placement> believed) {
        Sighting best = IntStream.range(0, 4)
                .mapToObj(turns -> new Sighting(
                        seen.frame(),
                        seen.corners().turned(turns),
                        seen.evidence().turned(turns)))
                .min(Comparator.comparingDouble(turned -> loss(turned, believed)))
                .orElseThrow();
        return loss(best, believed) + MOVES < loss(seen, believed) ? best : seen;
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
        return (underway ? classifier.classifyFrame(image, upright) : classifier.classify(image, upright))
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
