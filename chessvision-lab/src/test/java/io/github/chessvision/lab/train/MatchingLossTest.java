package io.github.chessvision.lab.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.chessvision.lab.net.PieceNet;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MatchingLossTest {
    private static final int[] QUERIES = {1, 6, 0, 11};
    private static final int[] REFERENCES = {7, 1, 12, 3};
    private static final int HALF = QUERIES.length * PieceNet.EMBEDDING;

    private static double of(Loss loss) {
        return MatchingLoss.of(new MatchingLoss.Row(loss, 0, QUERIES), new MatchingLoss.Row(loss, HALF, REFERENCES));
    }

    @Property(seed = "1", tries = 40)
    void theGradientIsTheSlopeOfTheLoss(@ForAll long seed) {
        Random random = new Random(seed);
        float[] output = new float[2 * HALF];
        for (int i = 0; i < output.length; i++) {
            output[i] = (float) random.nextGaussian();
        }
        Loss here = new Loss(output.clone());
        assertThat(of(here)).isPositive();
        int moved = random.nextInt(output.length);
        output[moved] += 0.01f;
        double above = of(new Loss(output));
        output[moved] -= 0.02f;
        assertThat((above - of(new Loss(output))) / 0.02).isCloseTo(here.gradient[moved], within(5e-4));
    }
}
