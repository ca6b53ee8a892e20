package io.github.chessvision;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.locate.BoardLocator;
import io.github.chessvision.core.read.BoardReader;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.rules.RulesInterpreter;
import io.github.chessvision.rules.decode.PriorDecoder;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A locator guesses a diagram that fills the picture, and its search then finds a photo. */
class GuessedBoardTest {
    @ParameterizedTest
    @CsvSource({"1, 0.97, DIAGRAM", "1, 0.995, PHOTO", "8, 0.97, PHOTO"})
    void aDoubtfulGuessStandsIfTheSearchReadsTheSameBoardWorse(int shift, double photoChance, BoardKind kind) {
        BoardLocator locator = new BoardLocator() {
            @Override
            public Optional<BoardCorners> guess(Pixels image) {
                return Optional.of(BoardCorners.of(Homography.scaling(20, 20, 0, 0), BoardKind.DIAGRAM));
            }

            @Override
            public List<BoardCorners> locate(Pixels image) {
                return List.of(BoardCorners.of(Homography.scaling(20, 20, shift, 0), BoardKind.PHOTO));
            }
        };
        Placement strewn = Placement.parse("1Q2b2k/2q3B1/K2P4/1r3q1p/3b2K1/1B3n2/k2R2Q1/2p1N2P");
        BoardReader reader = new BoardReader(
                locator,
                (image, corners) -> BoardEvidence.of(strewn, corners.kind() == BoardKind.PHOTO ? photoChance : 0.985),
                new PriorDecoder(),
                new RulesInterpreter());

        assertThat(reader.read(Pixels.ofArgb(160, 160, new int[160 * 160]), ReadOptions.DEFAULT))
                .extracting(Reading::kind)
                .containsExactly(kind);
    }
}
