package io.github.chessvision;

import static io.github.chessvision.Samples.ITALIAN;
import static io.github.chessvision.Samples.OPERA;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.draw.Diagram;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Polygon;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.awt.image.RescaleOp;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Pictures that would fool a plain reader are read rightly, or with doubt where it belongs. */
class AlteredDiagramsTest {
    private static final ChessVision VISION = ChessVision.create();
    private static final int SQUARE = 50;

    /** The board's left and top edge on a page. */
    private static final int EDGE = 60;

    @AfterAll
    static void close() {
        VISION.close();
    }

    private static BufferedImage page(Diagram diagram) {
        BufferedImage page = Samples.blank(520, 520);
        diagram.paint(pen(page, Color.BLACK), EDGE, EDGE, 8 * SQUARE);
        return page;
    }

    private static Graphics2D pen(BufferedImage image, Color colour) {
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setColor(colour);
        return pen;
    }

    private static int left(Square square) {
        return EDGE + SQUARE * square.file();
    }

    private static int top(Square square) {
        return EDGE + SQUARE * (7 - square.rank());
    }

    private static Reading only(BufferedImage image) {
        List<Reading> boards = VISION.read(image);
        assertThat(boards).hasSize(1);
        return boards.get(0);
    }

    private static void assertDoubtsJust(Reading board, Placement truth, List<Square> hidden) {
        assertThat(board.confident()).isFalse();
        assertThat(board.doubtfulSquares()).containsAll(hidden);
        assertThat(Square.ALL)
                .filteredOn(square -> !board.placement().at(square).equals(truth.at(square)))
                .isSubsetOf(hidden);
    }

    @ParameterizedTest
    @CsvSource({"0, 410, 0, 0", "110, 410, 7, 7", "0, 360, 0, 1", "60, 350, 0, 0"})
    void ranksThatAreCutOffAreDoubtfulAndTheRestStayInPlace(int top, int height, int lowest, int highest) {
        Reading board = only(page(Diagram.of(ITALIAN)).getSubimage(EDGE, top, 8 * SQUARE, height));

        assertDoubtsJust(
                board,
                ITALIAN,
                Square.ALL.stream()
                        .filter(square -> square.rank() >= lowest && square.rank() <= highest)
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(ints = {0x262421, 0xFFFFFF, 0x3B5998})
    void squaresUnderABoxAreDoubtful(int colour) {
        BufferedImage page = page(Diagram.of(ITALIAN));
        pen(page, new Color(colour)).fillRoundRect(left(Square.C5) - 5, top(Square.C5) - 5, 160, 110, 12, 12);

        assertDoubtsJust(
                only(page), ITALIAN, List.of(Square.C5, Square.D5, Square.E5, Square.C4, Square.D4, Square.E4));
    }

    @Test
    void aNegativeIsReadInItsTrueColours() {
        Reading board = only(new RescaleOp(-1, 255, null).filter(page(Diagram.of(OPERA)), null));

        assertThat(board.placement()).isEqualTo(OPERA);
        assertThat(board.confident()).isTrue();
    }

    @Test
    void dotsNumbersAndCrossesAreNoPieces() {
        BufferedImage page = page(Diagram.of(OPERA));
        Graphics2D pen = pen(page, Color.BLACK);
        for (Square square : List.of(Square.A4, Square.B5, Square.C6, Square.H4)) {
            pen.fillOval(left(square) + 13, top(square) + 13, 24, 24);
        }
        pen.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 32));
        pen.drawString("2", left(Square.D4) + 14, top(Square.D4) + 37);
        pen.drawString("8", left(Square.F3) + 14, top(Square.F3) + 37);
        pen.setColor(Color.RED);
        pen.setStroke(new BasicStroke(4));
        for (Square square : List.of(Square.E5, Square.F5)) {
            pen.drawLine(left(square) + 10, top(square) + 10, left(square) + 40, top(square) + 40);
            pen.drawLine(left(square) + 40, top(square) + 10, left(square) + 10, top(square) + 40);
        }

        assertThat(only(page).placement()).isEqualTo(OPERA);
    }

    @Test
    void tinyLettersAreDoubtfulAndNoEmptyBoard() {
        BufferedImage page = page(Diagram.of(Placement.NONE));
        Graphics2D pen = pen(page, Color.BLACK);
        pen.setFont(new Font(Font.MONOSPACED, Font.PLAIN, 12));
        for (Square square : Square.ALL) {
            ITALIAN.at(square)
                    .ifPresent(piece -> pen.drawString("" + piece.letter(), left(square) + 21, top(square) + 29));
        }
        Reading board = only(page);

        assertThat(board.confident()).isFalse();
        assertThat(board.doubtfulSquares()).contains(Square.E1, Square.C4, Square.D8);
    }

    @ParameterizedTest
    @EnumSource(Side.class)
    void aSignBesideTheBoardGivesTheTurn(Side side) {
        int x = EDGE + 8 * SQUARE + 8;
        for (Shape sign : List.of(
                new Ellipse2D.Double(x, EDGE + 8, 22, 22),
                new Rectangle(x, EDGE + 8, 20, 20),
                new Polygon(new int[] {x, x + 22, x + 11}, new int[] {EDGE + 8, EDGE + 8, EDGE + 28}, 3))) {
            BufferedImage page = page(Diagram.of(ITALIAN));
            Graphics2D pen = pen(page, Color.BLACK);
            pen.setStroke(new BasicStroke(1.5f));
            pen.draw(sign);
            if (side == Side.BLACK) {
                pen.fill(sign);
            }
            Position position = only(page).position();

            assertThat(position.turn()).isEqualTo(side);
            assertThat(position.turnBasis()).isEqualTo(Basis.SEEN);
        }
    }

    @Test
    void anOutlinedMoveGivesTheTurn() {
        BufferedImage page = page(Diagram.of(ITALIAN));
        Graphics2D pen = pen(page, Color.DARK_GRAY);
        pen.setStroke(new BasicStroke(3));
        for (Square square : List.of(Square.F1, Square.C4)) {
            pen.drawRect(left(square) + 2, top(square) + 2, SQUARE - 4, SQUARE - 4);
        }

        assertThat(only(page).position().turn()).isEqualTo(Side.BLACK);
    }

    @ParameterizedTest
    @CsvSource({"2, 2, 3", "3, 4, 6", "3, 4, 24", "10, 10, 4"})
    void everyBoardOfACrowdedPageIsRead(int columns, int rows, int gap) {
        int side = 192;
        BufferedImage page = Samples.blank(columns * (side + gap) + 40, rows * (side + gap) + 40);
        List<Placement> drawn = IntStream.range(0, columns * rows)
                .mapToObj(i -> i % 3 == 0 ? OPERA : ITALIAN)
                .toList();
        Map<Placement, BufferedImage> pictures = Map.of(
                OPERA,
                Diagram.of(OPERA).toImage(side),
                ITALIAN,
                Diagram.of(ITALIAN).toImage(side));
        for (int i = 0; i < drawn.size(); i++) {
            page.getGraphics()
                    .drawImage(
                            pictures.get(drawn.get(i)),
                            20 + i % columns * (side + gap),
                            20 + i / columns * (side + gap),
                            null);
        }

        assertThat(VISION.read(page)).extracting(Reading::placement).isEqualTo(drawn);
    }

    @Test
    void smallDiagramsOnAPosterAreFound() {
        // A0 at 100 dots an inch, with diagrams of 5 cm.
        BufferedImage poster = Samples.blank(3311, 4681);
        Diagram.of(OPERA).paint(poster.createGraphics(), 300, 500, 197);
        Diagram.of(ITALIAN).paint(poster.createGraphics(), 2700, 4100, 197);

        assertThat(VISION.read(poster)).extracting(Reading::placement).containsExactly(OPERA, ITALIAN);
    }

    @ParameterizedTest
    @CsvSource({"9, 9, 0", "9, 9, 35", "10, 8, 10"})
    void aLargerBoardWithChessmenIsNotChess(int files, int ranks, int margin) {
        BufferedImage squares = Diagram.of(ITALIAN).toImage(8 * SQUARE);
        BufferedImage larger = Samples.blank(files * SQUARE + 2 * margin, ranks * SQUARE + 2 * margin);
        for (int rank = 0; rank < ranks; rank++) {
            for (int file = 0; file < files; file++) {
                BufferedImage square = squares.getSubimage(
                        (file < 6 ? file : file - 2) * SQUARE,
                        (rank < 5 ? rank : rank - 2 * (ranks - 8)) * SQUARE,
                        SQUARE,
                        SQUARE);
                larger.getGraphics().drawImage(square, margin + file * SQUARE, margin + rank * SQUARE, null);
            }
        }

        assertThat(VISION.read(larger)).isEmpty();
    }
}
