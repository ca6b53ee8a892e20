package io.github.chessvision;

import static io.github.chessvision.Samples.ITALIAN;
import static io.github.chessvision.Samples.OPERA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Castling;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.locate.BoardLocator;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.draw.Diagram;
import io.github.chessvision.opencv.BufferedImages;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChessVisionTest {
    private static final ChessVision VISION = ChessVision.create();

    @TempDir
    Path folder;

    @AfterAll
    static void close() {
        VISION.close();
    }

    @Test
    void everyKindOfInputGivesTheSameReading() throws IOException {
        byte[] png = Samples.png(OPERA);
        List<Reading> boards = VISION.read(png);

        assertThat(boards).extracting(Reading::fen).containsExactly(OPERA + " w k - 0 1");
        assertThat(boards.get(0).confident()).isTrue();
        assertThat(VISION.read(Files.write(folder.resolve("not a JPEG [1].jpg"), png)))
                .isEqualTo(boards);
        assertThat(VISION.read(new ByteArrayInputStream(png))).isEqualTo(boards);
        assertThat(VISION.read(Samples.image(OPERA))).isEqualTo(boards);
        assertThat(VISION.read(BufferedImages.toPixels(Samples.image(OPERA)))).isEqualTo(boards);
    }

    @ParameterizedTest
    @ValueSource(strings = {"jpeg", "gif", "bmp", "tiff"})
    void otherFormatsReadAlike(String format) {
        assertThat(VISION.read(BufferedImages.encode(Samples.image(OPERA), format)))
                .extracting(Reading::placement)
                .containsExactly(OPERA);
    }

    @Test
    void severalBoardsComeInReadingOrderWithTheirCorners() {
        List<Reading> boards = VISION.read(Samples.page());

        assertThat(boards).extracting(Reading::placement).containsExactly(OPERA, ITALIAN);
        assertThat(boards.get(1).corners().points().get(0).distance(new Point(500, 100)))
                .isLessThan(5);
    }

    @Test
    void aLargePhotosCornersAreInItsOwnPixels() {
        BufferedImage photo = Samples.blank(4000, 3000);
        Diagram.of(OPERA).paint(photo.createGraphics(), 2600, 1900, 480);

        List<Reading> boards = VISION.read(BufferedImages.encode(photo, "jpeg"));

        assertThat(boards).extracting(Reading::placement).containsExactly(OPERA);
        assertThat(boards.get(0).corners().points().get(0).distance(new Point(2600, 1900)))
                .isLessThan(8);
    }

    @Test
    void aLargePhotoIsDecodedAgainOnlyIfItShowsASmallBoard() {
        BufferedImage photo = Samples.blank(4000, 3000);
        List<Integer> sides = new ArrayList<>();
        try (ChessVision vision = ChessVision.builder()
                .decoder((file, side) -> {
                    sides.add(side);
                    return VISION.decoder().decode(file, side);
                })
                .build()) {
            assertThat(vision.read(BufferedImages.encode(photo, "jpeg"))).isEmpty();
            assertThat(sides).hasSize(1);

            Diagram.of(OPERA).paint(photo.createGraphics(), 2600, 1900, 176);
            assertThat(vision.read(BufferedImages.encode(photo, "jpeg")))
                    .extracting(Reading::placement)
                    .containsExactly(OPERA);
            assertThat(sides).hasSize(3);
        }
    }

    @Test
    void aLocatorsGuessIsKeptOnlyIfItReadsWithConfidence() {
        BoardCorners whole = BoardCorners.of(Homography.scaling(50, 50, 0, 0), BoardKind.DIAGRAM);
        BoardLocator guessesButNeverFinds = new BoardLocator() {
            @Override
            public List<BoardCorners> locate(Pixels image) {
                return List.of();
            }

            @Override
            public Optional<BoardCorners> guess(Pixels image) {
                return Optional.of(whole);
            }
        };
        Map.of(BoardEvidence.of(OPERA, 1), 1, BoardEvidence.of(OPERA, 0.3), 0, BoardEvidence.of(Placement.NONE, 1), 0)
                .forEach((evidence, boards) -> {
                    try (ChessVision vision = ChessVision.builder()
                            .locator(guessesButNeverFinds)
                            .classifier((image, corners) -> evidence)
                            .build()) {
                        assertThat(vision.read(Samples.blank(400, 400))).hasSize(boards);
                    }
                });
    }

    @Test
    void blacksViewIsTurnedBack() {
        Reading board =
                VISION.read(Diagram.of(OPERA).seenFrom(Side.BLACK).toImage(400)).get(0);

        assertThat(board.placement()).isEqualTo(OPERA);
        assertThat(board.orientation()).isEqualTo(Side.BLACK);
        assertThat(board.corners().points().get(0).distance(new Point(400, 400)))
                .isLessThan(5);
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "640, 480", "3, 20000", "20000, 3"})
    void aPictureOfAnyShapeWithNoBoardGivesAnEmptyList(int width, int height) {
        assertThat(VISION.read(BufferedImages.encode(Samples.blank(width, height), "png")))
                .isEmpty();
    }

    @Test
    void givenFactsOverrideWhatIsReadAndSaySo() {
        Reading assumed = VISION.read(Samples.image(ITALIAN)).get(0);
        Reading given = VISION.read(
                        Samples.image(ITALIAN),
                        ReadOptions.DEFAULT.withTurn(Side.BLACK).withCastling(Castling.parse("Kq")))
                .get(0);
        Reading upsideDown = VISION.read(Samples.image(ITALIAN), ReadOptions.DEFAULT.withOrientation(Side.BLACK))
                .get(0);

        assertThat(assumed.position().turnBasis()).isEqualTo(Basis.ASSUMED);
        assertThat(given.fen()).isEqualTo(ITALIAN + " b Kq - 0 1");
        assertThat(given.position().turnBasis()).isEqualTo(Basis.GIVEN);
        assertThat(upsideDown.placement()).isEqualTo(ITALIAN.turned(2));
        assertThat(upsideDown.orientationBasis()).isEqualTo(Basis.GIVEN);
    }

    @Test
    void cornersByHandChooseTheBoard() {
        ReadOptions right = ReadOptions.DEFAULT.withCorners(
                List.of(new Point(500, 100), new Point(820, 100), new Point(820, 420), new Point(500, 420)));

        assertThat(VISION.read(Samples.page(), right))
                .extracting(Reading::placement)
                .containsExactly(ITALIAN);
        assertThatThrownBy(() -> VISION.read(Samples.image(OPERA), right)).hasMessageContaining("outside the picture");
    }

    @Test
    void aCorrectionSettlesItsSquareAndWhatFollowsFromIt() {
        float[] torn = new float[64 * Placement.LABELS];
        Square.ALL.forEach(square -> torn[square.index() * Placement.LABELS + OPERA.label(square.index())] = 1);
        torn[Square.G5.index() * Placement.LABELS + Piece.WHITE_BISHOP.label()] = 0.5f;
        torn[Square.G5.index() * Placement.LABELS + Piece.WHITE_KNIGHT.label()] = 0.5f;
        try (ChessVision unsure = ChessVision.builder()
                .classifier((image, corners) -> BoardEvidence.of(torn))
                .build()) {
            Reading board = unsure.read(Samples.image(OPERA)).get(0);
            Reading corrected = board.with(Square.G5, Piece.WHITE_KNIGHT);

            assertThat(board.confident()).isFalse();
            assertThat(board.doubtfulSquares()).containsExactly(Square.G5);
            assertThat(corrected.placement()).isEqualTo(OPERA.with(Square.G5, Piece.WHITE_KNIGHT));
            assertThat(corrected.doubtfulSquares()).isEmpty();
            assertThat(corrected.confident()).isTrue();
            assertThat(board.with(Square.H8, null).position().castling()).isEmpty();
            assertThat(board.with(Square.B8, Piece.WHITE_QUEEN).position().turn())
                    .isEqualTo(Side.BLACK);
            assertThat(board.flipped().doubtfulSquares()).containsExactly(Square.B4);
        }
    }

    @Test
    void anUnreadableFileIsNamedWithItsCause() throws IOException {
        Path cut = Files.write(folder.resolve("cut.png"), Arrays.copyOf(Samples.png(OPERA), 2000));
        Path huge = folder.resolve("huge.png");
        try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength(ImageFiles.MOST_BYTES + 1L);
        }
        Map.of(
                        cut,
                        "the PNG file is truncated",
                        huge,
                        "the file is over the limit of 256 MB",
                        Files.createFile(folder.resolve("empty.png")),
                        "the file is empty",
                        folder.resolve("missing.png"),
                        "no such file")
                .forEach((file, cause) -> assertThatThrownBy(() -> VISION.read(file))
                        .isInstanceOf(UnreadableInputException.class)
                        .hasMessage(file + ": " + cause));
    }

    @Test
    void aPictureTooLargeForTheHeapIsUnreadable() {
        ImageDecoder greedy = (file, side) -> {
            throw new OutOfMemoryError();
        };
        try (ChessVision vision = ChessVision.builder().decoder(greedy).build()) {
            assertThatThrownBy(() -> vision.read(new byte[1]))
                    .isInstanceOf(UnreadableInputException.class)
                    .hasMessageContaining("memory");
        }
    }

    @Test
    void anInterruptedThreadStopsReading() {
        byte[] png = Samples.png(OPERA);
        Thread.currentThread().interrupt();
        Throwable thrown = catchThrowable(() -> VISION.read(png));

        assertThat(Thread.interrupted()).isTrue();
        assertThat(thrown).isInstanceOf(CancellationException.class);
    }
}
