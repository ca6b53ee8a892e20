package io.github.chessvision.lab.data;

import io.github.chessvision.core.image.UnreadableInputException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads the tables that index art and label pictures: tab-separated, or comma-separated if named {@code .csv}. */
public final class Table {
    private static final CSVFormat FORMAT =
            CSVFormat.TDF.builder().setHeader().setIgnoreHeaderCase(true).setAllowMissingColumnNames(true).setSkipHeaderRecord(true).setLenientEof(true).setTrailingData(true).get();

    private Table() {}

    /** Returns the rows below the header. */
    public static List<CSVRecord> read(Path file) {
        try (CSVParser parser = CSVParser.parse(Files.readString(file).replace("\uFEFF", ""), file.toString().endsWith(".csv") ? FORMAT.builder().setDelimiter(',').get() : FORMAT)) {
            return parser.getRecords();
        } catch (CharacterCodingException e) {
            throw new UnreadableInputException("not UTF-8 text", e).in(file.toString());
        } catch (IOException e) {
            throw UnreadableInputException.of(file.toString(), e);
        }
    }

    /** Hands over each row that is not blank; a row that the reader refuses is reported with its file and line. */
    static void forEachRow(Path file, Consumer<CSVRecord> reader) {
        for (CSVRecord row : read(file)) {
            try {
                if (row.stream().anyMatch(cell -> !cell.isEmpty())) {
                    reader.accept(row);
                }
            } catch (IllegalArgumentException e) {
                throw new UnreadableInputException("row " + (row.getRecordNumber() + 1) + ": " + e.getMessage(), e)
                        .in(file.toString());
            }
        }
    }
}
