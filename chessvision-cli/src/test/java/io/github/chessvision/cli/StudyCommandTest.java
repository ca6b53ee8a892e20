package io.github.chessvision.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.rules.Pgn;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDPageContentStream.AppendMode;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudyCommandTest {
    private static final Placement OPERA = Placement.parse("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4");

    @TempDir
    Path folder;

    private Path book() {
        return folder.resolve("tactics.pdf");
    }

    @BeforeEach
    void typeset() throws IOException {
        List<List<String>> pages = List.of(
                List.of("Diagram 7"),
                List.of("Diagram 8: Mate in 2 \"by\" \\ Morphy"),
                List.of("Solutions", "8) 16.Qb8+ Nxb8 17.Rd8#"));
        try (PDDocument pdf =
                Loader.loadPDF(Drawn.pdf(OPERA.with(Square.A2, null).with(Square.H2, null), OPERA, null))) {
            for (int page = 0; page < pages.size(); page++) {
                try (PDPageContentStream content =
                        new PDPageContentStream(pdf, pdf.getPage(page), AppendMode.APPEND, false)) {
                    content.beginText();
                    content.setFont(new PDType1Font(Standard14Fonts.FontName.HELVETICA), 10);
                    content.newLineAtOffset(130, 405);
                    for (String row : pages.get(page)) {
                        content.newLineAtOffset(0, -12);
                        content.showText(row);
                    }
                    content.endText();
                }
            }
            pdf.save(book().toFile());
        }
    }

    @Test
    void theJsonHasTheBooksNumberAndMovesWhateverThePages() {
        Run run = Run.of("read", "--json", "--pages", "2-", book());

        JsonObject board = JsonParser.parseString(run.out())
                .getAsJsonObject()
                .getAsJsonArray("boards")
                .get(0)
                .getAsJsonObject();
        assertThat(board.get("number").getAsString()).isEqualTo("8");
        assertThat(board.get("task").getAsString()).isEqualTo("Mate in 2");
        assertThat(board.get("moves").toString()).isEqualTo("[\"b3b8\",\"d7b8\",\"d1d8\"]");
        assertThat(board.get("fen").getAsString()).endsWith(" 0 16");
    }

    @Test
    void aSummaryEndsTheRun() {
        assertThat(Run.of("read", "--pgn", book()).err().strip())
                .endsWith("tactics.pdf: 2 diagrams, 0 doubtful, 0 illegal, 1 turn assumed, 1 with moves");
    }

    @Test
    void pgnExtractImportsTheStudy() throws IOException, InterruptedException {
        Optional<File> program = Stream.of(
                        (System.getenv("PATH") + File.pathSeparator + "/usr/games").split(File.pathSeparator, -1))
                .map(place -> new File(place, "pgn-extract"))
                .filter(File::canExecute)
                .findFirst();
        assumeTrue(program.isPresent(), "pgn-extract is not installed");
        assertThat(Run.of("read", "--studies", folder, book()).status()).isZero();

        Process check = new ProcessBuilder(
                        program.get().getPath(),
                        "--quiet",
                        "-s",
                        folder.resolve("tactics-01.pgn").toString())
                .start();

        assertThat(new String(check.getInputStream().readAllBytes(), UTF_8))
                .contains("[Number \"7\"]", "16. Qb8+ Nxb8 17. Rd8# 1-0");
        assertThat(new String(check.getErrorStream().readAllBytes(), UTF_8)).isEmpty();
        assertThat(check.waitFor()).isZero();
    }

    @Test
    void studiesHold64EntriesAndNeverReplaceAnEditedFile() throws IOException {
        List<String> chapters = Collections.nCopies(65, "[Event \"?\"]\n\n1. e4 *\n");

        assertThat(new StudyFiles(folder, false).write("long.pdf", chapters)).isEqualTo(2);

        assertThat(Pgn.read(folder.resolve("long-01.pgn"))).hasSize(64);
        assertThat(Pgn.read(folder.resolve("long-02.pgn"))).hasSize(1);
        Files.writeString(folder.resolve("long-02.pgn"), "1. d4 *");
        assertThatThrownBy(() -> new StudyFiles(folder, false).write("long.pdf", chapters))
                .hasMessageContaining("--force");
        assertThat(folder.resolve("long-02.pgn")).hasContent("1. d4 *");
    }
}
