package io.github.chessvision.lab.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.chessvision.ChessVision;
import io.github.chessvision.lab.data.DataSet;
import io.github.chessvision.synth.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;

/** Holds each real set to the counts in {@code real-sets.tsv}. It runs where the data is present. */
class RealSetsTest {
    private static final Path DATA = Path.of(System.getProperty("chessvision.data", "absent"));
    private static final Path MODULE = Path.of(System.getProperty("chessvision.root", "."), "chessvision-lab");
    private static final String TABLE = "real-sets.tsv";

    /** Processors round 8-bit arithmetic differently, which can tip a board either way. */
    private static final int SLACK = 1;

    @Test
    void noSetReadsWorseThanItsRow() throws IOException {
        assumeTrue(Files.isDirectory(DATA), "no data");
        StringBuilder actual = new StringBuilder("set\tevery\tboards\tfound\texact\tconfident\tmisreads\tfalse\n");
        List<String> faults = new ArrayList<>();
        try (ChessVision vision = ChessVision.create()) {
            for (CSVRecord row : Table.read(MODULE.resolve("src/test/resources").resolve(TABLE))) {
                List<Outcome> outcomes = new Evaluation(
                                vision, false, false, Integer.parseInt(row.get("every")), remark -> {})
                        .run(TestSet.of(DataSet.open(DATA.resolve(row.get("set")))));
                Map<String, Long> counts = counts(outcomes);
                actual.append(row.get("set") + "\t" + row.get("every"));
                counts.forEach((column, count) -> {
                    actual.append("\t" + count);
                    if (isWorse(column, count - Long.parseLong(row.get(column)))) {
                        faults.add(row.get("set") + ": " + column + " is " + count + ", not " + row.get(column));
                    }
                });
                actual.append('\n');
            }
        }
        Path written = Files.writeString(
                Files.createDirectories(MODULE.resolve("target")).resolve(TABLE), actual);
        assertThat(faults)
                .as("The counts, also in %s, are%n%s", written, actual)
                .isEmpty();
    }

    private static Map<String, Long> counts(List<Outcome> outcomes) {
        Map<String, Long> counts = new LinkedHashMap<>();
        counts.put("boards", Measure.FOUND.of(outcomes).total());
        counts.put("found", Measure.FOUND.of(outcomes).count());
        counts.put("exact", Measure.EXACT.of(outcomes).count());
        counts.put("confident", Measure.CONFIDENT.of(outcomes).count());
        counts.put("misreads", Measure.CONFIDENT_MISREADS.of(outcomes).count());
        counts.put("false", Measure.falseBoards(outcomes));
        return counts;
    }

    private static boolean isWorse(String column, long change) {
        return switch (column) {
            case "boards" -> change != 0;
            case "misreads", "false" -> change > SLACK;
            default -> change < -SLACK;
        };
    }
}
