package io.github.chessvision.core.detect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class AssignmentTest {
    @Property(seed = "1", tries = 200)
    void noOtherMatchingIsCheaper(@ForAll long seed) {
        Random random = new Random(seed);
        int columns = random.nextInt(1, 7);
        double[][] costs = new double[random.nextInt(columns + 1)][];
        Arrays.setAll(costs, row -> random.ints(columns, -5, 6).asDoubleStream().toArray());

        int[] owners = Assignment.cheapest(costs, columns);

        assertThat(Arrays.stream(owners).filter(row -> row >= 0).sorted().toArray())
                .isEqualTo(IntStream.range(0, costs.length).toArray());
        assertThat(IntStream.range(0, columns)
                        .filter(column -> owners[column] >= 0)
                        .mapToDouble(column -> costs[owners[column]][column])
                        .sum())
                .isCloseTo(cheapest(costs, 0, 0), within(1e-9));
    }

    private static double cheapest(double[][] costs, int row, int taken) {
        return row == costs.length
                ? 0
                : IntStream.range(0, costs[row].length)
                        .filter(column -> (taken >> column & 1) == 0)
                        .mapToDouble(column -> costs[row][column] + cheapest(costs, row + 1, taken | 1 << column))
                        .min()
                        .orElseThrow();
    }
}
