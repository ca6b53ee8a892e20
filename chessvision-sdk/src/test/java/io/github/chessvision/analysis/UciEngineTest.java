package io.github.chessvision.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.chessvision.Samples;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.rules.Pgn;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class UciEngineTest {
    private static final Position OPERA = Position.of(Samples.OPERA);
    private static final Search QUICK = Search.forTime(Duration.ofMillis(50));

    @TempDir
    Path folder;

    private static UciEngine stockfish() {
        assumeTrue(UciEngine.find().isPresent(), "Stockfish is not installed");
        return UciEngine.start();
    }

    @Test
    void stockfishFindsTheQueenSacrificeAmongSeveralLines() {
        try (UciEngine engine = stockfish()) {
            List<Line> lines =
                    engine.analyse(OPERA, Search.toDepth(10).withLines(3)).lines();

            assertThat(engine.name()).startsWith("Stockfish");
            assertThat(lines).extracting(line -> line.moves().get(0)).hasSize(3).doesNotHaveDuplicates();
            assertThat(lines.get(0).san()).containsExactly("Qb8+", "Nxb8", "Rd8#");
            assertThat(lines.get(0).moves().get(0)).hasToString("b3b8");
            assertThat(lines.get(0).score()).contains(new Score.Mate(2));
            assertThat(engine.analyse(Position.START, QUICK).lines()).hasSize(1);
        }
    }

    @Test
    void stockfishScoresAreFromWhitesSideAndMateHasNoMove() {
        Position foolsMate = Position.parse("rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b");
        try (UciEngine engine = stockfish()) {
            assertThat(engine.analyse(foolsMate, Search.toDepth(4)).best().flatMap(Line::score))
                    .contains(new Score.Mate(-1));
            assertThat(engine.analyse(foolsMate.after(Move.parse("d8h4")), QUICK)
                            .best())
                    .isEmpty();
        }
    }

    /** Writes an engine that starts a child, logs what it hears, and answers "go" with a shell command. */
    private UciEngine scripted(String onGo) throws IOException {
        return scripted(onGo, Duration.ZERO);
    }

    private UciEngine scripted(String onGo, Duration startUp) throws IOException {
        assumeTrue(!OS.WINDOWS.isCurrentOs(), "needs a POSIX shell");
        Path script = Files.writeString(folder.resolve("my engine"), """
                #!/bin/sh
                cd "$(dirname "$0")"
                echo $$ >pids
                while read -r line; do
                    echo "$line" >>heard
                    case $line in uci) echo uciok ;; isready) echo readyok ;; go*) %s ;; esac
                done
                """.formatted(onGo));
        Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
        return new UciEngine(script, startUp, Duration.ofSeconds(2));
    }

    @Test
    void anIllegalPositionIsRefusedWithItsReasonsAndNeverSent() throws IOException {
        try (UciEngine engine = scripted("echo bestmove a1a2")) {
            assertThatThrownBy(() -> engine.analyse(Position.parse("P7/8/8/8/8/8/8/K7"), QUICK))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContainingAll("illegal", "king", "a8");
            assertThat(Files.readAllLines(folder.resolve("heard"))).containsExactly("uci");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "exit 1 | has stopped",
                "sleep 600 & echo $! >>pids; wait | hangs",
                "while :; do echo info nodes 1; sleep 1; done | overrun",
                "echo bestmove a1a8 | illegal move"
            })
    void aFailingEngineGivesAnErrorAndLeavesNoProcess(String onGo, String error) throws Exception {
        try (UciEngine engine = scripted(onGo)) {
            assertThatThrownBy(() -> engine.analyse(OPERA, QUICK))
                    .isInstanceOf(EngineException.class)
                    .hasMessageContaining(error);

            for (String pid : Files.readAllLines(folder.resolve("pids"))) {
                // A killed child that has not been reaped yet has no command any more.
                while (ProcessHandle.of(Long.parseLong(pid))
                        .flatMap(process -> process.info().command())
                        .isPresent()) {
                    Thread.sleep(20);
                }
            }
        }
    }

    @Test
    void aVariationIsKeptAsFarAsItIsLegal() throws IOException {
        try (UciEngine engine =
                scripted("echo info depth 7 score cp -35 pv b3b8 d7b8 a1a1; echo bestmove b3b8 ponder d7b8")) {
            Line line = engine.analyse(OPERA, QUICK).best().orElseThrow();

            assertThat(line.san()).containsExactly("Qb8+", "Nxb8");
            assertThat(line.score().orElseThrow()).hasToString("-0.35");
            assertThat(line.depth()).isEqualTo(7);
        }
    }

    @Test
    void aMissingEngineIsNamed() {
        assertThatThrownBy(() -> UciEngine.start(folder.resolve("absent")))
                .isInstanceOf(EngineException.class)
                .hasMessageContaining("absent");
    }

    @Test
    void linksHoldTheWholeFen() {
        assertThat(AnalysisLinks.lichess(OPERA))
                .isEqualTo("https://lichess.org/analysis/standard/" + Samples.OPERA + "_w_k_-_0_1");
        assertThat(URI.create(AnalysisLinks.chessCom(OPERA)).getQuery()).isEqualTo("fen=" + OPERA.fen());
    }

    @ParameterizedTest
    @CsvSource({
        "b3b8, lowerbound, +0.35, Qb8+ Nxb8",
        "b3b8, upperbound, +0.35, Qb8+ Nxb8",
        "b3e6, lowerbound, +0.20, Qxe6+ fxe6",
        "a2a3, lowerbound, none, a3"
    })
    void aBoundIsNeverShownAsTheScore(String last, String bound, String score, String moves) throws IOException {
        try (UciEngine engine =
                scripted("echo info depth 6 score cp 20 pv b3e6 f7e6; echo info depth 7 score cp 35 pv b3b8 d7b8;"
                        + " echo info depth 8 score cp 900 " + bound + " nodes 5 pv " + last + "; echo bestmove "
                        + last)) {
            Line line = engine.analyse(OPERA, QUICK).best().orElseThrow();

            assertThat(line.score().map(Score::toString).orElse("none")).isEqualTo(score);
            assertThat(String.join(" ", line.san())).isEqualTo(moves);
        }
    }

    @Test
    void anEngineMayBeSlowToStartButNotLater() throws IOException {
        try (UciEngine engine = scripted("sleep 3; echo bestmove b3b8", Duration.ofMinutes(1))) {
            assertThat(engine.analyse(OPERA, QUICK).best()).isPresent();
            assertThatThrownBy(() -> engine.analyse(OPERA, QUICK)).isInstanceOf(EngineException.class);
        }
    }

    @Test
    void chess960CastlingIsNotPassedOffAsStandard() throws IOException {
        try (UciEngine engine = scripted("echo bestmove a2a3")) {
            assertThatThrownBy(() -> engine.analyse(Position.parse("1r4kr/8/8/8/8/8/P6P/1R4KR w HBhb"), QUICK))
                    .hasMessageContaining("Chess960");
        }
    }

    @Test
    void stockfishCastlesInChess960AndThenInStandardChess() {
        try (UciEngine engine = stockfish()) {
            for (Position position : List.of(
                    Position.parse("2rkr3/2p1p3/8/8/8/8/8/RK6 w Q").asChess960(),
                    Position.parse("2rkr3/2p1p3/8/8/8/8/8/R3K3 w Q"))) {
                assertThat(engine.analyse(position, Search.toDepth(2).withLines(20))
                                .lines())
                        .extracting(line -> line.san().get(0))
                        .contains("O-O-O#");
            }
        }
    }

    @Test
    void stockfishIsGivenTheMovesAndSoSavesALostGameByRepetition() {
        Game shuffled = Pgn.read("[FEN \"6nk/8/8/8/8/8/8/KQR5 w - - 0 1\"] 1. Ka2 Nf6 2. Ka1 Ng8 3. Ka2 Nf6 4. Ka1")
                .get(0);
        try (UciEngine engine = stockfish()) {
            Line knowing = engine.analyse(shuffled, Search.toDepth(6)).best().orElseThrow();
            engine.newGame();
            Line unaware =
                    engine.analyse(shuffled.end(), Search.toDepth(6)).best().orElseThrow();

            assertThat(knowing.san().get(0)).isEqualTo("Ng8");
            assertThat(knowing.score()).contains(new Score.Centipawns(0));
            assertThat(unaware.score()).isNotEqualTo(knowing.score());
        }
    }

    @Test
    void aGameWithAnIllegalMoveIsNeverSent() throws IOException {
        try (UciEngine engine = scripted("echo bestmove a7a6")) {
            assertThatThrownBy(() -> engine.analyse(Game.of(Position.START, List.of(Move.parse("e2e5"))), QUICK))
                    .hasMessageStartingWith("e2e5 is illegal");
            assertThat(Files.readAllLines(folder.resolve("heard"))).containsExactly("uci");
        }
    }

    @Test
    void stockfishIsStoppedWithItsBestSoFarAndSearchesAgain() throws Exception {
        try (UciEngine engine = stockfish()) {
            FutureTask<Analysis> endless = new FutureTask<>(() -> engine.analyse(Position.START, Search.toDepth(200)));
            new Thread(endless).start();
            while (!endless.isDone()) {
                Thread.sleep(50);
                engine.stop();
            }
            engine.stop();

            assertThat(endless.get().best()).isPresent();
            assertThat(engine.analyse(OPERA, Search.toDepth(10))
                            .best()
                            .orElseThrow()
                            .depth())
                    .isEqualTo(10);
        }
    }

    @Test
    void theAnswerToAnInterruptedSearchIsNotTakenForTheNextOnes() throws Exception {
        String slowAtFirst = "if [ -e busy ]; then echo bestmove b3b8; else touch busy; read -r stop;"
                + " echo $stop >>heard; sleep 0.2; echo bestmove a2a3; fi";
        try (UciEngine engine = scripted(slowAtFirst)) {
            FutureTask<Analysis> first = new FutureTask<>(() -> engine.analyse(OPERA, Search.toDepth(200)));
            Thread thread = new Thread(first);
            thread.start();
            while (!Files.exists(folder.resolve("busy"))) {
                Thread.sleep(5);
            }
            thread.interrupt();

            assertThatThrownBy(first::get).hasCauseInstanceOf(CancellationException.class);
            assertThat(engine.analyse(OPERA, QUICK).best().orElseThrow().san()).containsExactly("Qb8+");
            assertThat(Files.readAllLines(folder.resolve("heard"))).contains("stop");
        }
    }

    @Test
    void stockfishTakesOptionsAndWrongOnesAreRefusedWithTheChoices() {
        try (UciEngine engine = stockfish()) {
            engine.setOption("skill level", "0");
            engine.setOption("Clear Hash", "");
            Set<Move> weak = new HashSet<>();
            for (int tries = 0; tries < 100 && weak.size() < 3; tries++) {
                weak.add(engine.analyse(Position.START, Search.toDepth(1))
                        .best()
                        .orElseThrow()
                        .moves()
                        .get(0));
            }

            assertThat(weak)
                    .as("at full strength, one ply always gives the same move")
                    .hasSizeGreaterThan(2);
            assertThat(engine.options()).contains("Hash");
            assertThatThrownBy(() -> engine.setOption("Skill", "3"))
                    .hasMessageContainingAll("no option", "Skill Level");
            assertThatThrownBy(() -> engine.setOption("Skill Level", "21")).hasMessageEndingWith("from 0 to 20");
            assertThatThrownBy(() -> engine.setOption("Ponder", "yes")).hasMessageEndingWith("true or false");
            assertThatThrownBy(() -> engine.setOption("SyzygyPath", "a\nquit"))
                    .hasMessageEndingWith("one line of text");
            assertThatThrownBy(() -> engine.setOption("MultiPV", "3")).hasMessageContaining("each search");
        }
    }

    @Test
    void anOptionWithChoicesTakesOnlyThose() {
        EngineOption style = EngineOption.parse("option name Style type combo default Solid var Solid var All out")
                .orElseThrow();

        assertThat(style.command("All out")).isEqualTo("setoption name Style value All out");
        assertThatThrownBy(() -> style.command("Wild")).hasMessageEndingWith("one of Solid, All out");
    }
}
