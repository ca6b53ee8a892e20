package io.github.chessvision.lab.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import io.github.chessvision.ChessVision;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.read.ModelException;
import io.github.chessvision.nets.Tensor;
import io.github.chessvision.nets.bundle.LoadedNet;
import io.github.chessvision.nets.bundle.ModelBundle;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    private static final String TILES = "task=tiles\nsize=8\nclasses=empty q\n";

    @ParameterizedTest
    @CsvSource({
        "means=0.5, mean",
        "color=bgr, colour",
        "Layout=nhwc, layout",
        "stdev=2, std",
        "temprature=2, temperature"
    })
    void aMisspeltKeyIsNamedWithTheOneThatWasMeant(String line, String meant) throws IOException {
        Path model = bundle("OnnxRuntime", contrastNet(-1, 3, 8, 8), TILES + line);
        assertThat(warnings(() -> readWith(model.toString())))
                .singleElement()
                .asString()
                .endsWith("unknown key '" + line.replaceFirst("=.*", "") + "', which is ignored; did you mean '" + meant
                        + "'?");
    }

    private static List<String> warnings(Runnable work) {
        List<String> warnings = new ArrayList<>();
        Logger logger = Logger.getLogger("io.github.chessvision");
        logger.setFilter(entry -> !warnings.add(entry.getMessage()));
        try {
            work.run();
        } finally {
            logger.setFilter(null);
        }
        return warnings;
    }

    @Test
    void anyOtherUnknownKeyIsNamedButTheBundleOpens() throws IOException {
        Path model = bundle("OnnxRuntime", contrastNet(-1, 3, 8, 8), TILES + "mean=0.5\nauthor=me");
        assertThat(warnings(() -> assertThat(readWith(model.toString())).isEqualTo(QUEENS)))
                .singleElement()
                .asString()
                .contains("'author'");
    }

    @Test
    void probabilitiesDeclaredAsLogitsAreNamedAndTakenForWhatTheyAre() throws IOException {
        ModelProto.Builder net = ModelProto.parseFrom(contrastNet(-1, 3, 8, 8)).toBuilder();
        net.getGraphBuilder()
                .addNodeBuilder()
                .setOpType("Softmax")
                .addInput(net.getGraph().getOutput(0).getName())
                .addOutput("p")
                .addAttribute(OnnxFile.number("axis", 1));
        net.getGraphBuilder().getOutputBuilder(0).setName("p");
        Path model = bundle("OnnxRuntime", net.build().toByteArray(), TILES + "mean=0.5");
        assertThat(warnings(() -> {
                    try (ChessVision vision = ChessVision.builder().model(model).build()) {
                        assertThat(vision.classifier()
                                        .classify(PICTURE, CORNERS)
                                        .probability(0, Placement.EMPTY))
                                .isGreaterThan(0.99f);
                    }
                }))
                .singleElement()
                .asString()
                .contains("output=probabilities");
    }

    @Test
    void anExternalWeightsFileAndANewerIrVersionAreNamed() throws IOException {
        ModelProto net = ModelProto.parseFrom(contrastNet(-1, 3, 8, 8));
        ModelProto.Builder split = net.toBuilder();
        split.getGraphBuilder()
                .getInitializerBuilder(0)
                .clearRawData()
                .setDataLocation(TensorProto.DataLocation.EXTERNAL)
                .addExternalDataBuilder()
                .setKey("location")
                .setValue("net.data");
        Path model = bundle("OnnxRuntime", split.build().toByteArray(), TILES);
        assertThatThrownBy(() -> readWith(model.toString())).hasMessageContaining("the external file net.data;");
        bundle("OnnxRuntime", net.toBuilder().setIrVersion(99).build().toByteArray(), TILES);
        assertThatThrownBy(() -> readWith(model.toString())).hasMessageContainingAll("IR version 99", "ir_version=");
    }

    @Test
    void aNetMayTakeBatchesOfBytesAndFloatsAndGiveSeveralOutputs() throws IOException {
        OnnxFile file = new OnnxFile();
        String bytes = file.node(
                "Cast",
                List.of(file.input("z", TensorProto.DataType.UINT8, -1, 3)),
                OnnxFile.number("to", TensorProto.DataType.FLOAT_VALUE));
        String floats = file.input("a", TensorProto.DataType.FLOAT, -1, 1);
        file.output(file.node("Mul", List.of(bytes, floats)));
        file.output(file.node("Neg", List.of(floats)));
        try (LoadedNet net =
                new LoadedNet(ModelBundle.open(bundle("OnnxRuntime", file.toBytes(), "task=any")), "any", 1)) {
            List<Tensor> outputs = net.run(List.of(
                    Tensor.ofBytes(new byte[] {1, 2, 3, 4, 5, -1}, 2, 3),
                    Tensor.ofFloats(new float[] {2, 0.5f}, 2, 1)));
            assertThat(outputs.get(0).shape()).containsExactly(2, 3);
            assertThat(outputs.get(0).values()).containsExactly(2, 4, 6, 2, 2.5f, 127.5f);
            assertThat(outputs.get(1).values()).containsExactly(-2, -0.5f);
        }
    }

    /** Each net is one convolution that takes the size given and no other, and steps by the stride given. */
    @ParameterizedTest
    @CsvSource({"locator, 16, -1, 16, stride=16", "photo, 14, 128, 16, size=128"})
    void aRecognisersSizeAndStrideComeFromItsDescriptor(String task, int channels, int size, int step, String line)
            throws IOException {
        OnnxFile file = new OnnxFile();
        String picture = file.node(
                "Cast",
                List.of(file.input("image", TensorProto.DataType.UINT8, 1, size, size, 3)),
                OnnxFile.number("to", TensorProto.DataType.FLOAT_VALUE));
        if (task.equals("photo")) {
            file.input("sampling", TensorProto.DataType.FLOAT, 1, 64, 192);
        }
        file.output(file.node(
                "Conv",
                List.of(
                        file.node("Transpose", List.of(picture), OnnxFile.list("perm", 0, 3, 1, 2)),
                        file.floats(new float[channels * 3], channels, 3, 1, 1)),
                OnnxFile.list("strides", step, step)));
        Path model = bundle("OnnxRuntime", file.toBytes(), "task=" + task + "\n" + line);
        ChessVision.builder().model(model).build().close();
        bundle("OnnxRuntime", file.toBytes(), "task=" + task);
        assertThatThrownBy(() -> ChessVision.builder().model(model).build()).isInstanceOf(ModelException.class);
    }
}
