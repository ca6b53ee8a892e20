package io.github.chessvision.core.read;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.PositionInterpreter;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.decode.DecodingHints;
import io.github.chessvision.core.decode.PositionDecoder;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.board.BoardJudge;
import io.github.chessvision.core.internal.board.ClassifiedBoard;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.locate.BoardLocator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/** The pipeline: locates the boards of a picture, classifies their squares and decodes their positions. Thread-safe. */
public final class BoardReader {
    /** The longer side at which a large photo is first decoded, in pixels: a quarter of a 12 megapixel one. */
    public static final int COARSE_SIDE = 1000;

    /** The longer side of the second decoding, for a picture with no board or a small one in the first. */
    private static final int FINE_SIDE = 3000;

    /** Squares of fewer pixels than this give the classifiers less detail than they can use. */
    private static final double AMPLE_SQUARE = 28;

    private final BoardLocator locator;
    private final SquareClassifier classifier;
    private final PositionDecoder decoder;
    private final PositionInterpreter interpreter;

    /** Composes the stages. */
    public BoardReader(
            BoardLocator locator,
            SquareClassifier classifier,
            PositionDecoder decoder,
            PositionInterpreter interpreter) {
        this.locator = locator;
        this.classifier = classifier;
        this.decoder = decoder;
        this.interpreter = interpreter;
    }

    /**
     * Reads an image file, decoding no more detail than its boards need.
     *
     * @throws UnreadableInputException if the file cannot be decoded
     * @throws CancellationException if the thread is interrupted
     */
    public List<Reading> read(byte[] file, ImageDecoder images, ReadOptions options) {
        DecodedImage image = decode(images, file, COARSE_SIDE);
        return read(image, options, () -> search(image, file, images, options));
    }

    private static DecodedImage decode(ImageDecoder images, byte[] file, int wantedSide) {
        try {
            return images.decode(file, wantedSide);
        } catch (OutOfMemoryError e) {
            throw UnreadableInputException.outOfMemory(e);
        }
    }

    private List<Reading> search(DecodedImage image, byte[] file, ImageDecoder images, ReadOptions options) {
        List<BoardCorners> boards = locate(image, options);
        if (image.isReduced() && (!boards.isEmpty() || locator.suspectsSmallBoard(image.pixels()))) {
            int side = Math.max(image.pixels().width(), image.pixels().height());
            double smallest =
                    boards.stream().mapToDouble(BoardCorners::squareSize).min().orElse(0);
            int wanted = (int) Math.min(FINE_SIDE, side * AMPLE_SQUARE / smallest);
            if (wanted > side) {
                DecodedImage fine = decode(images, file, wanted);
                List<BoardCorners> found = locate(fine, options);
                if (found.size() >= boards.size()) {
                    return read(fine, found, options);
                }
            }
        }
        return read(image, boards, options);
    }

    /**
     * Reads a picture's boards, in reading order.
     *
     * @throws CancellationException if the thread is interrupted
     */
    public List<Reading> read(Pixels pixels, ReadOptions options) {
        DecodedImage image = DecodedImage.whole(pixels);
        return read(image, options, () -> read(image, locate(image, options), options));
    }

    /** The locator's guess spares the search if it reads with confidence, and stands if the search reads the same board worse. */
    private List<Reading> read(DecodedImage image, ReadOptions options, Supplier<List<Reading>> search) {
        Reading guess = readGuess(image, options).orElse(null);
        if (guess != null && guess.confident()) {
            return List.of(guess);
        }
        List<Reading> found = search.get();
        if (guess == null || found.size() != 1 || !coincide(found.get(0).corners(), guess.corners())) {
            return found;
        }
        // To overlook faint pieces is no way of reading them better.
        boolean worse = found.get(0).confidence() < guess.confidence()
                || found.get(0).placement().equals(Placement.NONE);
        return worse ? List.of(guess) : found;
    }

    private static boolean coincide(BoardCorners one, BoardCorners other) {
        return one.points().stream().allMatch(corner -> other.points().stream()
                .anyMatch(near -> near.distance(corner) < other.squareSize() / 4));
    }

    private Optional<Reading> readGuess(DecodedImage image, ReadOptions options) {
        if (options.corners().isPresent() || options.profile().isPresent()) {
            return Optional.empty();
        }
        stopIfInterrupted();
        return locator.guess(image.pixels())
                .map(corners -> decode(image, ClassifiedBoard.of(image.pixels(), corners, classifier), options))
                .filter(reading -> reading.placement().differences(Placement.NONE) > 1);
    }

    /** Returns the boards of a picture in its pixels: the one that the options give, or else those found. */
    public List<BoardCorners> locate(DecodedImage image, ReadOptions options) {
        stopIfInterrupted();
        if (options.corners().isEmpty()) {
            return locator.locate(image.pixels());
        }
        BoardCorners given = BoardCorners.inAnyOrder(options.corners().get(), BoardKind.DIAGRAM);
        Point centre = given.centre();
        if (centre.x() < 0 || centre.y() < 0 || centre.x() > image.width() || centre.y() > image.height()) {
            throw new UnreadableInputException(
                    "the corners lie outside the picture of " + image.width() + " x " + image.height() + " pixels");
        }
        BoardCorners corners = given.mapped(image.toDisplayed().inverse());
        return List.of(new BoardCorners(corners.points(), locator.kindOf(image.pixels(), corners)));
    }

    private List<Reading> read(DecodedImage image, List<BoardCorners> boards, ReadOptions options) {
        List<Reading> readings = new ArrayList<>();
        for (BoardCorners corners : boards) {
            stopIfInterrupted();
            SquareClassifier chosen = classifier(options);
            Optional<ClassifiedBoard> board = options.corners().isPresent()
                    ? Optional.of(BoardJudge.ofBetterKind(
                            image.pixels(), ClassifiedBoard.of(image.pixels(), corners, chosen), chosen))
                    : BoardJudge.examine(image.pixels(), corners, chosen);
            board.ifPresent(seen -> readings.add(decode(image, seen, options)));
        }
        return Collections.unmodifiableList(readings);
    }

    private SquareClassifier classifier(ReadOptions options) {
        return options.profile().map(profile -> profile.calibrate(classifier)).orElse(classifier);
    }

    private Reading decode(DecodedImage image, ClassifiedBoard board, ReadOptions options) {
        DecodingHints hints = oriented(DecodingHints.measure(image.pixels(), board.corners()), options);
        return Reading.of(
                decoder.decode(board.evidence(), hints),
                board.corners().mapped(image.toDisplayed()),
                options,
                interpreter);
    }

    /** Returns hints with the orientation that the options give, directly or by the order of their corners. */
    public static DecodingHints oriented(DecodingHints hints, ReadOptions options) {
        if (options.orientation().isPresent()) {
            return hints.withQuarterTurns(options.orientation().get() == Side.WHITE ? 0 : 2);
        }
        if (options.corners().isPresent()) {
            BoardCorners upright = BoardCorners.inAnyOrder(options.corners().get(), hints.kind());
            for (int turns = 1; turns < 4; turns++) {
                if (upright.turned(turns).points().equals(options.corners().get())) {
                    return hints.withQuarterTurns(turns);
                }
            }
        }
        return hints;
    }

    private static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("reading was interrupted");
        }
    }
}
