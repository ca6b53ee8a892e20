package io.github.chessvision.core.internal;

import io.github.chessvision.core.calibrate.Profile;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.board.BoardJudge;
import io.github.chessvision.core.internal.board.ClassifiedBoard;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.locate.BoardLocator;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds the board in a photo of a known position, and makes a {@link Profile} of it. Thread-safe. */
public final class Calibrator {
    /** The longer side, in pixels, at which a photo has all the detail that a profile keeps. */
    public static final int AMPLE_SIDE = 1500;

    /** The {@linkplain UnreadableInputException#reason() reason} given for a photo that is sound, but shows no board. */
    public static final String NO_BOARD = "no board found";

    private final BoardLocator locator;
    private final SquareClassifier classifier;

    /** Composes the stages. */
    public Calibrator(BoardLocator locator, SquareClassifier classifier) {
        this.locator = locator;
        this.classifier = classifier;
    }

    /**
     * Returns the profile of the largest physical board in a photo.
     *
     * @param corners the board's outer corners in any order, in the pixels of the photo as displayed; empty to find them
     * @throws UnreadableInputException if there is no such board, or it does not show the position
     */
    public Profile learn(DecodedImage photo, Placement placement, Optional<List<Point>> corners) {
        BoardCorners board = corners.map(points -> BoardCorners.inAnyOrder(points, BoardKind.PHOTO)
                        .mapped(photo.toDisplayed().inverse()))
                .orElseGet(() -> largest(locator.locate(photo.pixels()).stream()
                        .map(located -> ClassifiedBoard.of(photo.pixels(), located, classifier))
                        .map(seen -> BoardJudge.ofBetterKind(photo.pixels(), seen, classifier))
                        .map(ClassifiedBoard::corners)
                        .collect(Immutable.list())));
        return Profile.of(photo.pixels(), board, placement, classifier);
    }

    private static BoardCorners largest(List<BoardCorners> boards) {
        return boards.stream()
                .filter(board -> board.kind() == BoardKind.PHOTO)
                .max(Comparator.comparingDouble(BoardCorners::squareSize))
                .orElseThrow(() -> new UnreadableInputException(
                        boards.isEmpty() ? NO_BOARD : "it shows a diagram, not a physical board"));
    }
}
