package io.github.chessvision.core.detect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TileClassifierTest {
    private static final Rectifier NEAREST = (image, viewToImage, width, height) -> {
        int[] argb = new int[width * height];
        Arrays.setAll(argb, i -> {
            Point at = viewToImage.map(i % width + 0.5, Math.floorDiv(i, width) + 0.5);
            return 0xFF000000 | image.rgbAt((int) at.x(), (int) at.y());
        });
        return Pixels.ofArgb(width, height, argb);
    };

    /** Ten pixels a square with one square to spare all round; a pixel's value is the number of its square. */
    private static final Pixels NUMBERED = Pixels.ofArgb(
            100,
            100,
            IntStream.range(0, 10_000)
                    .map(i -> 0xFF000000 | (i / 1000 * 10 + i % 100 / 10))
                    .toArray());

    private static final BoardCorners CORNERS = BoardCorners.of(Homography.scaling(10, 10, 10, 10), BoardKind.DIAGRAM);

    @Test
    void aTileHasItsSquareInTheMiddleAndItsNeighboursInTheMargin() {
        Pixels b8 = TileClassifier.tiles(NEAREST, NUMBERED, CORNERS, 20, 0.5).get(1);
        assertThat(List.of(b8.rgbAt(4, 4), b8.rgbAt(5, 5), b8.rgbAt(14, 14), b8.rgbAt(15, 15)))
                .containsExactly(1, 12, 12, 23);
    }

    @Test
    void eachTilesVerdictGoesToItsSquare() {
        TileClassifier knightOnE4 = tiles -> tiles.stream()
                .map(tile -> {
                    float[] row = new float[Placement.LABELS];
                    row[tile.rgbAt(4, 4) == 55 ? Piece.WHITE_KNIGHT.label() : Placement.EMPTY] = 1;
                    return row;
                })
                .toArray(float[][]::new);
        assertThat(knightOnE4
                        .onBoards(NEAREST, 8, 0)
                        .classify(NUMBERED, CORNERS)
                        .likeliest())
                .hasToString("8/8/8/8/4N3/8/8/8");
    }

    @Test
    void aVerdictOfTheWrongShapeIsRefused() {
        TileClassifier twelve = tiles -> new float[64][12];
        assertThatThrownBy(() -> twelve.onBoards(NEAREST, 8, 0).classify(NUMBERED, CORNERS))
                .hasMessageContaining("13 probabilities");
    }
}
