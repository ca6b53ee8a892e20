package io.github.chessvision.lab.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.detect.PieceBox;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.track.Frame;
import io.github.chessvision.lab.Lab;
import io.github.chessvision.synth.Pictures;
import io.github.chessvision.synth.Use;
import io.github.chessvision.video.VideoWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutsTest {
    private static final String FEN = "4k3/8/8/8/8/8/4P3/4K3";
    private static final Placement PLACEMENT = Placement.parse(FEN);
    private static final List<Point> CORNERS =
            List.of(new Point(16, 16), new Point(272, 16), new Point(272, 272), new Point(16, 272));
    private static final String TABLE =
            "file\tfen\toriented\tcorners\tnote\na.png\t" + FEN + "\tyes\t16,16 272,16 272,272 16,272\t-\n";

    @TempDir
    Path folder;

    private List<Sample> samples() {
        return DataSet.open(folder).samples(Split.ALL);
    }

    private Sample only() {
        assertThat(samples()).hasSize(1);
        assertThat(samples().get(0).image().width()).isEqualTo(288);
        return samples().get(0);
    }

    private void picture(String name) throws IOException {
        Lab.draw(PLACEMENT, folder.resolve(name));
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).resolveSibling(""));
        Files.writeString(folder.resolve(name), text);
    }

    static Stream<byte[]> asSaved() {
        String quoted = TABLE.replaceAll("[^\t\n]+", "\"$0\"");
        return Stream.concat(
                Stream.of(
                                TABLE,
                                "\uFEFF" + TABLE.replace("\n", "\r\n"),
                                quoted,
                                quoted.replace('\t', ','),
                                TABLE.replace('\t', ';'),
                                "\t\t\n" + TABLE.replace("\n", "\t\t\n") + "\t\t\t\n\n",
                                TABLE.replace("file\tfen", "File \tFEN")
                                        .replace("yes", "TRUE")
                                        .replace(FEN, " " + FEN + " w - - 0 1"))
                        .map(text -> text.getBytes(StandardCharsets.UTF_8)),
                Stream.of(("\uFEFF" + TABLE).getBytes(StandardCharsets.UTF_16LE)));
    }

    @ParameterizedTest
    @MethodSource("asSaved")
    void labelsReadAlikeHoweverASpreadsheetSavedThem(byte[] table) throws IOException {
        picture("a.png");
        Files.write(folder.resolve("labels.tsv"), table);
        assertThat(only().labels()).containsExactly(new Label(Optional.of(PLACEMENT), true, CORNERS));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "4K3|4K4|row 2: rank 1 has 9 squares",
                "yes|maybe|row 2: 'oriented' is yes or no",
                "272,16 272,272|272,272 272,16|do not run round a board",
                "16,16 |16 |four x,y pairs",
                "fen|position|must name the columns file, fen"
            })
    void aBadLabelIsReportedWithItsPlace(String sound, String slip, String message) throws IOException {
        write("labels.tsv", TABLE.replace(sound, slip));
        assertThatThrownBy(this::samples)
                .isInstanceOf(UnreadableInputException.class)
                .hasMessageContainingAll("labels.tsv", message);
    }

    @Test
    void whatIsWrittenIsReadBack() throws IOException {
        List<PieceBox> boxes = List.of(new PieceBox(Piece.BLACK_KING, 1, 2, 3, 4, 1));
        List<Label> labels = List.of(
                new Label(Optional.of(PLACEMENT), false, CORNERS), new Label(Optional.empty(), false, List.of()));
        Supplier<Pixels> blank = () -> Pixels.ofArgb(1, 1, new int[1]);
        DataSet.write(
                folder,
                List.of(
                        new Sample("a \"b\".png", blank, labels, boxes, "two\tboards"),
                        new Sample("c.png", blank, List.of(), List.of(), "")),
                "Test.",
                Use.EVALUATE_ONLY,
                Optional.of(BoardKind.PHOTO));

        assertThat(samples())
                .extracting(Sample::name, Sample::labels, Sample::boxes, Sample::note)
                .containsExactly(
                        tuple("a \"b\".png", labels, boxes, "two\tboards"), tuple("c.png", List.of(), List.of(), ""));
        assertThat(DataSet.open(folder).kind()).contains(BoardKind.PHOTO);
        assertThatThrownBy(() -> DataSet.open(folder).samples(Split.TRAIN)).hasMessageContaining("for evaluation only");
    }

    @Test
    void aFrameOfAVideoIsAPicture() throws IOException {
        try (VideoWriter video = new VideoWriter(folder.resolve("game.mp4"))) {
            for (int frame = 0; frame < 3; frame++) {
                int[] argb = new int[64 * 64];
                Arrays.fill(argb, 0xFF000000 | 0x646464 * frame);
                video.write(Frame.of(Pixels.ofArgb(64, 64, argb), Duration.ofMillis(40L * frame)));
            }
        }
        write("labels.tsv", "file\tfen\ngame.mp4#1\tnone\ngame.mp4#3\tnone\n");
        assertThat(samples().get(0).image().rgbAt(9, 9) & 255).isBetween(90, 110);
        assertThatThrownBy(samples().get(1)::image).hasMessageContaining("no frame 3");
    }

    @Test
    void aFileNameIsAFen() throws IOException {
        picture("test/" + FEN.replace('/', '-') + ".png");
        assertThat(only().placement()).contains(PLACEMENT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"12", "0012", "frame_0012.png", "images/frame_0012.png"})
    void aFenTableNamesItsFramesByNumberOrName(String frame) throws IOException {
        picture("images/frame_0012.png");
        picture("images/frame_0112.png");
        write("fen.csv", "frame,fen\n" + frame + "," + FEN + " b - - 0 9\n");
        assertThat(only().name()).isEqualTo("images/frame_0012.png");
        assertThat(only().placement()).contains(PLACEMENT);
    }

    @Test
    void chesscogsCornersAreTurnedToTheCamerasSide() throws IOException {
        picture("0001.png");
        write("0001.json", """
                {"fen": "4k3/8/8/8/8/8/4P3/4K3", "white_turn": false,
                 "corners": [[16, 272], [272, 16], [16, 16], [272, 272]],
                 "pieces": [{"piece": "k", "square": "e8", "box": [10, 20, 30, 40]}]}
                """);
        assertThat(only().placement()).contains(PLACEMENT);
        assertThat(only().labels().get(0).corners()).startsWith(new Point(272, 272), new Point(16, 272));
        assertThat(only().boxes()).containsExactly(new PieceBox(Piece.BLACK_KING, 10, 20, 40, 60, 1));
    }

    @Test
    void chessRedKeepsThePicturesThatArePresent() throws IOException {
        picture("images/0/a.png");
        write("annotations.json", """
                {"images": [{"id": 0, "path": "images/0/a.png"}, {"id": 1, "path": "images/1/absent.png"}],
                 "categories": [{"id": 0, "name": "white-pawn"}, {"id": 5, "name": "white-king"},
                                {"id": 11, "name": "black-king"}, {"id": 12, "name": "empty"}],
                 "annotations": {
                  "pieces": [{"image_id": 0, "category_id": 0, "chessboard_position": "e2", "bbox": [1, 2, 3, 4]},
                             {"image_id": 0, "category_id": 5, "chessboard_position": "e1"},
                             {"image_id": 0, "category_id": 11, "chessboard_position": "e8"},
                             {"image_id": 1, "category_id": 0, "chessboard_position": "a2"}],
                  "corners": [{"image_id": 0, "corners": {"bottom_left": [16, 272], "top_left": [16, 16],
                               "top_right": [272, 16], "bottom_right": [272, 272]}}]}}
                """);
        assertThat(only().labels()).containsExactly(new Label(Optional.of(PLACEMENT), true, CORNERS));
        assertThat(only().boxes()).containsExactly(new PieceBox(Piece.WHITE_PAWN, 1, 2, 4, 6, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"names: ['board', 'black-queen']", "names:\n  0: board\n  1: bQ"})
    void yoloBoxesAreScaledToPixels(String yaml) throws IOException {
        picture("train/images/a.png");
        write("train/labels/a.txt", "0 0.5 0.5 1 1\r\n1 0.5 0.25 0.25 0.5\r\n");
        write("data.yaml", yaml);
        assertThat(only().boxes()).containsExactly(new PieceBox(Piece.BLACK_QUEEN, 108, 0, 180, 144, 1));
    }

    @Test
    void tilesAreLaidOutWhereTheirLabelsSay() throws IOException {
        Map<String, Integer> shades = Map.of("empty", 0, "wK", 100, "black_pawn", 200);
        for (Map.Entry<String, Integer> tile : shades.entrySet()) {
            Pictures.save(
                    Pixels.ofArgb(1, 1, new int[] {0xFF000000 | tile.getValue()}),
                    Files.createDirectory(folder.resolve(tile.getKey())).resolve("1.png"));
        }
        Sample board = samples().get(0);
        Pixels image = board.image();
        for (Square square : Square.ALL) {
            int shade = board.placement()
                    .orElseThrow()
                    .at(square)
                    .map(piece -> piece == Piece.WHITE_KING ? 100 : 200)
                    .orElse(0);
            assertThat(image.rgbAt(48 * square.file() + 24, 48 * (7 - square.rank()) + 24))
                    .isEqualTo(shade);
        }
        assertThat(board.placement().orElseThrow().count(Piece.BLACK_PAWN)).isBetween(21, 22);
    }

    @Test
    void aFolderWithNoLabelsListsTheLayouts() throws IOException {
        picture("holiday.png");
        assertThatThrownBy(this::samples).hasMessageContaining("no labels found: expected labels.tsv");
    }
}
