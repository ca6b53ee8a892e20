package io.github.chessvision.synth;

import io.github.chessvision.core.image.UnreadableInputException;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads the tables that index art and label pictures, as programs and spreadsheets save them. */
public final class Table {
    private static final Pattern DELIMITER = Pattern.compile("[\t,;]");
    private static final CSVFormat FORMAT = CSVFormat.TDF
            .builder()
            .setHeader()
            .setIgnoreHeaderCase(true)
            .setAllowMissingColumnNames(true)
            .setSkipHeaderRecord(true)
            .setLenientEof(true)
            .setTrailingData(true)
            .get();

    private Table() {}

    /** Returns a file's text: UTF-8, or UTF-16 with a byte order mark. */
    public static String text(Path file) {
        try (Reader reader = new UnicodeReader(Files.newInputStream(file))) {
            StringWriter text = new StringWriter();
            reader.transferTo(text);
            return text.toString();
        } catch (CharacterCodingException e) {
            throw new UnreadableInputException("not Unicode text; save it as UTF-8", e).in(file.toString());
        } catch (IOException e) {
            throw UnreadableInputException.of(file.toString(), e);
        }
    }

    /** Returns the rows below the header, whose first tab, comma or semicolon says what parts the cells. */
    public static List<CSVRecord> read(Path file) {
        String text = text(file).replaceFirst("^[\\s,;]+\\n", "");
        Matcher delimiter = DELIMITER.matcher(text);
        CSVFormat format = FORMAT.builder()
                .setDelimiter(delimiter.find() ? delimiter.group() : "\t")
                .get();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            return parser.getRecords();
        } catch (IOException e) {
            throw UnreadableInputException.of(file.toString(), e);
        }
    }

    /** Hands over each row that is not blank; a row that the reader refuses is reported with its file and number. */
    public static void forEachRow(Path file, List<String> columns, Consumer<CSVRecord> reader) {
        for (CSVRecord row : read(file)) {
            if (!columns.stream().allMatch(row::isMapped)) {
                throw new UnreadableInputException("the first row must name the columns " + String.join(", ", columns))
                        .in(file.toString());
            }
            try {
                if (row.stream().anyMatch(cell -> !cell.isEmpty())) {
                    if (!columns.stream().allMatch(row::isSet)) {
                        throw new IllegalArgumentException("it needs " + String.join(", ", columns));
                    }
                    reader.accept(row);
                }
            } catch (IllegalArgumentException e) {
                throw new UnreadableInputException("row " + (row.getRecordNumber() + 1) + ": " + e.getMessage(), e)
                        .in(file.toString());
            }
        }
    }
}
