package io.github.chessvision.book;

import static io.github.chessvision.book.Paper.OPERA;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.decode.Alternative;
import io.github.chessvision.core.decode.Decoding;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.read.BoardReader;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.rules.RulesInterpreter;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class SelfCheckTest {
    private static final String MATE = "16.Qb8+ Nxb8 17.Rd8#";
    private static final Placement MISREAD = OPERA.with(Square.B3, Piece.WHITE_BISHOP);

    /** A reading whose orientation is assumed, and which doubts b3 if it has an alternative. */
    private static Reading reading(Placement placement, List<Alternative> alternatives) {
        boolean sure = alternatives.isEmpty();
        Decoding decoding = new Decoding(
                Position.of(placement),
                0,
                Basis.ASSUMED,
                0.6,
                sure ? 1 : 0.6,
                sure,
                Collections.nCopies(64, 1.0),
                sure ? List.of() : List.of(Square.B3),
                alternatives);
        return new BoardReader(
                        image -> List.of(),
                        (image, corners) -> BoardEvidence.of(placement, 0.999),
                        (evidence, hints) -> decoding,
                        new RulesInterpreter())
                .read(
                        Pixels.wrapRgb(100, 100, new byte[30_000]),
                        ReadOptions.DEFAULT.withCorners(
                                List.of(new Point(10, 10), new Point(90, 10), new Point(90, 90), new Point(10, 90))))
                .get(0);
    }

    @Test
    void movesThatAreLegalOnlyUnderASecondReadingSettleTheSquare() {
        StudyEntry entry = new Paper()
                .board(reading(MISREAD, List.of(new Alternative(OPERA, 0.3))))
                .text(MATE)
                .first();

        assertThat(entry.board().placement()).isEqualTo(OPERA);
        assertThat(entry.board().confident()).isTrue();
        assertThat(entry.moves()).hasSize(3);
    }

    @Test
    void aClearSquareIsNeverChanged() {
        StudyEntry entry =
                new Paper().board(reading(MISREAD, List.of())).text(MATE).first();

        assertThat(entry.board().placement()).isEqualTo(MISREAD);
        assertThat(entry.moves()).isEmpty();
    }

    @Test
    void movesSettleTheOrientation() {
        Reading board = new Paper()
                .board(reading(OPERA.turned(2), List.of()))
                .text(MATE)
                .first()
                .board();

        assertThat(board.placement()).isEqualTo(OPERA);
        assertThat(board.orientation()).isEqualTo(Side.BLACK);
        assertThat(board.orientationBasis()).isEqualTo(Basis.SEEN);
    }

    @Test
    void aUsersCorrectionBringsTheMovesAndTheirTurnStands() {
        Study study = new Paper().board(MISREAD).text(MATE).study();
        Reading corrected = study.boards().get(0).with(Square.B3, Piece.WHITE_QUEEN);

        assertThat(study.with(0, corrected).entries().get(0).moves()).hasSize(3);
        StudyEntry overruled = study.with(0, corrected.withTurn(Side.BLACK, Basis.GIVEN))
                .entries()
                .get(0);
        assertThat(overruled.board().position().turn()).isEqualTo(Side.BLACK);
        assertThat(overruled.moves()).isEmpty();
    }
}
