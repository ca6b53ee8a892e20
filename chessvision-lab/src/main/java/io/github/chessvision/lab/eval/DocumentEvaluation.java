package io.github.chessvision.lab.eval;

import io.github.chessvision.ChessVision;
import io.github.chessvision.book.Book;
import io.github.chessvision.book.PageRange;
import io.github.chessvision.book.Study;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.lab.eval.DocumentScore.Count;
import io.github.chessvision.lab.eval.DocumentScore.Known;
import io.github.chessvision.synth.Table;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVRecord;

/** Measures the studies made of a folder of books, whose {@code truth.tsv} has a row for each diagram of some pages. */
public final class DocumentEvaluation {
    /** The name of the table. */
    public static final String TRUTH = "truth.tsv";

    /** Its columns; a dash stands for what is not known. */
    public static final List<String> COLUMNS = List.of("file", "page", "index", "fen", "turn", "number", "moves");

    private DocumentEvaluation() {}

    static boolean isDocuments(String folder) {
        return new File(folder, TRUTH).isFile();
    }

    /** Reads each book whole, and returns a row for each, and their mean. */
    public static Sheet measure(Path folder, ChessVision vision, Consumer<String> failures) {
        Map<String, List<Known>> truth = new TreeMap<>();
        Table.forEachRow(
                folder.resolve(TRUTH), COLUMNS, row -> truth.computeIfAbsent(row.get("file"), file -> new ArrayList<>())
                        .add(known(row)));
        List<DocumentScore> scores = new ArrayList<>();
        List<List<String>> rows = new ArrayList<>();
        truth.forEach((file, diagrams) -> {
            try (Book book = Book.open(folder.resolve(file))) {
                Study study = vision.read(book, PageRange.ALL, ReadOptions.DEFAULT, page -> {});
                study.errors().forEach(error -> failures.accept(file + ": " + error));
                DocumentScore score =
                        new DocumentScore(diagrams, study.entries(), fault -> failures.accept(file + ", " + fault));
                scores.add(score);
                rows.add(row(file, Stream.of(Count.values()).map(count -> score.share(count)
                        .toString())));
            }
        });
        rows.add(row(
                "mean of the documents",
                Stream.of(Count.values())
                        .map(count -> Share.percent(scores.stream()
                                .map(score -> score.share(count))
                                .filter(share -> share.total() > 0)
                                .mapToDouble(Share::value)
                                .average()
                                .orElse(Double.NaN)))));
        return new Sheet(
                "Documents in " + folder,
                row("document", Stream.of(Count.values()).map(count -> count.title)),
                rows);
    }

    private static List<String> row(String name, Stream<String> cells) {
        return Stream.concat(Stream.of(name), cells).toList();
    }

    private static Known known(CSVRecord row) {
        return new Known(
                Integer.parseInt(row.get("page")),
                Integer.parseInt(row.get("index")),
                Placement.parse(row.get("fen")),
                cell(row, "turn").map(turn -> switch (turn) {
                    case "w" -> Side.WHITE;
                    case "b" -> Side.BLACK;
                    default -> throw new IllegalArgumentException("the turn is w, b or -");
                }),
                cell(row, "number"),
                cell(row, "moves").stream()
                        .flatMap(moves -> Stream.of(moves.split(" +", -1)))
                        .map(Move::parse)
                        .toList());
    }

    private static Optional<String> cell(CSVRecord row, String column) {
        return Optional.of(row.get(column).strip()).filter(text -> !text.isEmpty() && !text.equals("-"));
    }
}
