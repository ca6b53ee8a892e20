package io.github.chessvision.examples;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.draw.Diagram;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

class ReadingExamplesTest {
    private static final String SICILIAN = "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R";

    @TempDir
    Path folder;

    private String draw(String name, String placement) throws IOException {
        ImageIO.write(
                Diagram.of(Placement.parse(placement)).toImage(400),
                "png",
                folder.resolve(name).toFile());
        return folder.resolve(name).toString();
    }

    static List<String> printedBy(Executable program) throws Throwable {
        PrintStream console = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try {
            program.execute();
        } finally {
            System.setOut(console);
        }
        return printed.toString(StandardCharsets.UTF_8).lines().toList();
    }

    @Test
    void readPicturePrintsTheFenAndItsLink() throws Throwable {
        String file = draw("a.png", SICILIAN);

        assertThat(printedBy(() -> ReadPicture.main(new String[] {file})))
                .containsExactly(
                        SICILIAN + " w KQkq - 0 1",
                        "https://lichess.org/analysis/standard/" + SICILIAN + "_w_KQkq_-_0_1");
    }

    @Test
    void readFolderGoesOnPastABadFile() throws Throwable {
        Files.createFile(folder.resolve("a.png"));
        draw("b.png", SICILIAN);

        assertThat(printedBy(() -> ReadFolder.main(new String[] {folder.toString()})))
                .containsExactly("a.png\tthe file is empty", "b.png\t[" + SICILIAN + " w KQkq - 0 1]");
    }

    @Test
    void theCustomClassifierReadsWhatItHasLearnt() throws Throwable {
        String known = "rnbqkbnr/pppppppp/8/8/4P3/2N5/PPPP1PPP/RNBQKBNR";
        String[] arguments = {draw("known.png", known), known, draw("new.png", SICILIAN)};

        assertThat(printedBy(() -> CustomClassifier.main(arguments))).containsExactly(SICILIAN + " w KQkq - 0 1");
    }
}
