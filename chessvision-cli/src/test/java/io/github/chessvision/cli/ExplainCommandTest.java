package io.github.chessvision.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Placement;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @Test
    void theProductsOwnOutputIsTakenBack(@TempDir Path folder) throws IOException {
        Path picture = Drawn.png(folder.resolve("a.png"), Drawn.OPERA);
        String printed = Run.of("read", picture, picture).out()
                + Run.of("read", "--json", picture).out()
                + Run.of("explain", "--json", picture).out()
                + Run.of("explain", picture).out()
                + Run.of("analyse", picture, "--depth", 1).out();

        Run run = Run.withInput(printed.getBytes(StandardCharsets.UTF_8), "explain", "--json", "-");

        assertThat(run.err()).isEmpty();
        assertThat(run.json())
                .extracting(answer -> answer.get("fen").getAsString())
                .hasSize(8)
                .containsOnly(Drawn.OPERA_FEN);
    }

    @ParameterizedTest
    @CsvSource({
        "1r4kr/8/8/8/8/8/8/1R4KR w HBhb, legal in Chess960",
        "1r4kr/8/8/8/8/8/8/1R4KR w KQkq, legal in Chess960",
        "r3k2r/8/8/8/8/8/8/R3K2R w HAha, is legal.",
        "r3k2r/8/8/8/8/8/8/R2K3R w KQkq, Illegal",
        "r4rk1/8/8/8/8/8/8/R4RK1 w KQkq, Illegal"
    })
    void castlingMayBeThatOfChess960(String fen, String verdict) {
        assertThat(Run.of("explain", fen).out()).contains(" w KQkq - ", verdict);
    }
}
