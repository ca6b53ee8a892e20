package io.github.chessvision.lab.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.decode.DecodingHints;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.MoveTracker;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.lab.Lab;
import io.github.chessvision.lab.eval.Share;
import io.github.chessvision.rules.Pgn;
import io.github.chessvision.rules.track.BeamTracker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameEvaluationTest {
    private static final Game OPERA = Pgn.read("""
            1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5
            11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8#""").get(0);

    private static Path data() {
        Path data = Path.of(System.getProperty("chessvision.data", "absent"));
        assumeTrue(Files.isDirectory(data.resolve("games")));
        return data;
    }

    private static GameScore score(List<Move> found) {
        return GameScore.of(OPERA, List.of(new GameEvent.GameOver(Duration.ZERO, Game.of(Position.START, found))));
    }

    @Test
    void missingAndExtraMovesBothCountAsErrors() {
        List<Move> found = new ArrayList<>(OPERA.moves());
        assertThat(score(found).exact()).isTrue();
        found.add(4, Move.parse("h2h3"));
        assertThat(score(found).plies()).isEqualTo(new Share(33, 34));
        found.remove(20);
        assertThat(score(found).plies()).isEqualTo(new Share(32, 34));
        assertThat(score(found).exact()).isFalse();
    }

    @Test
    void aSimulatedGameIsExactUnderTheStatedNoiseAndNotUnderAnyNoise() {
        assertThat(IntStream.range(0, 10).filter(seed -> isExact(SimulatedGame.MISREAD, seed)))
                .hasSizeGreaterThanOrEqualTo(9);
        assertThat(isExact(0.9, 0)).isFalse();
    }

    private static boolean isExact(double misread, int seed) {
        MoveTracker tracker = new BeamTracker(DecodingHints.of(BoardKind.PHOTO), TrackOptions.DEFAULT);
        return GameScore.of(OPERA, SimulatedGame.play(OPERA, tracker, misread, new SplittableRandom(seed)))
                .exact();
    }

    @Test
    void aFolderOfFootageIsScoredAgainstItsMoves(@TempDir Path folder) throws IOException {
        for (int ply = 0; ply <= 3; ply++) {
            Lab.draw(OPERA.positions().get(ply).placement(), folder.resolve("short/" + ply + ".png"));
        }
        Files.write(folder.resolve("short/moves.txt"), List.of(Position.START.fen(), "e2e4 e7e5 g1f3 d7d6"));
        assertThat(Lab.run("eval", "--games", "--failures", folder).words())
                .contains("short 0/1 3/4 75.00%", "ply 4: played [d7d6], found []");
    }

    @Test
    void theRealGamesHoldTheirFloors() {
        String table = Lab.run("eval", "--games", data().resolve("games")).words();
        assertThat(table).contains("gif-lichess 1/1", "gif-opera-game 1/1").containsPattern("illegal-play .* 6/6");
        Matcher all =
                Pattern.compile("all legal games (\\d+)/11 \\S+ ([\\d.]+)%").matcher(table);
        assertThat(all.find()).as(table).isTrue();
        assertThat(Integer.parseInt(all.group(1))).as(table).isGreaterThanOrEqualTo(9);
        assertThat(Double.parseDouble(all.group(2))).as(table).isGreaterThan(97);
    }
}
