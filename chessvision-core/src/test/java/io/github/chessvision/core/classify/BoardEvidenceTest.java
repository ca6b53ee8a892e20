package io.github.chessvision.core.classify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.chessvision.core.chess.Placement;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BoardEvidenceTest {
    @Property(seed = "1", tries = 100)
    void evidenceTurnsAsItsPlacementDoes(@ForAll long seed, @ForAll @IntRange(min = -3, max = 3) int turns) {
        Random random = new Random(seed);
        Placement cells = Placement.ofLabels(cell -> random.nextInt(Placement.LABELS));
        BoardEvidence turned = BoardEvidence.of(cells, 0.9)
                .withTurnScores(new float[] {0, 7, 0, 0})
                .turned(turns);
        assertThat(turned.likeliest()).isEqualTo(cells.turned(turns));
        assertThat(turned.turnScore(1 - turns)).isEqualTo(7);
    }

    @Test
    void probabilitiesOfTheWrongShapeAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BoardEvidence.of(new float[64 * 12]))
                .withMessage("expected 832 values, but found 768");
    }
}
