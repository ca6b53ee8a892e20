package io.github.chessvision.core.detect;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.internal.geometry.Proportions;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DetectorClassifierTest {
    private static final Pixels PICTURE = Pixels.wrapRgb(1000, 800, new byte[3 * 1000 * 800]);
    private static final BoardCorners FLAT = BoardCorners.of(Homography.scaling(100, 100, 0, 0), BoardKind.DIAGRAM);

    /** A pinhole camera that looks at the middle of the board, from 13 squares away. */
    private record Lens(double azimuth, double elevation) {
        Point project(double x, double y, double height) {
            double across = (x - 4) * Math.cos(azimuth) - (y - 4) * Math.sin(azimuth);
            double near = (x - 4) * Math.sin(azimuth) + (y - 4) * Math.cos(azimuth);
            double depth = 13 - near * Math.cos(elevation) - height * Math.sin(elevation);
            return new Point(
                    500 + 850 * across / depth,
                    400 + 850 * (near * Math.sin(elevation) - height * Math.cos(elevation)) / depth);
        }

        PieceBox box(Piece piece, double x, double y) {
            List<Point> outline = new ArrayList<>();
            for (int i = 0; i < 16; i++) {
                double dx = Proportions.radius(piece.type()) * Math.cos(i * Math.PI / 8);
                double dy = Proportions.radius(piece.type()) * Math.sin(i * Math.PI / 8);
                outline.add(project(x + dx, y + dy, 0));
                outline.add(project(x + dx / 2, y + dy / 2, Proportions.height(piece.type())));
            }
            DoubleSummaryStatistics xs = outline.stream().mapToDouble(Point::x).summaryStatistics();
            DoubleSummaryStatistics ys = outline.stream().mapToDouble(Point::y).summaryStatistics();
            return new PieceBox(piece, xs.getMin(), ys.getMin(), xs.getMax(), ys.getMax(), 0.9);
        }
    }

    private static BoardEvidence classify(BoardCorners corners, List<PieceBox> boxes) {
        return new DetectorClassifier((image, board) -> boxes).classify(PICTURE, corners);
    }

    private static PieceBox at(Piece piece, double x, double y, double score) {
        return new PieceBox(piece, x - 30, y - 30, x + 30, y + 30, score);
    }

    @Property(seed = "1", tries = 100)
    void piecesGoToTheSquaresUnderTheirFeetFromAnyViewpoint(@ForAll long seed) {
        Random random = new Random(seed);
        Lens lens = new Lens(random.nextDouble(2 * Math.PI), Math.toRadians(random.nextDouble(30, 90)));
        Placement placement =
                Placement.ofLabels(cell -> random.nextBoolean() ? 0 : random.nextInt(1, Placement.LABELS));
        List<PieceBox> boxes = new ArrayList<>();
        for (Square square : Square.ALL) {
            placement
                    .at(square)
                    .ifPresent(piece -> boxes.add(lens.box(
                            piece,
                            square.file() + random.nextDouble(0.35, 0.65),
                            7 - square.rank() + random.nextDouble(0.35, 0.65))));
        }
        BoardCorners corners = new BoardCorners(
                List.of(lens.project(0, 0, 0), lens.project(8, 0, 0), lens.project(8, 8, 0), lens.project(0, 8, 0)),
                BoardKind.PHOTO);

        assertThat(classify(corners, boxes).likeliest()).isEqualTo(placement);
    }

    @Test
    void aPieceOnTheLineTakesTheSquareThatIsFree() {
        List<PieceBox> boxes = List.of(at(Piece.WHITE_ROOK, 95, 50, 0.95), at(Piece.BLACK_KING, 45, 50, 0.6));
        assertThat(classify(FLAT, boxes).likeliest()).hasToString("kR6/8/8/8/8/8/8/8");
    }

    @Test
    void capturedPiecesBesideTheBoardAreLeftOut() {
        assertThat(classify(FLAT, List.of(at(Piece.WHITE_ROOK, 825, 50, 1))).likeliest())
                .isEqualTo(Placement.NONE);
    }

    @Test
    void twoBoxesOnOnePieceShareItsSquare() {
        BoardEvidence evidence =
                classify(FLAT, List.of(at(Piece.WHITE_KING, 90, 50, 0.3), at(Piece.WHITE_QUEEN, 92, 51, 0.6)));
        assertThat(evidence.likeliest()).hasToString("Q7/8/8/8/8/8/8/8");
        assertThat(evidence.probability(0, Piece.WHITE_KING.label())).isBetween(0.2f, 0.4f);
    }
}
