package io.github.chessvision.core.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PositionTest {
    private static final String ENDING = "8/8/4k3/8/8/8/4P3/4K3";

    @ParameterizedTest
    @ValueSource(
            strings = {
                ENDING + " b - - 3 40",
                "  " + ENDING + "   b  -  -  3  40\r\n",
                "8-8-4k3-8-8-8-4P3-4K3 b - - 3 40",
                "8-8-4k3-8-8-8-4P3-4K3_b_-_-_3_40",
                "\uFEFF" + ENDING + "\u00A0b \u2013 \u2013 3 40",
                "\"" + ENDING + "/ Black - - 3 40\"",
                "\u201C" + ENDING + " b - - 3 40\u201D",
                "[FEN \"" + ENDING + " b - - 3 40\"]",
                ENDING + " b - - 3 40;",
                "Study 12: " + ENDING + " b - - 3 40.",
                "`" + ENDING + " b - - 3 40`, a pawn ending",
                "position fen " + ENDING + " b - - 3 40",
                ENDING + " b - - 3 40 +0+0",
                ENDING + " b - - bm Kd5; hmvc 3; fmvn 40; id \"K.1\";",
                ENDING + " b - 3 40",
                ENDING + " b -- 3 40",
                ENDING + " b 3 40",
                "7,\"" + ENDING + "\",b,-,-,3,40,won",
                "scans/8-8-8-8-8-8-8-K1k5.png\t" + ENDING + " b - - 3 40",
                "https://lichess.org/editor/" + ENDING + "_b_-_-_3_40?color=white",
                "https://www.chess.com/analysis?fen=" + ENDING + "%20b%20-%20-%203%2040",
                "https://www.chess.com/analysis?fen=8%2F8%2F4k3%2F8%2F8%2F8%2F4P3%2F4K3+b+-+-+3+40&flip=true",
                "{\"placement\":\"" + ENDING + "\",\"fen\":\"" + ENDING + " b - - 3 40\"}",
                "8 / 8 / 4k3 / 8 / 8 / 8 / 1111P111 / 4K3\tB - - 3 40"
            })
    void aFenIsReadAsPeopleTypeIt(String typed) {
        assertThat(Position.parse(typed).fen()).isEqualTo(ENDING + " b - - 3 40");
    }

    @Test
    void fieldsLeftOffAreAssumed() {
        Position position = Position.parse("r3k3/8/8/8/8/8/8/4K2R");
        assertThat(position.fen()).isEqualTo("r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1");
        assertThat(List.of(position.turnBasis(), position.castlingBasis(), position.enPassantBasis()))
                .containsOnly(Basis.ASSUMED);
        assertThat(Position.parse(ENDING + " w").turnBasis()).isEqualTo(Basis.GIVEN);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "' '|empty",
                "8/8/8/8/8/8/8|8 ranks",
                "8/8/8/8/8/8/8/7|rank 1 has 7 squares",
                "8/8/8/8/8/8/8/8K|rank 1 has 9 squares",
                "8/8/8/8/8/8/8/7X|not a piece letter",
                ENDING + " x|side to move",
                ENDING + " w KX|castling",
                ENDING + " w H|outermost rook",
                ENDING + "/8 w|8 ranks",
                "https://lichess.org/abcdefgh|8 ranks",
                ENDING + " w; 8/8/8/8/8/8/8/K1k5 w|more than one position",
                "position fen " + ENDING + " w - - 0 1 moves e2e4|moves follow",
                ENDING + " w - e9|not a square",
                ENDING + " w - - many|move counter",
                ENDING + " w - - 0 1 2|at most 6 fields"
            })
    void aWrongFenIsRefusedWithItsCause(String typed, String cause) {
        assertThatThrownBy(() -> Position.parse(typed))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(cause);
    }

    @Property(seed = "1", tries = 300)
    void anyPlacementSurvivesItsFenAndFourTurns(@ForAll long seed) {
        Random random = new Random(seed);
        Placement placement = Placement.ofLabels(square -> random.nextBoolean() ? 0 : random.nextInt(Placement.LABELS));
        assertThat(Position.parse(Position.of(placement).fen()).placement()).isEqualTo(placement);
        assertThat(placement.turned(1).turned(3)).isEqualTo(placement);
    }

    @Property(seed = "2", tries = 500)
    void aMistypedFenIsReadOrRefusedButNeverCrashes(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(Position.START.fen());
        for (int slips = random.nextInt(1, 4); slips > 0; slips--) {
            int at = random.nextInt(text.length());
            text.replace(
                    at,
                    at + random.nextInt(3),
                    random.nextBoolean() ? "" : Character.toString(random.nextInt(32, 127)));
        }
        try {
            Position read = Position.parse(text.toString());
            assertThat(Position.parse(read.fen()).fen()).isEqualTo(read.fen());
        } catch (IllegalArgumentException e) {
            assertThat(e)
                    .isExactlyInstanceOf(IllegalArgumentException.class)
                    .message()
                    .isNotBlank();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "r3k2r/8/8/8/8/8/8/R3K2R w HAha, w KQkq - 0 1",
        "r3k2r/8/8/8/8/8/8/R3K2R w Ah - - -, w Qk - 0 1",
        "1r4kr/8/8/8/8/8/8/1R4KR b Kb - bm O-O;, b Kq - 0 1",
        "4k3/8/8/8/4P3/8/8/4K3 b - E3, b - e3 0 1",
        "Black to move: " + ENDING + ", b - - 0 1",
        ENDING + " Black to play and draw, b - - 0 1"
    })
    void otherSpellingsOfTheFieldsAreUnderstood(String typed, String fields) {
        assertThat(Position.parse(typed).fen()).endsWith(" " + fields);
    }

    @Property(seed = "3", tries = 300)
    void aPositionEqualsItsFenHoweverItsPartsAreKnown(@ForAll long seed) {
        Random random = new Random(seed);
        Position position = Position.of(Placement.ofLabels(square -> random.nextInt(Placement.LABELS)))
                .withTurn(Side.values()[random.nextInt(2)], Basis.values()[random.nextInt(3)])
                .withCastling(Set.of(Castling.values()[random.nextInt(4)]), Basis.SEEN)
                .withEnPassant(random.nextBoolean() ? null : Square.ofIndex(random.nextInt(64)), Basis.ASSUMED)
                .withCounters(random.nextInt(-1, 100), random.nextInt(3) * random.nextInt(9_999_999));

        assertThat(Position.parse(position.fen())).isEqualTo(position).hasSameHashCodeAs(position);
        assertThat(position.withTurn(position.turn().opponent(), Basis.GIVEN)).isNotEqualTo(position);
    }
}
