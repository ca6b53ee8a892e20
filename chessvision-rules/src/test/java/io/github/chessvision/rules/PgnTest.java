package io.github.chessvision.rules;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Position;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PgnTest {
    private static final List<Move> MATE = SamplePositions.moves("e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7");

    @Test
    void aGameIsWrittenWithItsResultAndOpening() {
        assertThat(Pgn.write(Game.of(Position.START, MATE).withTags(Map.of("White", "Anna"))))
                .startsWith(
                        "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"Anna\"]\n[Black \"?\"]\n[Result \"1-0\"]\n[ECO \"C2")
                .contains("[Opening \"Bishop")
                .endsWith("\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n");
    }

    @Test
    void aCustomStartHasAFenTagAndMovesHaveTheirTimes() {
        Position start = Position.parse("4k3/8/8/8/8/8/p7/4K2R b K - 0 30");
        Game game = new Game(
                start,
                SamplePositions.moves("a2a1n e1g1"),
                List.of(Duration.ofMillis(1500), Duration.ofSeconds(3725)),
                Map.of());
        assertThat(Pgn.write(game))
                .contains("[SetUp \"1\"]\n[FEN \"" + start + "\"]")
                .endsWith("30... a1=N {[%ts 0:00:01.5]} 31. O-O {[%ts 1:02:05.0]} *\n");
    }

    @Test
    void aTagStaysText() {
        String name = "O\"Hara \\ ] 1. d4";
        String pgn = Pgn.write(Game.of(Position.START, MATE).withTags(Map.of("White", name + "\n[Black \"x\"]")));
        Game read = Pgn.read(pgn).get(0);
        assertThat(read.tags()).containsEntry("White", name + " [Black \"x\"]").containsEntry("Black", "?");
        assertThat(read.moves()).isEqualTo(MATE);
        assertThatThrownBy(() -> Pgn.checkTags(Map.of("White\"]", "x"))).hasMessageContaining("tag name");
        assertThatThrownBy(() -> Pgn.checkTags(Map.of("Result", "won"))).hasMessageContaining("1-0");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.e4 e5 2.Bc4 Nc6 3.Qh5 Nf6 4.Qxf7#",
                "\uFEFF[Event \"a (b\"]\r\n\r\n\r\n1. e4 {best by test; (d4} e5 $1 2. Bc4!? (2. Nf3 Nc6 (2... d6 *)) 2... Nc6 ; Nf6\r\n3. Qh5 Nf6?? 4. Qxf7# 1-0\r\n",
                "%e3\n1. e2-e4 e7-e5 2. Bf1-c4 Nb8-c6 3. Qd1-h5 Ng8-f6 4. Qh5xf7#",
                "1. e4 e5 2. \u2657c4 \u265Ec6 3. \u2655h5 \u265Ef6 4. \u2655xf7#",
                "1. e4 e5 2. bc4 nc6 3. qh5 nf6 4. qxf7#",
                "1 e4 e5 = 2 Bc4N 2\u2026Nc6 \u2A72 3 Qh5 +/- Nf6 (3... g6 was needed) 4 Q:f7++ 1 \u2013 0\r\032",
                "[Event \"The \"Big\" Open d4\"] [Site \"C:\\\"]\n\ne2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7",
                "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qf7"
            })
    void theMainLineIsReadHoweverItWasSaved(String text) {
        assertThat(Pgn.read(text)).singleElement().extracting(Game::moves).isEqualTo(MATE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"1. e4 e5 2. Ke3", "1. e4 e5 2. Sf3", "1. d4 d5 2. e4 e6 3. Nd2 a6 4. Nf3", "1. e4 -- 2. d4"})
    void aMoveThatCannotBePlayedIsNamed(String text) {
        assertThatThrownBy(() -> Pgn.read(text))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageMatching("'(Ke3|Sf3|Nf3|--)' is .*");
    }

    @Property(seed = "1", tries = 30)
    void anyGameSurvivesWritingAndReading(@ForAll long seed) {
        Random random = new Random(seed);
        Game whole = SamplePositions.randomGame(random, 250);
        int from = random.nextBoolean() ? 0 : random.nextInt(whole.moves().size());
        Game game = Game.of(
                whole.positions().get(from),
                whole.moves().subList(from, whole.moves().size()));
        String pgn = Pgn.write(game);
        assertThat(Pgn.read(pgn).get(0).moves()).isEqualTo(game.moves());
        assertThat(Pgn.read(pgn).get(0).start().fen()).isEqualTo(game.start().fen());
        assertThat(pgn.lines().filter(line -> !line.startsWith("["))).allMatch(line -> line.length() < 80);
    }

    @Test
    void filesAsChessProgramsSaveThemAreRead() throws IOException {
        Path folder = SamplePositions.data("pgn/as-saved");
        for (String row :
                Files.readAllLines(folder.resolve("INDEX.tsv")).stream().skip(1).toList()) {
            String[] cells = row.split("\t", -1);
            List<Game> games = Pgn.read(folder.resolve(cells[0]), cells[2].contains("Latin-1") ? ISO_8859_1 : UTF_8);
            assertThat(games).as(cells[0]).hasSize(Integer.parseInt(cells[1]));
            assertThat(games).as(cells[0]).allSatisfy(game -> {
                assertThat(game.tags()).containsKey("Event");
                int stated = Integer.parseInt(game.tags().getOrDefault("PlyCount", "0"));
                assertThat(game.moves()).matches(moves -> stated == 0 || moves.size() == stated);
            });
            assertThat(games).as(cells[0]).anyMatch(game -> !game.moves().isEmpty());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"O-O", "0-0", "o-o", "O\u2013O+", "OO", "\u041E-\u041E", "e1g1"})
    void castlingIsReadHoweverItIsTyped(String castling) {
        assertThat(Pgn.read("1. c4 c5 2. g3 g6 3. Bg2 Bg7 4. Nf3 Nf6 5." + castling + " *")
                        .get(0)
                        .moves())
                .hasSize(9)
                .endsWith(Move.parse("e1g1"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a8=N", "a8N", "a7a8n", "a8(N)", "a8/N", "a8=\u2658"})
    void aPromotionIsReadHoweverItIsTyped(String promotion) {
        assertThat(Pgn.read("[FEN \"7k/P7/8/8/8/8/8/K7\"] 1. " + promotion)
                        .get(0)
                        .moves())
                .containsExactly(Move.parse("a7a8n"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "2. \u041Af3|'\u041Af3' is not a move",
                "2. bb3|'bb3' is not a legal move",
                "2. nf3 d5 3. b3 a6 4. c4 dxc4 5. bxc4|'bxc4' is ambiguous",
                "2. d4 (2. c4 c5 *|'(' is not closed",
                "2. d4 ) d5|')' closes no bracket",
                "2. d4 {sharp d5|'{' is not closed",
                "2. d4 Black resigns|'Black' is not a move",
                "2. d4 0-1|contradicts the Result tag"
            })
    void whatIsNotUnderstoodIsRefusedWithItsLine(String movetext, String cause) {
        assertThatThrownBy(() -> Pgn.read(
                        "[Result \"1-0\"]\r\n\r\n1. e4 e5\r\n" + movetext + "\r\n\r\n[Event \"Next\"] {A} 1. d4 *"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(cause)
                .hasMessageEndingWith("(line 4)");
    }

    @Test
    void aResultInTheMovetextAloneIsKept() {
        List<Game> games = Pgn.read("1. e4 0-1\n[Result \"*\"] 1. d4 \u00BD-\u00BD\n[White \"A\"]\n\n[White \"B\"]");

        assertThat(games).extracting(game -> game.tags().get("Result")).containsExactly("0-1", "1/2-1/2", null, null);
        assertThat(Pgn.write(games.get(0))).endsWith("1. e4 0-1\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ISO-8859-1", "UTF-16", "UTF-16LE"})
    void anotherEncodingIsGivenOrRefused(String encoding, @TempDir Path folder) throws IOException {
        Charset charset = Charset.forName(encoding);
        Path file = Files.writeString(folder.resolve("a.pgn"), "[White \"Gr\u00FCnfeld\"]\n\n1. d4 *\n", charset);

        assertThat(Pgn.read(file, charset).get(0).tags()).containsEntry("White", "Gr\u00FCnfeld");
        assertThatThrownBy(() -> Pgn.read(file)).hasMessageContainingAll("a.pgn", "encoding is not UTF-8");
    }
}
