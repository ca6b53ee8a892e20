package io.github.chessvision.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class InOrderTest {
    @Test
    void resultsKeepTheirOrderWhenALaterOneFinishesFirst() {
        CompletableFuture<Integer> second = new CompletableFuture<>();
        List<Integer> results = new ArrayList<>();

        InOrder.map(
                List.of(0, 1, 2).iterator(),
                2,
                input -> {
                    if (input == 2) {
                        second.complete(0);
                    }
                    return input == 0 ? second.join() : input;
                },
                results::add);

        assertThat(results).containsExactly(0, 1, 2);
    }

    @Test
    void anEndlessInputIsTakenAFewAtATimeAndAFailureEndsIt() {
        AtomicInteger taken = new AtomicInteger();

        assertThatThrownBy(() -> InOrder.map(
                        Stream.generate(taken::incrementAndGet).iterator(), 2, input -> 1 / (input - 10), result -> {}))
                .isInstanceOf(ArithmeticException.class);
        assertThat(taken).hasValueBetween(10, 15);
    }
}
