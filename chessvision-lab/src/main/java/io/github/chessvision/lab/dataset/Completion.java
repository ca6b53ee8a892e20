package io.github.chessvision.lab.dataset;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.detect.DetectorClassifier;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.lab.data.Label;
import io.github.chessvision.lab.data.Sample;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Fills in what a layout leaves out: corners from the locator, and a position from piece boxes. */
record Completion(ChessVision vision) {
    /** A label is taken to be of the board that was found when they agree on this many squares. */
    private static final int AGREEING_SQUARES = 48;

    Sample of(Sample sample) {
        if (sample.labels().size() != 1
                || (sample.hasCorners()
                        && (sample.placement().isPresent() || sample.boxes().isEmpty()))) {
            return sample;
        }
        Pixels image = sample.image();
        Label label = sample.labels().get(0);
        Optional<BoardCorners> corners = label.corners(BoardKind.PHOTO).or(() -> vision.read(image).stream()
                .max(Comparator.comparingDouble(reading -> reading.corners().squareSize()))
                .flatMap(reading -> aligned(reading, label)));
        if (corners.isEmpty()) {
            return sample;
        }
        Optional<Placement> placement = label.placement();
        if (placement.isEmpty() && !sample.boxes().isEmpty()) {
            SquareClassifier byBoxes = new DetectorClassifier((picture, board) -> sample.boxes());
            placement = Optional.of(byBoxes.classify(image, corners.get()).likeliest());
        }
        Label completed = new Label(placement, label.oriented(), corners.get().points());
        return new Sample(
                sample.name(),
                sample.source(),
                List.of(completed),
                sample.boxes(),
                (sample.note() + " model-labelled").strip());
    }

    private static Optional<BoardCorners> aligned(Reading reading, Label label) {
        if (label.placement().isEmpty()) {
            return Optional.of(BoardCorners.inAnyOrder(reading.corners().points(), reading.kind()));
        }
        ToIntFunction<Integer> differences = turns ->
                reading.placement().turned(turns).differences(label.placement().get());
        return Stream.of(0, 1, 2, 3)
                .min(Comparator.comparingInt(differences))
                .filter(turns -> differences.applyAsInt(turns) <= 64 - AGREEING_SQUARES)
                .map(reading.corners()::turned);
    }
}
