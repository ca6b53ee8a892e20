package io.github.chessvision.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.chessvision.ChessVision;
import io.github.chessvision.core.read.Reading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Goes from labelled pictures to a model in use, on small diagrams and with few steps. */
class WalkThroughTest {
    private static final String PROMPT = "./chessvision lab ";
    private static final Path GUIDE = Path.of(System.getProperty("chessvision.root", ".."), "docs/research.md");

    @TempDir
    static Path work;

    private static final List<String> PRINTED = new ArrayList<>();

    @BeforeAll
    static void followTheGuide() throws IOException {
        Lab.namedByFen(work.resolve("pictures"), 0, 20);
        Files.readAllLines(GUIDE).stream()
                .filter(line -> line.startsWith(PROMPT))
                .map(line -> line.substring(PROMPT.length())
                        .replace(" photo ", " diagram ")
                        .replaceAll("--steps \\d+", "--steps 2 --batch 2"))
                .forEach(command -> PRINTED.add(run(command)));
    }

    private static String run(String command) {
        return Lab.run(Arrays.stream(command.split(" ", -1))
                        .map(word -> word.startsWith("work/") ? work.resolve(word.substring("work/".length())) : word)
                        .toArray())
                .words();
    }

    @Test
    void theGuideEndsInAComparisonAndAModelThatReads() throws IOException {
        assertThat(PRINTED).hasSize(5).last().asString().contains("test 2/2 2/2", "no significant difference");
        assertThat(work.resolve("report.html")).content().contains("McNemar", "Confusion");
        assertThat(run("eval work/split/test --against work/report.json")).contains("report.json 2/2 0");

        Path unseen = Lab.draw(Lab.position(99), work.resolve("unseen.png"));
        try (ChessVision vision =
                ChessVision.builder().model(work.resolve("model/int8")).build()) {
            assertThat(vision.read(unseen)).extracting(Reading::placement).containsExactly(Lab.position(99));
        }
    }

    @Test
    void tuningKeepsTheBestOfItsTrials() {
        String printed = run(
                "tune diagram --from shipped --set work/split/train --trials 2 --steps 2 --batch 2 --run work/tuned");
        String best = printed.lines().findFirst().orElseThrow().replaceAll(".*(trial-\\d).*", "$1");
        assertThat(printed).contains("trial-1", "trial-2");
        assertThat(work.resolve("tuned/best.safetensors"))
                .hasSameBinaryContentAs(work.resolve("tuned/" + best + "/best.safetensors"));
    }

    @Test
    void aBaselineFromScratchLearnsAndIsMeasuredLikeAnyModel() throws IOException {
        run("train tile-cnn --set work/split/train --steps 60 --batch 64 --every 30 --no-augment --run work/tiles");
        run("export tile-cnn --from work/tiles --set work/split/train --precision fp32 -o work/tile-model");
        run("eval work/split/test --model work/tile-model/fp32 --gallery 0 --report work/tiles.html");

        JsonObject squares = JsonParser.parseString(Files.readString(work.resolve("tiles.json")))
                .getAsJsonObject()
                .getAsJsonObject("pooled")
                .getAsJsonObject("squares");
        assertThat(squares.get("count").getAsInt())
                .as("of 128 squares, about 85 of them empty")
                .isGreaterThan(105);
    }
}
