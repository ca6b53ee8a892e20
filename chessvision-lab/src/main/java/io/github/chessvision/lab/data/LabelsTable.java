package io.github.chessvision.lab.data;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.detect.PieceBox;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.synth.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;

/** Reads and writes {@code labels.tsv}, which has a row for each board, and {@code boxes.tsv} beside it. */
public final class LabelsTable {
    static final String FILE = "labels.tsv";
    private static final String BOXES = "boxes.tsv";
    private static final String UNKNOWN = "-";
    private static final String NO_BOARD = "none";

    private LabelsTable() {}

    static List<Sample> read(Path folder) {
        Map<String, List<PieceBox>> boxes = new HashMap<>();
        if (Files.exists(folder.resolve(BOXES))) {
            Table.forEachRow(
                    folder.resolve(BOXES),
                    List.of("file", "piece", "x0", "y0", "x1", "y1"),
                    row -> boxes.computeIfAbsent(row.get("file"), file -> new ArrayList<>())
                            .add(box(row)));
        }
        Map<String, List<Label>> labels = new LinkedHashMap<>();
        Map<String, String> notes = new HashMap<>();
        Table.forEachRow(folder.resolve(FILE), List.of("file", "fen"), row -> {
            List<Label> boards = labels.computeIfAbsent(row.get("file"), file -> new ArrayList<>());
            notes.put(row.get("file"), optional(row, "note"));
            String fen = row.get("fen");
            if (!fen.equalsIgnoreCase(NO_BOARD)) {
                boards.add(new Label(
                        fen.equals(UNKNOWN) || fen.isEmpty() ? Optional.empty() : Optional.of(placement(fen)),
                        oriented(optional(row, "oriented")),
                        corners(optional(row, "corners"))));
            }
        });
        PictureFiles pictures = new PictureFiles(folder);
        List<Sample> samples = new ArrayList<>();
        labels.forEach((file, boards) -> samples.add(new Sample(
                file,
                pictures.source(file),
                boards,
                boxes.getOrDefault(file, List.of()),
                notes.getOrDefault(file, ""))));
        return samples;
    }

    /** Reads a placement, alone or as the first field of a FEN. */
    static Placement placement(String fen) {
        return Placement.parse(fen.strip().split("[\\s\\h]", 2)[0]);
    }

    /** Returns a cell, or the empty string if its column is missing or it holds a dash. */
    public static String optional(CSVRecord row, String column) {
        return row.isSet(column) && !row.get(column).equals(UNKNOWN) ? row.get(column) : "";
    }

    private static boolean oriented(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "yes", "true" -> true;
            case "no", "false", "" -> false;
            default -> throw new IllegalArgumentException("'oriented' is yes or no, not '" + word + "'");
        };
    }

    /** Reads four x,y pairs; none from the empty string. */
    public static List<Point> corners(String text) {
        if (text.isEmpty()) {
            return List.of();
        }
        String[] numbers = text.split("[,\\s]+", -1);
        if (numbers.length != 8) {
            throw new IllegalArgumentException("corners are four x,y pairs, not '" + text + "'");
        }
        List<Point> points = IntStream.range(0, 4)
                .mapToObj(i -> new Point(Double.parseDouble(numbers[2 * i]), Double.parseDouble(numbers[2 * i + 1])))
                .toList();
        if (!new BoardCorners(points, BoardKind.PHOTO).isConvex()) {
            throw new IllegalArgumentException("the corners '" + text + "' do not run round a board");
        }
        return points;
    }

    private static PieceBox box(CSVRecord row) {
        String letter = row.get("piece");
        Piece piece = (letter.length() == 1 ? Piece.ofLetter(letter.charAt(0)) : Optional.<Piece>empty())
                .orElseThrow(() -> new IllegalArgumentException("'" + letter + "' is not a piece letter"));
        double[] edges = Stream.of("x0", "y0", "x1", "y1")
                .map(row::get)
                .mapToDouble(Double::parseDouble)
                .toArray();
        return new PieceBox(piece, edges[0], edges[1], edges[2], edges[3], 1);
    }

    /** Writes the table of some samples into a folder that has none yet. */
    static void write(Path folder, List<Sample> samples) throws IOException {
        if (samples.stream().anyMatch(sample -> !sample.boxes().isEmpty())) {
            writeBoxes(folder.resolve(BOXES), samples);
        }
        try (CSVPrinter table = create(folder.resolve(FILE))) {
            table.printRecord("file", "fen", "oriented", "corners", "note");
            for (Sample sample : samples) {
                String note = sample.note().isEmpty() ? UNKNOWN : sample.note();
                if (sample.labels().isEmpty()) {
                    table.printRecord(sample.name(), NO_BOARD, "no", UNKNOWN, note);
                }
                for (Label label : sample.labels()) {
                    String corners = label.corners().stream()
                            .map(point -> String.format(Locale.ROOT, "%.1f,%.1f", point.x(), point.y()))
                            .collect(Collectors.joining(" "));
                    table.printRecord(
                            sample.name(),
                            label.placement().map(Placement::toString).orElse(UNKNOWN),
                            label.oriented() ? "yes" : "no",
                            corners.isEmpty() ? UNKNOWN : corners,
                            note);
                }
            }
        }
    }

    private static void writeBoxes(Path file, List<Sample> samples) throws IOException {
        try (CSVPrinter table = create(file)) {
            table.printRecord("file", "piece", "x0", "y0", "x1", "y1");
            for (Sample sample : samples) {
                for (PieceBox box : sample.boxes()) {
                    table.printRecord(
                            sample.name(), box.piece().letter(), box.left(), box.top(), box.right(), box.bottom());
                }
            }
        }
    }

    private static CSVPrinter create(Path file) throws IOException {
        return CSVFormat.TDF
                .builder()
                .setRecordSeparator('\n')
                .get()
                .print(Files.newBufferedWriter(file, StandardOpenOption.CREATE_NEW));
    }
}
