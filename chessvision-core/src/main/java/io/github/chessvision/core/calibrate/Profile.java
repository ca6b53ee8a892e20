package io.github.chessvision.core.calibrate;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One physical chess set, as small pictures of it with their positions. It holds no fitted weights, so it serves any
 * classifier that gives embeddings, and outlives a retrained one. Immutable and thread-safe.
 */
public final class Profile {
    /** The most photos that a profile holds. */
    public static final int MOST_PHOTOS = 32;

    /** One move that the user forgot to take back makes two conflicts, and would be learnt as truth. */
    private static final int MOST_CONFLICTS = 1;

    private final List<Example> examples;
    private final Map<SquareClassifier, Calibration> fitted = new WeakHashMap<>();

    private Profile(List<Example> examples) {
        if (examples.size() > MOST_PHOTOS) {
            throw new IllegalArgumentException("a profile holds at most " + MOST_PHOTOS + " photos");
        }
        this.examples = List.copyOf(examples);
    }

    /**
     * Returns the profile of one photo. The position may stand any way round on the board.
     *
     * @throws UnreadableInputException if the photo does not show that position, or the classifier cannot be calibrated
     */
    public static Profile of(Pixels photo, BoardCorners corners, Placement placement, SquareClassifier classifier) {
        BoardCorners upright = BoardCorners.inAnyOrder(corners.points(), BoardKind.PHOTO);
        BoardEvidence evidence = classifier.classify(photo, upright);
        if (evidence.features(0).length == 0) {
            throw new UnreadableInputException("this classifier gives no embeddings, so it cannot be calibrated");
        }
        Alignment alignment = Alignment.of(evidence, placement);
        if (alignment.conflicts().size() > MOST_CONFLICTS) {
            throw new UnreadableInputException("the board does not seem to show "
                    + (placement.equals(Placement.START) ? "the starting position" : "the position given")
                    + "; it differs on "
                    + alignment.conflicts().stream().map(Square::toString).collect(Collectors.joining(" ")));
        }
        return new Profile(List.of(Example.cut(photo, upright.turned(alignment.quarterTurns()), placement)));
    }

    /**
     * Reads a profile that {@link #save} wrote.
     *
     * @throws UnreadableInputException if the file is missing, damaged or of a newer format
     */
    public static Profile load(Path file) {
        try {
            return new Profile(ProfileFormat.decode(ImageFiles.read(file)));
        } catch (UnreadableInputException e) {
            throw e.in(file.toString());
        }
    }

    /** Writes the profile, replacing the file. */
    public void save(Path file) throws IOException {
        Files.write(file, ProfileFormat.encode(examples));
    }

    /** Returns the profile with the photos of another too. */
    public Profile and(Profile other) {
        return new Profile(Stream.concat(examples.stream(), other.examples.stream()).toList());
    }

    /** Returns how many photos it holds. */
    public int photos() {
        return examples.size();
    }

    /** Returns a classifier that reads photos as this set's, and diagrams as before. */
    public SquareClassifier calibrate(SquareClassifier classifier) {
        return (image, corners) -> {
            BoardEvidence evidence = classifier.classify(image, corners);
            return corners.kind() == BoardKind.PHOTO ? calibration(classifier).apply(evidence) : evidence;
        };
    }

    /** Returns what a classifier learns from the profile. The first call runs it about a dozen times a photo. */
    public synchronized Calibration calibration(SquareClassifier classifier) {
        return fitted.computeIfAbsent(classifier, key -> {
            Calibration calibration = Calibration.NONE;
            for (Example example : examples) {
                calibration = example.teach(calibration, key);
            }
            return calibration;
        });
    }
}
