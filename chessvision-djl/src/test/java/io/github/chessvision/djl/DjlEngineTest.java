package io.github.chessvision.djl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.internal.JavaRectifier;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.nets.InferenceEngine;
import io.github.chessvision.nets.compose.NetSetup;
import io.github.chessvision.nets.compose.Recognisers;
import io.github.chessvision.nets.onnx.OnnxRuntimeEngine;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The shipped nets, run both ways. DJL goes first, since it insists on creating ONNX Runtime's environment. */
class DjlEngineTest {
    private final ClassLoader context = Thread.currentThread().getContextClassLoader();

    @BeforeEach
    void hideTheEnginesAsAPlugInHostDoes() {
        Thread.currentThread().setContextClassLoader(ClassLoader.getPlatformClassLoader());
    }

    @AfterEach
    void showThem() {
        Thread.currentThread().setContextClassLoader(context);
    }

    @ParameterizedTest
    @CsvSource({"sample.png, DIAGRAM", "photo.jpg, PHOTO"})
    void theShippedNetsGiveTheSameOnDjlAsOnOnnxRuntime(String picture, BoardKind kind) throws IOException {
        BufferedImage image = ImageIO.read(Path.of(System.getProperty("chessvision.root"), "docs", "images", picture)
                .toFile());
        int width = image.getWidth();
        Pixels pixels =
                Pixels.ofArgb(width, image.getHeight(), image.getRGB(0, 0, width, image.getHeight(), null, 0, width));
        try (Recognisers djl = on(new DjlEngine("OnnxRuntime"));
                Recognisers direct = on(new OnnxRuntimeEngine())) {
            List<BoardCorners> boards = djl.locate(pixels);
            assertThat(boards).hasSize(1).isEqualTo(direct.locate(pixels));
            assertThat(boards.get(0).kind()).isEqualTo(kind);
            assertThat(chances(djl.classify(pixels, boards.get(0))))
                    .isEqualTo(chances(direct.classify(pixels, boards.get(0))));
        }
    }

    private static double[] chances(BoardEvidence evidence) {
        return IntStream.range(0, 64 * Placement.LABELS)
                .mapToDouble(i -> evidence.probability(i % 64, i / 64))
                .toArray();
    }

    private static Recognisers on(InferenceEngine engine) {
        return new Recognisers(new NetSetup(engine, new JavaRectifier(), 1), null, null, List.of());
    }

    @Test
    void anEngineThatIsNotThereIsNamed() {
        assertThatThrownBy(() -> new DjlEngine("TensorFlow").load(new byte[1], 1))
                .hasMessageContainingAll("TensorFlow", "OnnxRuntime");
    }
}
