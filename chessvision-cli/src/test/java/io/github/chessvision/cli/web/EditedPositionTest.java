package io.github.chessvision.cli.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Castling;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Square;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditedPositionTest {
    private static Position corrected(String query) {
        return Correction.of(Query.parse(query)).position();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            r3k2r/8/8/8/8/8/8/R3K2R w Kq - 4 9 | put=a2P            | r3k2r/8/8/8/8/8/P7/R3K2R w Kq - 4 9
            r3k2r/8/8/8/8/8/8/R3K2R w Kq - 4 9 | with=Q&without=q   | r3k2r/8/8/8/8/8/8/R3K2R w KQ - 4 9
            4k3/8/8/8/8/8/8/4K3 w - - 0 1      | put=h1R            | 4k3/8/8/8/8/8/8/4K2R w K - 0 1
            4k3/8/8/8/8/8/8/4K3 w K - 0 1      | with=Q             | 4k3/8/8/8/8/8/8/4K3 w K - 0 1
            4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2  | turns=0&put=a2P    | 4k3/8/8/3pP3/8/8/P7/4K3 w - d6 0 2
            4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2  | put=d5             | 4k3/8/8/4P3/8/8/8/4K3 w - - 0 2
            4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2  | turn=black         | 4k3/8/8/3pP3/8/8/8/4K3 b - - 0 2
            4k3/8/8/8/8/8/8/K3R3 b - - 0 1     | basis=seen&put=e1  | 4k3/8/8/8/8/8/8/K7 w - - 0 1
            4k3/8/8/8/8/8/8/K3R3 b - - 0 1     | put=e1             | 4k3/8/8/8/8/8/8/K7 b - - 0 1
            """)
    void whatFollowsFromTheChangesIsWorkedOutAndTheRestStays(String fen, String changes, String expected) {
        assertThat(corrected("fen=" + fen + "&" + changes).fen()).isEqualTo(expected);
    }

    @Property(tries = 200, seed = "15")
    void noEditLeavesACastlingRightThatIsImpossibleOrWasDenied(
            @ForAll Square square,
            @ForAll Piece piece,
            @ForAll Castling denied,
            @ForAll @IntRange(max = 3) int turns,
            @ForAll boolean shuffled) {
        String fen = shuffled ? "nrkbbqrn/pppppppp/8/8/8/8/PPPPPPPP/NRKBBQRN w KQkq - 0 1" : Position.START.fen();

        Position position = corrected("fen=" + fen + "&turns=" + turns + "&put=" + square + piece.letter()
                + "&with=KQkq&without=" + Castling.field(Set.of(denied)));

        assertThat(position.placement())
                .isEqualTo(Position.parse(fen).placement().turned(turns).with(square, piece));
        assertThat(position.castling()).doesNotContain(denied).allMatch(right -> position.castlingFiles()
                .isPossible(right, position.placement()));
    }
}
