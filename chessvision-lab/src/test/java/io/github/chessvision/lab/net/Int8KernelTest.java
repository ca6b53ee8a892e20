package io.github.chessvision.lab.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Int8KernelTest {
    private static final int SIZE = 384;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void coarseWeightsHaveFewLevelsAndLoseNothingWhenRoundedAgain(int seed) {
        Random random = new Random(seed);
        float[] kernel = new float[2 * SIZE];
        for (int i = 0; i < kernel.length; i++) {
            kernel[i] = (float) random.nextGaussian() * (i < SIZE ? 0.01f : 3);
        }
        Int8Kernel once = Int8Kernel.coarse(kernel, 2);
        float[] rounded = values(once);

        for (int i = 0; i < kernel.length; i++) {
            assertThat((int) once.levels[i]).isBetween(-12, 12);
            assertThat(rounded[i]).isCloseTo(kernel[i], within(0.7f * once.scales[i / SIZE]));
        }
        assertThat(values(Int8Kernel.coarse(rounded, 2))).containsExactly(rounded, within(1e-5f));
    }

    private static float[] values(Int8Kernel kernel) {
        float[] values = new float[kernel.levels.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = kernel.levels[i] * kernel.scales[i / SIZE];
        }
        return values;
    }
}
