package io.github.chessvision.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.rules.internal.Chess960;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CastlingTest {

    /** The counts are Stockfish's. */
    @ParameterizedTest
    @CsvSource({
        "r3k2r/8/8/8/8/8/8/R3K2R w KQkq, 13744",
        "1r4kr/8/8/8/8/8/8/1R4KR w KQkq, 10954",
        "4rkr1/5p2/8/8/8/8/5P2/4RKR1 w Kkq, 7683",
        "1rk4r/8/8/8/8/8/8/qRK4R w KQkq, 9144",
        "8/8/8/8/8/8/6k1/4K2R w K, 564"
    })
    void theLinesOfThreePliesAreAllCounted(String fen, long lines) {
        assertThat(SamplePositions.perft(Position.parse(fen), 3)).isEqualTo(lines);
    }

    @Test
    void everySetUpIsAssumedToHaveAllFourRights() {
        assertThat(Chess960.shuffled())
                .hasSize(959)
                .allMatch(setUp -> Position.of(setUp).castling().size() == 4);
    }

    @Test
    void kingsThatFaceEachOtherInAStandardGameHaveNone() {
        assertThat(Position.of(Placement.parse("rnbk1b1r/ppp2ppp/8/8/8/8/PPP2PPP/RNBK1B1R"))
                        .castling())
                .isEmpty();
    }

    @Test
    void aKingThatCastlesWithoutMovingLosesBothRightsAndCapturesNothing() {
        assertThat(Position.parse("1r4kr/8/8/8/8/8/8/1R4KR w KQkq - 3 9").after(Move.parse("g1h1")))
                .hasToString("1r4kr/8/8/8/8/8/8/1R3RK1 b kq - 4 9");
    }

    @Test
    void aRightStaysWithItsRookWhenTheOtherGoesFurtherOut() {
        Position start = Position.parse("1r4kr/8/8/8/8/8/R7/1R4K1 w Qkq");

        assertThat(start.after(Move.parse("a2a1")).fen()).contains(" b Bkq ");
    }

    @Test
    void aGameIsWrittenWithItsVariantAndReadBack() {
        Position start = Position.parse("1r4kr/6pp/8/8/8/8/8/1R4KR b kq").asChess960();
        Game game = Game.of(start, SamplePositions.moves("g8b8"));
        String pgn = Pgn.write(game);

        assertThat(pgn).contains("[Variant \"Chess960\"]", "1... O-O-O");
        assertThat(Pgn.read(pgn).get(0).end()).isEqualTo(game.end());
    }
}
