package io.github.chessvision.lab.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatisticsTest {
    @ParameterizedTest
    @CsvSource({"0, 0, 1", "5, 0, 0.0625", "0, 6, 0.03125", "1, 9, 0.021484", "3, 3, 1", "2000, 2000, 1"})
    void mcNemarsTestIsTheTwoSidedBinomialTail(int onlyFirst, int onlySecond, double p) {
        assertThat(new Comparison(5000, onlyFirst, onlySecond, onlyFirst, onlySecond).pValue())
                .isCloseTo(p, within(1e-6));
    }

    @Test
    void onlyBoardsThatBothModelsReadAreCompared() {
        assertThat(Comparison.of(Map.of("a", true, "b", true, "c", true), Map.of("a", true, "b", false, "d", true)))
                .isEqualTo(new Comparison(2, 2, 1, 1, 0));
    }

    @Test
    void theVerdictSaysWhichIsBetter() {
        assertThat(new Comparison(9, 0, 6, 0, 6).sheet("other").title()).contains("significantly worse");
        assertThat(new Comparison(9, 5, 0, 5, 0).sheet("other").title()).contains("no significant difference");
    }

    @ParameterizedTest
    @CsvSource({"0, 10, 0, 0.2775", "5, 10, 0.2366, 0.7634", "10, 10, 0.7225, 1"})
    void theIntervalIsWilsons(int count, int total, double lower, double upper) {
        assertThat(new Share(count, total).bound(-1)).isCloseTo(lower, within(1e-4));
        assertThat(new Share(count, total).bound(1)).isCloseTo(upper, within(1e-4));
    }
}
