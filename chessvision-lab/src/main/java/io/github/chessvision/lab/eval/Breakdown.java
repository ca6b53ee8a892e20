package io.github.chessvision.lab.eval;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.locate.BoardCorners;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks closer at outcomes: by class, region, game phase and confidence. Squares are counted on boards that were read. */
record Breakdown(List<Outcome> outcomes) {
    /** One band of the reliability diagram: the boards' mean confidence, and how many of them were exact. */
    record Band(double from, double to, double confidence, Share exact) {}

    private static final List<String> CLASSES = Stream.concat(
                    Stream.of("empty"), Piece.ALL.stream().map(piece -> String.valueOf(piece.letter())))
            .toList();
    private static final double[] BAND_EDGES = {0, 0.2, 0.4, 0.6, 0.8, 0.9, 0.99, 1};
    private static final List<String> PHASES =
            List.of("opening (26 or more pieces)", "middlegame (13 to 25)", "endgame (12 or fewer)");

    List<Sheet> sheets() {
        long[][] confusion = confusion();
        return List.of(classes(confusion), matrix(confusion), regions(), phases(), reliabilityTable(), spreads());
    }

    private List<Outcome> compared() {
        return outcomes.stream()
                .filter(outcome -> outcome.truth().isPresent() && outcome.read().isPresent())
                .toList();
    }

    /** Returns the count of squares by true label, then by the label read. */
    long[][] confusion() {
        long[][] counts = new long[Placement.LABELS][Placement.LABELS];
        for (Outcome outcome : compared()) {
            Placement truth = outcome.truth().orElseThrow();
            Placement read = outcome.read().orElseThrow();
            for (int square = 0; square < 64; square++) {
                counts[truth.label(square)][read.label(square)]++;
            }
        }
        return counts;
    }

    private static Sheet classes(long[][] confusion) {
        List<List<String>> rows = new ArrayList<>();
        for (int label = 0; label < Placement.LABELS; label++) {
            int column = label;
            double hits = confusion[label][label];
            long present = Arrays.stream(confusion[label]).sum();
            long named = Arrays.stream(confusion).mapToLong(row -> row[column]).sum();
            rows.add(List.of(
                    CLASSES.get(label),
                    Long.toString(present),
                    Share.percent(hits / named),
                    Share.percent(hits / present),
                    Share.percent(2 * hits / (named + present))));
        }
        return new Sheet("Classes", List.of("class", "squares", "precision", "recall", "F1"), rows);
    }

    private static Sheet matrix(long[][] confusion) {
        return new Sheet(
                "Confusion (a row is the truth, a column what was read)",
                Stream.concat(Stream.of(""), CLASSES.stream()).toList(),
                IntStream.range(0, Placement.LABELS)
                        .mapToObj(label -> Stream.concat(
                                        Stream.of(CLASSES.get(label)),
                                        Arrays.stream(confusion[label]).mapToObj(Long::toString))
                                .toList())
                        .toList());
    }

    /** Squares are named as the picture shows them, since the far side of a photo is the hard one. */
    private Sheet regions() {
        List<Outcome> compared = compared();
        int[] wrong = new int[64];
        for (Outcome outcome : compared) {
            BoardCorners corners = outcome.reading().orElseThrow().corners().turned(outcome.turns());
            int turns = BoardCorners.inAnyOrder(corners.points(), corners.kind())
                    .points()
                    .indexOf(corners.points().get(0));
            outcome.wrongSquares().forEach(square -> wrong[Square.turnedIndex(square.index(), turns)]++);
        }
        return Sheet.bySquare(
                "Squares right, by place in the picture (row 8 is the top or far one)",
                square -> 1 - wrong[square.index()] / (double) compared.size());
    }

    private Sheet phases() {
        List<List<String>> rows = new ArrayList<>();
        for (String phase : PHASES) {
            List<Outcome> boards = outcomes.stream()
                    .filter(outcome -> outcome.truth().map(Breakdown::phase).equals(Optional.of(phase)))
                    .toList();
            rows.add(List.of(
                    phase,
                    Measure.EXACT.of(boards).toString(),
                    Share.percent(Measure.SQUARES.of(boards).value())));
        }
        return new Sheet("Game phase", List.of("phase", "exact", "squares"), rows);
    }

    private static String phase(Placement placement) {
        int pieces = placement.differences(Placement.NONE);
        return PHASES.get(pieces >= 26 ? 0 : pieces >= 13 ? 1 : 2);
    }

    List<Band> reliability() {
        List<Band> bands = new ArrayList<>();
        ToDoubleFunction<Outcome> confidence =
                outcome -> outcome.reading().orElseThrow().confidence();
        for (int i = 1; i < BAND_EDGES.length; i++) {
            double from = BAND_EDGES[i - 1];
            double to = BAND_EDGES[i];
            List<Outcome> boards = compared().stream()
                    .filter(outcome -> confidence.applyAsDouble(outcome) >= from
                            && (confidence.applyAsDouble(outcome) < to || to == 1))
                    .toList();
            boards.stream()
                    .mapToDouble(confidence)
                    .average()
                    .ifPresent(mean -> bands.add(new Band(from, to, mean, Measure.EXACT.of(boards))));
        }
        return bands;
    }

    private Sheet reliabilityTable() {
        return new Sheet(
                "Reliability",
                List.of("confidence", "mean", "exact", "share"),
                reliability().stream()
                        .map(band -> List.of(
                                band.from() + " to " + band.to(),
                                Share.percent(band.confidence()),
                                band.exact().toString(),
                                Share.percent(band.exact().value())))
                        .toList());
    }

    private Sheet spreads() {
        return new Sheet(
                "Corners and time",
                List.of("", "median", "95th percentile", "worst"),
                List.of(
                        spread(
                                "worst corner, in squares",
                                outcomes.stream().flatMapToDouble(outcome -> outcome.cornerError().stream())),
                        spread(
                                "ms from a board's picture, decoded, to its FEN",
                                outcomes.stream().mapToDouble(Outcome::millis))));
    }

    private static List<String> spread(String name, DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        List<String> row = new ArrayList<>(List.of(name));
        for (double share : new double[] {0.5, 0.95, 1}) {
            row.add(
                    sorted.length == 0
                            ? "-"
                            : String.format(Locale.ROOT, "%.2f", sorted[(int) Math.ceil(share * sorted.length) - 1]));
        }
        return row;
    }
}
