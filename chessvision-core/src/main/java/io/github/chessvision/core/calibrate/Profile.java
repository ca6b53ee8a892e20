package io.github.chessvision.core.calibrate;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.Immutable;
import io.github.chessvision.core.internal.files.Heading;
import io.github.chessvision.core.internal.files.OutputFile;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Stream;

/**
 * One physical chess set, as small pictures of it with their positions. It holds no fitted weights, so it serves any
 * classifier that gives embeddings, and outlives a retrained one. Immutable and thread-safe.
 */
public final class Profile {
    /** Each photo is learnt in so many variations, or in fewer if that keeps them all within a number that is learnt in seconds. */
    private static final int VIEWS = 12;

    private static final int MOST_VIEWS = 48;

    /** The most photos that a profile holds. */
    public static final int MOST_PHOTOS = 32;

    private static final String NO_EMBEDDINGS = "this classifier gives no embeddings, so it cannot be calibrated";

    private final List<CalibrationSample> samples;
    private final Map<SquareClassifier, Calibration> fitted = new WeakHashMap<>();

    private Profile(List<CalibrationSample> samples) {
        if (samples.size() > MOST_PHOTOS) {
            throw new IllegalArgumentException("a profile holds at most " + MOST_PHOTOS + " photos");
        }
        this.samples = List.copyOf(samples);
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
            throw new UnreadableInputException(NO_EMBEDDINGS);
        }
        Alignment alignment = Alignment.of(evidence, placement);
        alignment.objection().ifPresent(objection -> {
            throw new UnreadableInputException(objection);
        });
        return new Profile(List.of(CalibrationSample.cut(photo, upright.turned(alignment.quarterTurns()), placement)));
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

    /**
     * Writes the profile. An earlier profile is replaced in one step.
     *
     * @throws IOException if the file cannot be written, or holds something other than a profile
     */
    public void save(Path file) throws IOException {
        OutputFile.at(file, Heading.PROFILE, List.of(), false).write(ProfileFormat.encode(samples));
    }

    /** Returns the profile with the photos of another too. */
    public Profile and(Profile other) {
        return new Profile(
                Stream.concat(samples.stream(), other.samples.stream()).collect(Immutable.list()));
    }

    /** Returns how many photos it holds. */
    public int photos() {
        return samples.size();
    }

    /** Returns a classifier that reads photos as this set's, and diagrams as before. */
    public SquareClassifier calibrate(SquareClassifier classifier) {
        return (image, corners) -> corners.kind() == BoardKind.PHOTO
                ? calibration(classifier).apply(classifier.classifyThoroughly(image, corners))
                : classifier.classify(image, corners);
    }

    /** Returns what a classifier learns from the profile. The first call runs it about a dozen times a photo. */
    public synchronized Calibration calibration(SquareClassifier classifier) {
        return fitted.computeIfAbsent(classifier, key -> {
            Calibration calibration = Calibration.NONE;
            for (CalibrationSample sample : samples) {
                calibration = sample.teach(calibration, key, Math.max(1, Math.min(VIEWS, MOST_VIEWS / samples.size())));
            }
            if (calibration.equals(Calibration.NONE)) {
                throw new UnreadableInputException(NO_EMBEDDINGS);
            }
            return calibration;
        });
    }
}
