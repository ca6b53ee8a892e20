package io.github.chessvision.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.chessvision.ChessVision;
import io.github.chessvision.book.PageRange;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.files.FileNames;
import io.github.chessvision.core.read.ModelException;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.opencv.OpenCvDecoder;
import io.github.chessvision.rules.Pgn;
import io.github.chessvision.rules.RulesInterpreter;
import io.github.chessvision.video.Clip;
import io.github.chessvision.video.heif.HeifDecoder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Spoils valid inputs at random, from a fixed seed. {@code -Dchessvision.fuzz=N} tries N of each. */
class FuzzTest {
    private static final int TRIES = Integer.getInteger("chessvision.fuzz", 150);
    private static final Path ROOT = Path.of(System.getProperty("chessvision.root"));

    static Stream<Path> pictures() throws IOException {
        List<Path> fixtures = new ArrayList<>();
        for (String folder : List.of(
                "chessvision-opencv/src/test/resources",
                "chessvision-video/src/test/resources/io/github/chessvision/video/heif")) {
            try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
                files.filter(FileNames::isPicture).sorted().forEach(fixtures::add);
            }
        }
        return fixtures.stream();
    }

    /** Gives a parser spoilt copies of a file; it may accept each, or refuse it in the one way allowed. */
    private static void fuzz(byte[] valid, int tries, Class<? extends Exception> refusal, Consumer<byte[]> parser) {
        parser.accept(valid);
        int refused = 0;
        for (int seed = 0; seed < tries; seed++) {
            byte[] spoilt = spoil(valid, new SplittableRandom(seed));
            Throwable thrown = catchThrowable(() -> parser.accept(spoilt));
            if (thrown != null) {
                refused++;
                assertThat(thrown).as("seed %d", seed).isExactlyInstanceOf(refusal);
            }
        }
        assertThat(refused).isPositive();
    }

    private static byte[] spoil(byte[] valid, SplittableRandom random) {
        byte[] bytes = Arrays.copyOf(valid, random.nextInt(5) == 0 ? random.nextInt(1, valid.length) : valid.length);
        for (int change = random.nextInt(1, 5); change > 0; change--) {
            // Structure lies at the two ends of a file.
            int near = random.nextInt(Math.min(bytes.length, 1 << random.nextInt(5, 16)));
            bytes[random.nextInt(3) > 0 ? near : bytes.length - 1 - near] = (byte)
                    switch (random.nextInt(4)) {
                        case 0 -> -random.nextInt(2);
                        case 1 -> valid[random.nextInt(valid.length)];
                        default -> random.nextInt(256);
                    };
        }
        return bytes;
    }

    @ParameterizedTest
    @MethodSource("pictures")
    void aSpoiltPictureIsDecodedOrRefused(Path fixture) throws IOException {
        ImageDecoder decoder = new HeifDecoder(new OpenCvDecoder());
        fuzz(Files.readAllBytes(fixture), TRIES / 5, UnreadableInputException.class, decoder::decode);
    }

    @Test
    void aSpoiltBookIsReadOrRefused() throws IOException {
        try (ChessVision vision =
                ChessVision.builder().locator(image -> List.of()).threads(1).build()) {
            fuzz(Drawn.pdf((Placement) null), TRIES / 3, UnreadableInputException.class, vision::read);
        }
    }

    @Test
    void spoiltTextIsUnderstoodOrRefused() {
        Map<String, Consumer<String>> parsers = Map.of(
                "r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 12 40",
                        fen -> new RulesInterpreter().interpret(Position.parse(fen)),
                "1:02:03.5", Clip::parseTime,
                "[FEN \"4k3/1P6/8/8/8/8/8/4K2R w K - 0 1\"]\n\n1. O-O {safe} (1. Rh8+ Kd7) 1... Ke7 $2 2. b8=Q! 1-0",
                        Pgn::read,
                "1,5-9,100-", pages -> PageRange.parse(pages).within(200),
                "10,20 410.5,20 410,420 -10,420",
                        corners -> ReadOptions.DEFAULT.withCorners(ReadFlags.points(corners)));
        parsers.forEach((valid, parser) -> fuzz(
                valid.getBytes(StandardCharsets.UTF_8),
                10 * TRIES,
                IllegalArgumentException.class,
                bytes -> parser.accept(new String(bytes, StandardCharsets.UTF_8))));
    }

    @Test
    void aSpoiltDescriptorIsUnderstoodOrRefused(@TempDir Path bundle) throws IOException {
        Path shipped = ROOT.resolve("chessvision-models/src/main/resources/io/github/chessvision/models/diagram");
        Files.copy(shipped.resolve("model.onnx"), bundle.resolve("model.onnx"));

        fuzz(Files.readAllBytes(shipped.resolve("model.properties")), TRIES, ModelException.class, bytes -> {
            try {
                Files.write(bundle.resolve("model.properties"), bytes);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            ChessVision.builder().model(bundle).build().close();
        });
    }
}
