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

    /** A board that tips moves a few squares, and more boards tip in a set that is read badly. */
    private static final double SQUARES_SLACK = 0.1;

    /** These have one budget for all the sets, or else each set could add a fault unnoticed. */
    private static final List<String> POOLED = List.of("misreads", "false");

    @Test
    void noSetReadsWorseThanItsRow() throws IOException {
        assumeTrue(Files.isDirectory(DATA), "no data");
        StringBuilder actual =
                new StringBuilder("set\tevery\tboards\tfound\texact\twrong\tconfident\tmisreads\tfalse\n");
        List<String> faults = new ArrayList<>();
        Map<String, Long> growth = new LinkedHashMap<>();
        try (ChessVision vision = ChessVision.create()) {
            for (CSVRecord row : Table.read(MODULE.resolve("src/test/resources").resolve(TABLE))) {
                List<Outcome> outcomes = new Evaluation(
                                vision, false, false, Integer.parseInt(row.get("every")), remark -> {})
                        .run(TestSet.of(DataSet.open(DATA.resolve(row.get("set")))));
                Map<String, Long> counts = counts(outcomes);
                actual.append(row.get("set") + "\t" + row.get("every"));
                counts.forEach((column, count) -> {
                    actual.append("\t" + count);
                    long expected = Long.parseLong(row.get(column));
                    growth.merge(column, count - expected, Long::sum);
                    if (isWorse(column, count - expected, expected)) {
                        faults.add(row.get("set") + ": " + column + " is " + count + ", not " + row.get(column));
                    }
                });
                actual.append('\n');
            }
        }
        POOLED.stream()
                .filter(column -> growth.get(column) > SLACK)
                .forEach(column -> faults.add("all sets: " + column + " has grown by " + growth.get(column)));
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
        counts.put(
                "wrong",
                outcomes.stream()
                        .mapToLong(outcome -> outcome.wrongSquares().size())
                        .sum());
        counts.put("confident", Measure.CONFIDENT.of(outcomes).count());
        counts.put("misreads", Measure.CONFIDENT_MISREADS.of(outcomes).count());
        counts.put("false", Measure.falseBoards(outcomes));
        return counts;
    }

    private static boolean isWorse(String column, long change, long expected) {
        return switch (column) {
            case "boards" -> change != 0;
            case "wrong" -> change > SLACK + SQUARES_SLACK * expected;
            case "misreads", "false" -> change > SLACK;
            default -> change < -SLACK;
        };
    }
}
