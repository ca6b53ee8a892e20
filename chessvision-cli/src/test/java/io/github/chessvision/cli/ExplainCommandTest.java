package io.github.chessvision.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Placement;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainCommandTest {
    private static final String FOOLS_MATE = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR";

    @Test
    void aFenNeedsNoQuotes() {
        Run run = Run.of("explain", FOOLS_MATE, "w", "KQkq", "-", "1", "3");

        assertThat(run.status()).isZero();
        assertThat(run.out()).startsWith(FOOLS_MATE + " w KQkq - 1 3").contains("legal", "h4", "White is mated");
    }

    @Test
    void standardInputHasOneFenALineAsWindowsSavesIt() {
        byte[] input = ("\uFEFF" + FOOLS_MATE.replace('/', '-') + "\r\n\r\nnonsense\r\n8/8/8/8/8/8/8/KK6  b\r\n")
                .getBytes(StandardCharsets.UTF_8);

        Run run = Run.withInput(input, "explain", "--json", "-");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.json()).hasSize(3);
        assertThat(run.lines().get(0))
                .contains("\"legal\":true", "\"check\":\"white\"", "\"checkmate\":true", "\"square\":\"h4\"");
        assertThat(run.json().get(1).keySet()).containsExactly("input", "error");
        assertThat(run.json().get(2).getAsJsonArray("problems")).hasSize(2);
    }

    @Test
    void aPictureIsReadAndExplained(@TempDir Path folder) throws IOException {
        assertThat(Run.of("explain", Drawn.png(folder.resolve("mate.png"), Placement.parse(FOOLS_MATE)))
                        .out())
                .contains("White is mated");
        assertThat(Run.of("explain", Drawn.png(folder.resolve("blank.png"), null))
                        .status())
                .isEqualTo(1);
    }

    @Test
    void standardInputThatIsEmptyOrNotUtf8IsRefusedOnceWithTheCause() {
        byte[] fromPowerShell = ("\uFEFF" + FOOLS_MATE + "\r\n" + FOOLS_MATE).getBytes(StandardCharsets.UTF_16LE);

        Run empty = Run.of("explain", "-");
        Run wide = Run.withInput(fromPowerShell, "explain", "-");

        assertThat(empty.status()).isEqualTo(2);
        assertThat(empty.err()).contains("holds no FEN");
        assertThat(wide.status()).isEqualTo(2);
        assertThat(wide.err()).hasLineCount(1).contains("not UTF-8");
    }
}
