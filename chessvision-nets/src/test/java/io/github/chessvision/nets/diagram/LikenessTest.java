package io.github.chessvision.nets.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.image.Pixels;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LikenessTest {
    private static final Placement DRAWN =
            Position.parse("8/pppp2pp/8/2b5/8/8/8/8").placement();

    /** Pawns are discs, and bishops upright bars. */
    private static Pixels view(Placement placement) {
        int size = 9 * DiagramView.SQUARE;
        int[] argb = new int[size * size];
        for (int cell = 0; cell < 64; cell++) {
            for (int y = -16; y < 16; y++) {
                for (int x = -16; x < 16; x++) {
                    boolean inked = placement.label(cell) == Piece.BLACK_PAWN.label()
                            ? x * x + y * y < 100
                            : placement.label(cell) != Placement.EMPTY && Math.abs(x) < 4 && Math.abs(y) < 14;
                    argb[((cell / 8 + 1) * 32 + y) * size + (cell % 8 + 1) * 32 + x] =
                            inked ? 0xFF000000 : Glyphs.colour(cell) == 0 ? 0xFFFFFFFF : 0xFF999999;
                }
            }
        }
        return Pixels.ofArgb(size, size, argb);
    }

    /** Returns evidence that is sure of all but some squares, whose chance of being a pawn and not a bishop is given. */
    private static BoardEvidence evidence(Map<Square, Float> pawnChances) {
        float[] probabilities = new float[64 * Placement.LABELS];
        for (Square square : Square.ALL) {
            int first = square.index() * Placement.LABELS;
            Float pawn = pawnChances.get(square);
            if (pawn == null) {
                probabilities[first + DRAWN.label(square.index())] = 1;
            } else {
                probabilities[first + Piece.BLACK_PAWN.label()] = pawn;
                probabilities[first + Piece.BLACK_BISHOP.label()] = 1 - pawn;
            }
        }
        return BoardEvidence.of(probabilities);
    }

    @Test
    void aDoubtfulPieceJoinsThoseThatItResemblesAndLeavesTheRest() {
        BoardEvidence misread = evidence(Map.of(Square.C5, 0.9f, Square.A7, 0.3f));
        assertThat(misread.likeliest().differences(DRAWN)).isEqualTo(2);
        assertThat(Likeness.applied(misread, view(DRAWN)).likeliest()).isEqualTo(DRAWN);
    }

    @Test
    void aSureReadingStands() {
        BoardEvidence sure = evidence(Map.of(Square.C5, 0.999f));
        assertThat(Likeness.applied(sure, view(DRAWN)).likeliest()).isEqualTo(sure.likeliest());
    }
}
