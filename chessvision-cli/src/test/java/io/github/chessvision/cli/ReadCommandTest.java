package io.github.chessvision.cli;

import static io.github.chessvision.cli.Drawn.OPERA;
import static io.github.chessvision.cli.Drawn.OPERA_FEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import io.github.chessvision.ChessVision;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.opencv.OpenCvDecoder;
import io.github.chessvision.rules.Pgn;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadCommandTest {
    @TempDir
    Path folder;

    private Path opera;

    @BeforeEach
    void draw() throws IOException {
        opera = Drawn.png(folder.resolve("@my board (1) #2 100%.txt"), OPERA);
    }

    @Test
    void onePictureGivesItsFenAlone() throws IOException {
        Run expected = new Run(0, OPERA_FEN + System.lineSeparator(), "");

        assertThat(Run.of("read", opera)).isEqualTo(expected);
        assertThat(Run.withInput(Files.readAllBytes(opera), "read", "-")).isEqualTo(expected);
    }

    @Test
    void aNameMayBeInAnyScript() throws IOException {
        assumeTrue("UTF-8".equals(System.getProperty("sun.jnu.encoding")), "the locale has no such file names");

        assertThat(Run.of("read", Files.move(opera, folder.resolve("шахматы é 棋.png")))
                        .lines())
                .containsExactly(OPERA_FEN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sample.heic", "sample.avif"})
    void phonesFormatsAreRead(String name) throws IOException {
        assertThat(Run.withInput(Drawn.resource(name), "read", "-").lines()).containsExactly(OPERA_FEN);
    }

    @Test
    void badFilesAreNamedAndTheBatchGoesOnInOrder() throws IOException {
        Path empty = Files.createFile(folder.resolve("empty.png"));
        Path cut = Files.write(folder.resolve("cut.jpg"), Arrays.copyOf(Drawn.bytes(OPERA, "jpeg"), 4000));
        Path text = Files.writeString(folder.resolve("text.png"), "BMW Open: 1. e4");
        Path blank = Drawn.png(folder.resolve("blank.png"), null);

        Run run = Run.of("read", empty, cut, opera, text, blank, folder.resolve("missing.png"), opera);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.lines()).containsExactly(opera + "\t" + OPERA_FEN, opera + "\t" + OPERA_FEN);
        assertThat(run.err().lines().map(line -> line.replace(folder + File.separator, "")))
                .containsExactly(
                        "chessvision: empty.png: the file is empty",
                        "chessvision: cut.jpg: the JPEG file is truncated",
                        "chessvision: text.png: not a PNG, JPEG, WebP, GIF, BMP or TIFF image, nor a PDF or EPUB",
                        "chessvision: blank.png: no board found",
                        "chessvision: missing.png: no such file");
        assertThat(Run.of("read", opera, blank).status()).isEqualTo(1);
    }

    @Test
    void aFolderIsReadInNaturalOrderWithoutItsOtherFiles() throws IOException {
        Path pages = Files.createDirectories(folder.resolve("pages/more")).getParent();
        for (String name : List.of("10.png", "2.PNG", "more/no extension")) {
            Files.copy(opera, pages.resolve(name));
        }
        Files.writeString(pages.resolve("notes.txt"), "notes");
        Files.writeString(pages.resolve("._2.PNG"), "a Mac's metadata");

        Run run = Run.of("read", pages);

        assertThat(run.status()).isZero();
        assertThat(run.lines())
                .containsExactlyElementsOf(Stream.of("2.PNG", "10.png", "more/no extension")
                        .map(name -> pages.resolve(name) + "\t" + OPERA_FEN)
                        .toList());
    }

    @Test
    void jsonHasOneObjectForEachInput() throws IOException {
        List<JsonObject> answers = Run.of(
                        "read", "--json", opera, "say \"no\".png", Drawn.png(folder.resolve("blank.png"), null))
                .json();

        JsonObject board = answers.get(0).getAsJsonArray("boards").get(0).getAsJsonObject();
        assertThat(board.keySet())
                .contains("fen", "placement", "kind", "corners", "confidence", "confident", "doubtful", "legal");
        assertThat(board.get("fen").getAsString()).isEqualTo(OPERA_FEN);
        assertThat(board.get("kind").getAsString()).isEqualTo("diagram");
        assertThat(board.getAsJsonArray("corners")
                        .get(1)
                        .getAsJsonArray()
                        .get(0)
                        .getAsDouble())
                .isCloseTo(520, within(5.0));
        assertThat(answers.get(1).get("input").getAsString()).isEqualTo("say \"no\".png");
        assertThat(answers.get(1).keySet()).containsExactly("input", "error");
        assertThat(answers.get(2).getAsJsonArray("boards")).isEmpty();
    }

    @Test
    void optionsOverrideWhatIsRead() {
        assertThat(Run.of("read", opera, "--turn", "b", "--castling", "-", "--en-passant", "e3")
                        .lines())
                .containsExactly(OPERA + " b - e3 0 1");
        assertThat(Run.of("read", opera, "--orientation", "black").out()).startsWith(OPERA.turned(2) + " ");
        assertThat(Run.of("read", opera, "--corners", "520,440 120,440 120,40 520,40")
                        .out())
                .startsWith(OPERA.turned(2) + " ");
    }

    @Test
    void aDoubtfulBoardIsMarkedOnStandardError() {
        Run run = Run.with(
                ChessVision.builder().classifier((image, corners) -> Drawn.tornAtG5()), new byte[0], "read", opera);

        assertThat(run.lines()).hasSize(1);
        assertThat(run.err()).containsPattern("doubtful \\(confidence \\d+%\\); check g5");
    }

    @Test
    void aBoardThatCouldStandEitherWayRoundIsMarkedUnlessItsSideIsGiven() {
        float[] unclear = {0, -100, 3, -100};
        ChessVision.Builder vision = ChessVision.builder()
                .classifier((image, corners) -> BoardEvidence.of(Placement.parse("8/8/8/k6K/8/8/8/8"), 1)
                        .withTurnScores(unclear));

        assertThat(Run.with(vision, new byte[0], "read", opera).err())
                .contains("orientation doubtful; check which side is White's")
                .doesNotContain("confidence");
        assertThat(Run.with(vision, new byte[0], "read", "--orientation=white", opera)
                        .err())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "--turn=red, red",
        "--castling=X, castling",
        "--corners=1 2 3, eight numbers",
        "--pages=x, page range",
        "--model=nothing, nothing",
        "--colour, Unknown option"
    })
    void wrongUsageFailsOnceWithItsCause(String option, String cause) {
        Run run = Run.of("read", option, opera, opera);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err())
                .contains(cause)
                .doesNotContain("Exception")
                .doesNotContainPattern("(?s)chessvision: .*chessvision: ");
    }

    @Test
    void aBookGivesOnePgnEntryForEachDiagram() throws IOException {
        byte[] pdf = Drawn.pdf(OPERA, null, Drawn.OPENING.end().placement());
        Path book = Files.write(folder.resolve("tactics [1].pdf"), pdf);

        List<Game> entries = Pgn.read(Run.of("read", "--pgn", book).out());

        assertThat(entries)
                .extracting(entry -> entry.start().placement())
                .containsExactly(OPERA, Drawn.OPENING.end().placement());
        assertThat(entries.get(1).tags()).containsEntry("Page", "3").containsEntry("Event", "tactics [1].pdf");
        assertThat(Run.withInput(pdf, "read", "--pages", "1-2", "-").lines()).containsExactly(OPERA_FEN);
    }

    @Test
    void aFaultOnOneInputDoesNotStopTheBatch() throws IOException {
        ChessVision.Builder faulty = ChessVisionCommand.parts().classifier((image, corners) -> {
            throw new ArithmeticException("overflow");
        });

        Run run =
                Run.with(faulty, Drawn.bytes(OPERA, "png"), "read", "-", Drawn.png(folder.resolve("blank.png"), null));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(2).contains("-: failed with", "overflow", "blank.png: no board found");
    }

    @Test
    void anIllegalPositionIsSaidToBeInPlainOutputAndPgn() throws IOException {
        Path kingless = Drawn.png(folder.resolve("a.png"), OPERA.with(Square.E8, null));

        assertThat(Run.of("read", kingless).err()).containsPattern("a.png: illegal position: .*king");
        assertThat(Run.of("read", "--pgn", kingless).out()).contains("illegal position: ");
        assertThat(Run.of("explain", kingless).err()).doesNotContain("illegal");
    }

    @Test
    void aClosedPipeStopsTheWork() throws IOException {
        int inputs = 20 * Runtime.getRuntime().availableProcessors();
        AtomicInteger decoded = new AtomicInteger();
        Writer closed = Writer.nullWriter();
        closed.close();
        StringWriter err = new StringWriter();
        ChessVision.Builder counting = ChessVision.builder().decoder((file, side) -> {
            decoded.incrementAndGet();
            return new OpenCvDecoder().decode(file, side);
        });

        int status = new ChessVisionCommand(
                        InputStream.nullInputStream(), new PrintWriter(closed), new PrintWriter(err), () -> counting)
                .run(Stream.concat(Stream.of("read"), Collections.nCopies(inputs, opera.toString()).stream())
                        .toArray(String[]::new));

        assertThat(status).isEqualTo(2);
        assertThat(decoded).hasValueBetween(1, inputs / 4);
        assertThat(err.toString()).hasLineCount(1).contains("standard output cannot be written");
    }

    @Test
    void aSmallHeapReadsLargePicturesInTurnAndNamesOneThatCannotFit() throws Exception {
        Path large = Files.write(folder.resolve("large.png"), Drawn.blank(4000, "png"));
        Path huge = Files.write(folder.resolve("huge.gif"), Drawn.blank(9000, "gif"));

        Process process = Run.process(
                        List.of("-Xmx160m", "-XX:ActiveProcessorCount=4"),
                        "read",
                        large,
                        large,
                        large,
                        large,
                        huge,
                        opera)
                .start();

        assertThat(process.errorReader().lines().map(line -> line.replaceFirst(".*: ", "")))
                .containsExactly(
                        "no board found",
                        "no board found",
                        "no board found",
                        "no board found",
                        "too large for the memory that Java is allowed");
        assertThat(process.inputReader().lines()).containsExactly(opera + "\t" + OPERA_FEN);
    }
}
