package io.github.chessvision.core.internal.board;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardJudgeTest {
    private static final int SQUARE = 24;
    private static final SquareClassifier CLEAR = (image, corners) -> BoardEvidence.of(Placement.START, 0.9999);

    /** Draws boards side by side, so many pixels apart, in a picture of so many ranks that begins at a rank. */
    private static Pixels boards(int count, int gap, int firstRank, int ranks) {
        int width = count * (8 * SQUARE + gap) - gap;
        int[] argb = new int[width * ranks * SQUARE];
        Arrays.setAll(argb, at -> {
            int x = at % width % (8 * SQUARE + gap);
            boolean light = x >= 8 * SQUARE || (x / SQUARE + at / width / SQUARE + firstRank) % 2 == 0;
            return light ? 0xFFEEEEEE : 0xFF777777;
        });
        return Pixels.ofArgb(width, ranks * SQUARE, argb);
    }

    private static BoardCorners grid(int files, int ranks, BoardKind kind) {
        return BoardCorners.of(Homography.scaling(SQUARE, SQUARE, files * SQUARE, ranks * SQUARE), kind);
    }

    @Test
    void aSeamOfAnEighthOfASquarePartsTwoBoards() {
        BoardCorners first = grid(0, 0, BoardKind.DIAGRAM);

        assertThat(BoardJudge.outline(boards(2, 3, 0, 8), first, true, List.of()))
                .contains(first);
        assertThat(BoardJudge.outline(boards(2, 3, 0, 8), grid(3, 0, BoardKind.DIAGRAM), true, List.of()))
                .isEmpty();
        assertThat(BoardJudge.outline(boards(2, 0, 0, 8), first, true, List.of()))
                .isEmpty();
    }

    @Test
    void aNeighbourThatHasBeenFoundNeedsNoSeam() {
        BoardCorners first = grid(0, 0, BoardKind.DIAGRAM);
        List<BoardCorners> neighbour = List.of(grid(8, 0, BoardKind.DIAGRAM));
        assertThat(BoardJudge.outline(boards(2, 0, 0, 8), first, true, neighbour))
                .contains(first);
        assertThat(BoardJudge.outline(boards(3, 0, 0, 8), first, true, List.of(grid(16, 0, BoardKind.DIAGRAM))))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0, -1", "1, 0", "1, -1"})
    void theColoursPlaceABoardThatLacksARank(int firstRank, int located) {
        ClassifiedBoard board = BoardJudge.examine(
                        boards(1, 0, firstRank, 7), grid(0, located, BoardKind.DIAGRAM), CLEAR)
                .orElseThrow();

        assertThat(board.corners().points().get(0).distance(new Point(0, -firstRank * SQUARE)))
                .isLessThan(0.01);
        assertThat(board.hidden()).isEqualTo(firstRank == 0 ? 0xFFL << 56 : 0xFFL);
        assertThat(board.doubt()).isLessThan(0.1);
    }

    @Test
    void whereNothingShowsWhichRanksAreLostEveryPieceIsDoubtful() {
        ClassifiedBoard board = BoardJudge.examine(boards(1, 0, 0, 6), grid(0, 0, BoardKind.DIAGRAM), CLEAR)
                .orElseThrow();

        assertThat(board.evidence().probability(8, Piece.BLACK_PAWN.label())).isLessThan(0.8f);
    }

    @Test
    void aBoardThatReadsFarBetterAsTheOtherKindIsOfThatKind() {
        SquareClassifier knowsPhotos =
                (image, corners) -> BoardEvidence.of(Placement.START, corners.kind() == BoardKind.PHOTO ? 0.999 : 0.5);

        for (BoardKind located : BoardKind.values()) {
            assertThat(BoardJudge.examine(boards(1, 0, 0, 8), grid(0, 0, located), knowsPhotos)
                            .orElseThrow()
                            .corners()
                            .kind())
                    .isEqualTo(BoardKind.PHOTO);
        }
    }

    @Test
    void anEmptyGridIsABoardOnlyIfItsSquaresAlternate() {
        SquareClassifier empty = (image, corners) -> BoardEvidence.of(Placement.NONE, 0.9999);
        Pixels blank = Pixels.ofArgb(8 * SQUARE, 8 * SQUARE, new int[64 * SQUARE * SQUARE]);

        assertThat(BoardJudge.examine(boards(1, 0, 0, 8), grid(0, 0, BoardKind.DIAGRAM), empty))
                .isPresent();
        assertThat(BoardJudge.examine(blank, grid(0, 0, BoardKind.DIAGRAM), empty))
                .isEmpty();
    }

    @Test
    void aPhotosGridThatIsARowOutIsMovedOntoItsPieces() {
        int[] argb = Arrays.copyOf(boards(1, 0, 0, 8).toArgb(), 80 * SQUARE * SQUARE);
        Arrays.fill(argb, 64 * SQUARE * SQUARE, argb.length, 0xFF999999);
        Pixels onTable = Pixels.ofArgb(8 * SQUARE, 10 * SQUARE, argb);
        Placement lacking = Placement.parse("pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR/8");
        SquareClassifier seen = (image, corners) ->
                corners.centre().y() < 4.5 * SQUARE ? CLEAR.classify(image, corners) : BoardEvidence.of(lacking, 0.9);

        assertThat(BoardJudge.examine(onTable, grid(0, 1, BoardKind.PHOTO), seen)
                        .orElseThrow()
                        .corners())
                .isEqualTo(grid(0, 0, BoardKind.PHOTO));
        assertThat(BoardJudge.examine(boards(1, 0, 0, 10), grid(0, 1, BoardKind.PHOTO), seen)
                        .orElseThrow()
                        .corners())
                .isEqualTo(grid(0, 1, BoardKind.PHOTO));
    }
}
