package io.github.chessvision.lab.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ai.onnx.proto.OnnxMl.TensorProto;
import io.github.chessvision.ChessVision;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.read.ModelException;
import io.github.chessvision.nets.bundle.ModelBundle;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Models as a researcher would bring them, each of which calls a dark square a black queen. */
class UsersModelsTest {
    private static final Placement QUEENS = Placement.parse("1q6/8/8/5q2/8/8/8/q7");
    private static final BoardCorners CORNERS = BoardCorners.of(Homography.scaling(10, 10, 0, 0), BoardKind.DIAGRAM);
    private static final Pixels PICTURE = Pixels.ofArgb(
            80,
            80,
            IntStream.range(0, 6400)
                    .map(i -> QUEENS.label(i / 800 * 8 + i % 80 / 10) == Placement.EMPTY ? -1 : 0xFF000000)
                    .toArray());

    @TempDir
    Path folder;

    private Path bundle(String engine, byte[] weights, String descriptor) throws IOException {
        Files.write(folder.resolve("net"), weights);
        Files.writeString(
                folder.resolve(ModelBundle.DESCRIPTOR), "format=1\nweights=net\nengine=" + engine + "\n" + descriptor);
        return folder;
    }

    private static Placement readWith(String model) {
        try (ChessVision vision = ChessVision.builder().model(model).build()) {
            return vision.classifier().classify(PICTURE, CORNERS).likeliest();
        }
    }

    /** Returns a net of one convolution, whose two channels rise and fall with its input. */
    private static byte[] contrastNet(int batch, int channels, int size, int kernel) {
        OnnxFile file = new OnnxFile();
        float[] weights = new float[2 * channels * kernel * kernel];
        Arrays.fill(weights, 1);
        Arrays.fill(weights, weights.length / 2, weights.length, -1);
        file.output(file.node(
                "Conv",
                List.of(
                        file.input("x", TensorProto.DataType.FLOAT, batch, channels, size, size),
                        file.floats(weights, 2, channels, kernel, kernel)),
                OnnxFile.list("strides", kernel, kernel)));
        return file.toBytes();
    }

    @Test
    void aTileNetIsReadWithItsNormalisationAndClassOrder() throws IOException {
        Path model = bundle(
                "OnnxRuntime",
                contrastNet(-1, 1, 8, 8),
                "task=tiles\nsize=8\ncolour=grey\nmean=0.5\nstd=0.25\nclasses=empty q");
        assertThat(readWith(model.toString())).isEqualTo(QUEENS);
    }

    @Test
    void aTileNetWithAFixedBatchIsRunTileByTile() throws IOException {
        Path model = bundle(
                "OnnxRuntime",
                contrastNet(1, 3, 8, 8),
                "task=tiles\nsize=8\nbatch=1\nmean=[0.5, 0.5, 0.5]\nclasses=['empty', 'q']");
        assertThat(readWith(model.resolve(ModelBundle.DESCRIPTOR).toString())).isEqualTo(QUEENS);
    }

    @Test
    void aWholeBoardNetIsRead() throws IOException {
        Path model = bundle("OnnxRuntime", contrastNet(1, 3, 32, 4), "task=board\nsize=32\nmean=0.5\nclasses=empty,q");
        assertThat(readWith(model.toString())).isEqualTo(QUEENS);
    }

    @Test
    void aDetectorsBoxesAreScaledToThePictureAndPutOnSquares() throws IOException {
        OnnxFile file = new OnnxFile();
        file.input("x", TensorProto.DataType.FLOAT, 1, 3, 160, 160);
        // Columns: three queens, one of them again, a board, and a box with too low a score.
        float[] rows = {
            30, 110, 10, 31, 80, 70, 10, 70, 150, 11, 80, 30, 16, 16, 16, 16, 160, 16, 16, 16, 16, 16, 160, 16, 0.9f,
            0.8f, 0.7f, 0.6f, 0, 0.1f, 0, 0, 0, 0, 0.99f, 0
        };
        file.output(file.node("Identity", List.of(file.floats(rows, 1, 6, 6))));
        assertThat(readWith(bundle("OnnxRuntime", file.toBytes(), "task=detector\nsize=160\nclasses=q other")
                        .toString()))
                .isEqualTo(QUEENS);
    }

    @Test
    void aTorchScriptNetRunsOnPyTorch() throws IOException {
        Map<String, String> archive = Map.of(
                "version", "3\n",
                "constants.pkl", "\u0080\u0002).",
                "data.pkl", "\u0080\u0002c__torch__\nNet\n)\u0081}(X\b\0\0\0training\u0089ub.",
                "code/__torch__.py", """
                class Net(Module):
                  __parameters__ = []
                  __buffers__ = []
                  training : bool
                  def forward(self: __torch__.Net, x: Tensor) -> Tensor:
                    level = torch.mean(x, [1, 2, 3])
                    return torch.stack([level, torch.neg(level)], 1)
                """);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> entry : archive.entrySet()) {
                zip.putNextEntry(new ZipEntry("net/" + entry.getKey()));
                zip.write(entry.getValue().getBytes(StandardCharsets.ISO_8859_1));
            }
        }
        Path model = bundle("PyTorch", bytes.toByteArray(), "task=tiles\nsize=8\nmean=0.5\nclasses=empty q");
        assertThat(readWith(model.toString())).isEqualTo(QUEENS);
    }

    @Test
    void aWrongOutputIsRefusedAtLoadWithBothShapes() throws IOException {
        Path model = bundle("OnnxRuntime", contrastNet(-1, 3, 8, 8), "task=tiles\nsize=8\nclasses=empty q Q");
        assertThatThrownBy(() -> ChessVision.builder().model(model).build())
                .isInstanceOf(ModelException.class)
                .hasMessage(model + ": expected an output of shape (64, 3), but found (64, 2, 1, 1)");
    }

    @Test
    void aWrongInputIsRefusedAtLoadWithBothSizes() throws IOException {
        Path model = bundle("OnnxRuntime", contrastNet(-1, 3, 25, 25), "task=tiles\nsize=32\nclasses=empty q");
        assertThatThrownBy(() -> ChessVision.builder().model(model).build())
                .isInstanceOf(ModelException.class)
                .hasMessageContainingAll("(64, 3, 32, 32)", "25");
    }

    @Test
    void damagedWeightsAndAMissingEngineAreNamed() throws IOException {
        String descriptor = "task=tiles\nsize=8\nclasses=empty q";
        Path damaged = bundle("OnnxRuntime", Arrays.copyOf(contrastNet(-1, 3, 8, 8), 100), descriptor);
        assertThatThrownBy(() -> readWith(damaged.toString())).hasMessageContaining("the weights do not load");
        Path foreign = bundle("TensorFlow", new byte[1], descriptor);
        assertThatThrownBy(() -> readWith(foreign.toString())).hasMessageContaining("needs the DJL engine TensorFlow");
    }

    @Test
    void aClassifierInJavaIsFoundByItsName() {
        assertThat(readWith("DarkQueens")).isEqualTo(QUEENS);
        assertThatThrownBy(() -> readWith("DarkKings"))
                .hasMessageContainingAll("DarkKings: no such bundle", "DarkQueens");
    }
}
