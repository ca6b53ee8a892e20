package io.github.chessvision.lab.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.internal.JavaRectifier;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.desktop.internal.JavaDecoder;
import io.github.chessvision.synth.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;

/** Without OpenCV, the JPEG and PNG files of each real set read as well as with it. It runs where the data is present. */
class PlainJavaSetsTest {
    private static final Path DATA = Path.of(System.getProperty("chessvision.data", "absent"));

    @Test
    void eachSetIsReadWithinOneBoard() throws IOException {
        assumeTrue(Files.isDirectory(DATA), "no data");
        Path sets = Path.of(System.getProperty("chessvision.root"), "chessvision-lab/src/test/resources/real-sets.tsv");
        Map<String, Long> lost = new LinkedHashMap<>();
        try (ChessVision usual = ChessVision.create();
                ChessVision plain = ChessVision.builder()
                        .decoder(new JavaDecoder())
                        .rectifier(new JavaRectifier())
                        .build()) {
            for (CSVRecord set : Table.read(sets)) {
                Path folder = DATA.resolve(set.get("set"));
                if (set.get("set").matches("(diagrams|photos)/.*") && Files.exists(folder.resolve("labels.tsv"))) {
                    List<CSVRecord> boards = Table.read(folder.resolve("labels.tsv")).stream()
                            .filter(row -> row.get("file").matches("(?i).*\\.(png|jpe?g)")
                                    && row.get("fen").contains("/"))
                            .toList();
                    long with = exact(usual, folder, boards);
                    long without = exact(plain, folder, boards);
                    System.out.println(set.get("set") + ": " + with + " with OpenCV and " + without + " without, of "
                            + boards.size());
                    lost.put(set.get("set"), with - without);
                }
            }
        }
        assertThat(lost)
                .isNotEmpty()
                .allSatisfy((set, boards) -> assertThat(boards).as(set).isLessThanOrEqualTo(1));
    }

    /** Counts the labelled boards whose placement is among their picture's readings, whichever way it is turned. */
    private static long exact(ChessVision vision, Path folder, List<CSVRecord> boards) {
        Map<String, List<Reading>> readings = new HashMap<>();
        return boards.stream()
                .filter(board ->
                        readings.computeIfAbsent(board.get("file"), file -> vision.read(folder.resolve(file))).stream()
                                .flatMap(reading -> IntStream.range(0, 4).mapToObj(reading.placement()::turned))
                                .anyMatch(Position.parse(board.get("fen")).placement()::equals))
                .count();
    }
}
