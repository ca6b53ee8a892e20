package io.github.chessvision.nets.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.classify.BoardEvidence;
import org.junit.jupiter.api.Test;

class DiagramOutputTest {
    private final float[] output = new float[DiagramOutput.CHANNELS * 64];

    @Test
    void ranksThatRiseDownwardsSayBlackIsAtTheBottom() {
        for (int row = 0; row < 8; row++) {
            output[(DiagramOutput.DIGIT + row + 1) * 64 + row * 8] = 6;
        }
        BoardEvidence evidence = new DiagramOutput(output).evidence(1);
        assertThat(evidence.turnScore(2) - evidence.turnScore(0)).isGreaterThan(10);
    }

    @Test
    void noCoordinatesFavourNeitherSide() {
        BoardEvidence evidence = new DiagramOutput(output).evidence(1);
        assertThat(evidence.turnScore(2)).isEqualTo(evidence.turnScore(0));
    }

    @Test
    void oneSidewaysPieceDoesNotTurnTheBoardButSeveralDo() {
        laySideways(0);
        assertThat(new DiagramOutput(output).turnsToUpright()).isZero();
        laySideways(1);
        laySideways(2);
        assertThat(new DiagramOutput(output).turnsToUpright()).isEqualTo(3);
    }

    @Test
    void aNetWithoutTheLastChannelsSeesNothingHiddenInvertedOrSigned() {
        DiagramOutput shorter = new DiagramOutput(new float[DiagramOutput.HIDDEN * 64]);
        BoardEvidence evidence = shorter.evidence(1);

        assertThat(shorter.negativeLogOdds()).isLessThan(-10);
        assertThat(evidence.hidden(0)).isLessThan(1e-9f);
        assertThat(evidence.onScreen()).isZero();
        assertThat(evidence.turnSign()).isEmpty();
    }

    @Test
    void signsOfBothColoursGiveNoTurn() {
        output[(DiagramOutput.SIGN + 2) * 64 + 7] = 9;
        assertThat(new DiagramOutput(output).evidence(1).turnSign()).contains(Side.BLACK);

        output[(DiagramOutput.SIGN + 1) * 64 + 63] = 9;
        assertThat(new DiagramOutput(output).evidence(1).turnSign()).isEmpty();
    }

    private void laySideways(int cell) {
        output[Piece.WHITE_KING.label() * 64 + cell] = 9;
        output[(DiagramOutput.TURNS + 3) * 64 + cell] = 9;
    }
}
