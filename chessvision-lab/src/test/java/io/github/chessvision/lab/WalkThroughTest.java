package io.github.chessvision.lab;

import static org.assertj.core.api.Assertions.assertThat;

import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.chessvision.ChessVision;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.lab.net.Weights;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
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

    private static List<String> words(String command) {
        return Arrays.stream(command.split(" ", -1))
                .map(word -> word.startsWith("work/")
                        ? work.resolve(word.substring("work/".length())).toString()
                        : word)
                .toList();
    }

    private static String run(String command) {
        return Lab.run(words(command).toArray()).words();
    }

    private static String refusal(String command) {
        Lab refused = Lab.run(words(command).toArray());
        assertThat(refused.status()).as(command).isEqualTo(2);
        return refused.err();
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

    @Test
    void noCommandReplacesAFileOfAnother() throws IOException {
        Path own = Files.createDirectories(work.resolve("own/fp32")).getParent();
        List<Path> files = Stream.of("labels.json", "photo.png", "settings.json", "fp32/model.onnx", "prior.bin")
                .map(own::resolve)
                .toList();
        for (Path file : files) {
            Files.writeString(file, "mine");
        }
        Path games = Files.writeString(own.resolve("games.pgn"), "[Event \"A\"]\n1. e4 *\n[Event \"B\"]\n1. d4 *\n");
        Path picture = work.resolve("pictures/" + Lab.position(0).toString().replace('/', '-') + ".png");

        assertThat(refusal("eval work/split/test --report work/own/labels.html"))
                .contains("labels.json", "--force");
        assertThat(refusal("eval work/split/test --sheet work/own/photo.png")).contains("photo.png", "--force");
        assertThat(refusal("eval work/pictures --force --sheet " + picture)).contains("a file of the input");
        assertThat(refusal("eval work/split/test --against work/report.json --report work/report.html"))
                .contains("its own input");
        assertThat(refusal("export diagram --from shipped -o work/own")).contains("model.onnx", "--force");
        assertThat(refusal("export diagram --from work/model/checkpoint.safetensors -o work/model --force"))
                .contains("its own input");
        assertThat(refusal("train diagram --set work/split/train --run work/own"))
                .contains("settings.json");
        assertThat(refusal("prior " + games + " -o work/own/prior.bin")).contains("--force");
        assertThat(files).allSatisfy(file -> assertThat(file).hasContent("mine"));
    }

    @Test
    void aReportAndASheetReplaceTheirEarlierSelves() {
        for (int time = 0; time < 2; time++) {
            assertThat(run("eval work/split/test --report work/again.html --sheet work/again.jpg"))
                    .contains("2/2");
        }
    }

    @Test
    void weightsOfAnotherNetAreRefusedWithNothingElseOnStandardError() throws Exception {
        Path foreign = work.resolve("foreign.safetensors");
        try (Weights weights = new Weights(0)) {
            weights.get("encoder.layer.0.weight", new Shape(2), 0, 1);
            weights.save(foreign, DataType.FLOAT32);
        }
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                LabCommand.class.getName()));
        command.addAll(
                words(
                        "train diagram --from work/foreign.safetensors --set work/split/train --steps 2 --batch 2 --run work/foreign"));

        Process process = new ProcessBuilder(command).start();

        assertThat(process.errorReader().lines())
                .containsExactly("the weights are of another net: they match none of its layers");
        assertThat(process.waitFor()).isEqualTo(2);
        assertThat(work.resolve("foreign/best.safetensors")).doesNotExist();
    }
}
