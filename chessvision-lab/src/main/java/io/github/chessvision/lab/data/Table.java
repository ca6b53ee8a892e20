package io.github.chessvision.lab.data;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads the tab-separated tables that index art and label pictures. */
public final class Table {
    private static final CSVFormat FORMAT =
            CSVFormat.TDF.builder().setHeader().setSkipHeaderRecord(true).setLenientEof(true).setTrailingData(true).get();

    private Table() {}

    /** Returns the rows below the header. */
    public static List<CSVRecord> read(Path file) {
        try (CSVParser parser = CSVParser.parse(Files.readString(file).replace("\uFEFF", ""), FORMAT)) {
            return parser.getRecords();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + file, e);
        }
    }
}
