package io.github.chessvision.lab.eval;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.lab.data.Label;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;

/**
 * How one board was read. With no label the reading is a false board; with no reading the board was missed.
 *
 * @param id the picture, and after it the board's number if it has several
 * @param picture decodes or draws the picture again
 * @param turns the clockwise quarter turns that bring the reading closest to the label
 * @param millis how long the picture took, from its pixels
 */
public record Outcome(
        String set,
        String id,
        Supplier<Pixels> picture,
        ReadOptions options,
        Optional<Label> label,
        Optional<Reading> reading,
        int turns,
        double millis) {

    /** A board is found when every corner is within this many squares. */
    static final double CORNER_TOLERANCE = 0.25;

    /** Returns the true placement, if it is known. */
    public Optional<Placement> truth() {
        return label.flatMap(Label::placement);
    }

    /** Returns the placement as read, turned to lie as the truth does. */
    public Optional<Placement> read() {
        return reading.map(board -> board.placement().turned(turns));
    }

    /** Returns the squares read wrongly; all 64 of a missed board, and none where the truth is unknown. */
    public List<Square> wrongSquares() {
        Optional<Placement> read = read();
        return truth().map(truth -> Square.ALL.stream()
                        .filter(square ->
                                read.isEmpty() || !read.get().at(square).equals(truth.at(square)))
                        .toList())
                .orElse(List.of());
    }

    public boolean exact() {
        return truth().isPresent() && truth().equals(read());
    }

    public boolean confident() {
        return reading.filter(Reading::confident).isPresent();
    }

    /** Returns how far off the worst corner is, in squares, if there are corners to compare. */
    public OptionalDouble cornerError() {
        Optional<BoardCorners> truth = label.flatMap(known -> known.corners(BoardKind.PHOTO));
        if (truth.isEmpty() || reading.isEmpty()) {
            return OptionalDouble.empty();
        }
        Homography toGrid = truth.get().gridToImage().inverse();
        List<Point> found = reading.get().corners().mapped(toGrid).points();
        return truth.get().mapped(toGrid).points().stream()
                .mapToDouble(corner ->
                        found.stream().mapToDouble(corner::distance).min().orElseThrow())
                .max();
    }

    /** Returns whether a labelled board was found, with its corners in place where those are known. */
    public boolean found() {
        return label.isPresent() && reading.isPresent() && cornerError().orElse(0) <= CORNER_TOLERANCE;
    }

    /** Returns whether the board was read and its label says which way round it is. */
    boolean hasOrientation() {
        return reading.isPresent()
                && label.filter(Label::oriented).isPresent()
                && truth().filter(truth -> !truth.equals(truth.turned(2))).isPresent();
    }

    public boolean failed() {
        return !found() || !wrongSquares().isEmpty() || (hasOrientation() && turns != 0);
    }

    /** Says what went wrong, such as {@code e4 P>B} for a pawn read as a bishop. */
    public String faults() {
        if (reading.isEmpty()) {
            return "missed";
        }
        List<String> faults = new ArrayList<>();
        if (label.isEmpty()) {
            faults.add("false board");
        } else if (!found()) {
            faults.add(String.format(
                    Locale.ROOT, "corner off by %.2f", cornerError().orElseThrow()));
        }
        if (hasOrientation() && turns != 0) {
            faults.add("turned " + 90 * turns);
        }
        for (Square square : wrongSquares()) {
            faults.add(square + " " + letter(truth(), square) + ">" + letter(read(), square));
        }
        return String.format(Locale.ROOT, "%.3f%s ", reading.get().confidence(), confident() ? " confident:" : ":")
                + String.join(", ", faults);
    }

    private static char letter(Optional<Placement> placement, Square square) {
        return placement.flatMap(known -> known.at(square)).map(Piece::letter).orElse('.');
    }
}
