package io.github.chessvision.rules.decode;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.decode.Alternative;
import io.github.chessvision.core.decode.Decoding;
import io.github.chessvision.core.decode.DecodingHints;
import io.github.chessvision.core.decode.PositionDecoder;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.rules.Pgn;
import io.github.chessvision.rules.SamplePositions;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PriorDecoderTest {
    private static final Placement MIDDLEGAME =
            Placement.parse("r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1");
    private static final DecodingHints DIAGRAM = DecodingHints.of(BoardKind.DIAGRAM);
    private static final DecodingHints PHOTO = DecodingHints.of(BoardKind.PHOTO);

    private final PositionDecoder decoder = new PriorDecoder();

    private static BoardEvidence clear(Placement cells) {
        return BoardEvidence.of(cells, 0.99999);
    }

    /** Returns clear evidence, but for one square on which another piece leads the true one. */
    private static BoardEvidence torn(Placement placement, Square square, Piece leader, float lead) {
        float[] probabilities = new float[64 * Placement.LABELS];
        for (int cell = 0; cell < 64; cell++) {
            probabilities[cell * Placement.LABELS + placement.label(cell)] = cell == square.index() ? 1 - lead : 1;
        }
        probabilities[square.index() * Placement.LABELS + leader.label()] = lead;
        return BoardEvidence.of(probabilities);
    }

    private static BoardEvidence marking(Placement placement, Square... squares) {
        float[] marks = new float[64];
        Arrays.stream(squares).forEach(square -> marks[square.index()] = 1);
        return clear(placement).withHighlighted(marks);
    }

    @Property(seed = "1", tries = 300)
    void aClearlyDrawnPositionIsNeverChanged(@ForAll long seed) {
        Random random = new Random(seed);
        Placement drawn = SamplePositions.anyPlacement(random);
        Decoding diagram = decoder.decode(BoardEvidence.of(drawn, random.nextDouble(0.91, 1)), DIAGRAM);
        assertThat(diagram.position().placement().turned(-diagram.quarterTurns()))
                .isEqualTo(drawn);
        Decoding photo = decoder.decode(clear(drawn), PHOTO);
        assertThat(photo.position().placement().turned(-photo.quarterTurns())).isEqualTo(drawn);
    }

    @Property(seed = "2", tries = 60)
    void anyEvidenceGivesChancesBetweenNoneAndAll(@ForAll long seed) {
        Random random = new Random(seed);
        float[] probabilities = new float[64 * Placement.LABELS];
        double sharpness = random.nextInt(40);
        float scale = random.nextInt(8) == 0 ? 0 : 1;
        for (int i = 0; i < probabilities.length; i++) {
            probabilities[i] = scale * (float) Math.pow(random.nextDouble(), sharpness);
        }
        Decoding decoding = decoder.decode(BoardEvidence.of(probabilities), random.nextBoolean() ? PHOTO : DIAGRAM);
        assertThat(decoding.confident()).isFalse();
        assertThat(decoding.doubtfulSquares()).isNotEmpty();
        assertThat(decoding.squareConfidences())
                .allSatisfy(chance -> assertThat(chance).isBetween(0.0, 1.0));
        assertThat(decoding.confidence()
                        + decoding.alternatives().stream()
                                .mapToDouble(Alternative::probability)
                                .sum())
                .isBetween(0.0, 1 + 1e-9);
    }

    @Test
    void aDoubtfulSecondKingOrBackRankPawnIsSettledByChessSense() {
        for (DecodingHints hints : List.of(DIAGRAM, PHOTO)) {
            assertThat(decoder.decode(torn(MIDDLEGAME, Square.D1, Piece.WHITE_KING, 0.7f), hints)
                            .position()
                            .placement())
                    .isEqualTo(MIDDLEGAME);
            assertThat(decoder.decode(torn(MIDDLEGAME, Square.C8, Piece.BLACK_PAWN, 0.7f), hints)
                            .position()
                            .placement())
                    .isEqualTo(MIDDLEGAME);
        }
    }

    @Test
    void aSquareThatChessSenseCannotSettleIsDoubtfulAndHasAnAlternative() {
        Placement ending = Placement.parse("8/5pk1/6p1/8/3N4/6P1/5PK1/8");
        Decoding decoding = decoder.decode(torn(ending, Square.D4, Piece.WHITE_BISHOP, 0.5f), DIAGRAM);
        assertThat(decoding.confident()).isFalse();
        assertThat(decoding.doubtfulSquares()).containsExactly(Square.D4);
        assertThat(List.of(
                        decoding.position().placement(),
                        decoding.alternatives().get(0).placement()))
                .containsExactlyInAnyOrder(ending, ending.with(Square.D4, Piece.WHITE_BISHOP));
        assertThat(decoder.decode(clear(ending), DIAGRAM).confident()).isTrue();
    }

    @Test
    void chessSenseMakesNoPhotoConfidentAgainstThePicture() {
        Decoding overruled = decoder.decode(torn(Placement.START, Square.E1, Piece.WHITE_QUEEN, 0.9f), PHOTO);
        assertThat(overruled.position().placement()).isEqualTo(Placement.START);
        assertThat(overruled.confident()).isFalse();
        assertThat(overruled.doubtfulSquares()).containsExactly(Square.E1);
        assertThat(decoder.decode(torn(Placement.START, Square.E1, Piece.WHITE_QUEEN, 0.5f), PHOTO)
                        .confident())
                .isTrue();
    }

    @Test
    void aLessonWithNoKingsIsReadAsThePictureShowsIt() {
        Placement lesson = Placement.parse("8/8/2r5/8/3Q4/8/5n2/8");
        Decoding decoding = decoder.decode(torn(lesson, Square.D4, Piece.WHITE_KING, 0.15f), PHOTO);
        assertThat(decoding.position().placement().turned(-decoding.quarterTurns()))
                .isEqualTo(lesson);
    }

    @Test
    void aHiddenSquareIsAlwaysDoubtful() {
        float[] hidden = new float[64];
        hidden[Square.E1.index()] = 1;
        Decoding decoding = decoder.decode(clear(Placement.START).withHidden(hidden), PHOTO);
        assertThat(decoding.position().placement()).isEqualTo(Placement.START);
        assertThat(decoding.confident()).isFalse();
        assertThat(decoding.doubtfulSquares()).contains(Square.E1);
    }

    @Test
    void aGameSeenFromAnySideIsTurnedUpright() {
        for (int turns = 0; turns < 4; turns++) {
            Decoding decoding = decoder.decode(clear(MIDDLEGAME.turned(turns)), PHOTO);
            assertThat(decoding.position().placement()).isEqualTo(MIDDLEGAME);
            assertThat(decoding.orientationBasis()).isEqualTo(Basis.ASSUMED);
        }
        assertThat(decoder.decode(clear(MIDDLEGAME.turned(2)), DIAGRAM).quarterTurns())
                .isEqualTo(2);
    }

    @Test
    void aBoardSetUpSidewaysGoesByItsPosition() {
        DecodingHints darkCorner = new DecodingHints(BoardKind.PHOTO, -1, OptionalInt.empty());
        assertThat(decoder.decode(clear(MIDDLEGAME), darkCorner).quarterTurns()).isZero();
        assertThat(decoder.decode(clear(Placement.parse("8/8/8/3k4/8/8/4K3/8")), darkCorner)
                        .quarterTurns())
                .isOdd();
    }

    @Test
    void aStudyIsNotFlippedOnWeakEvidence() {
        assertThat(decoder.decode(clear(Placement.parse("7K/8/k1P5/7p/8/8/8/8")), DIAGRAM)
                        .quarterTurns())
                .isZero();
        assertThat(decoder.decode(clear(Placement.parse("8/8/1KP5/3r4/8/8/8/k7")), DIAGRAM)
                        .quarterTurns())
                .isZero();
    }

    @Test
    void coordinatesOverruleThePositionAndTheUserOverrulesBoth() {
        BoardEvidence fromBlack = clear(MIDDLEGAME).withTurnScores(new float[] {-15, -15, 0, -15});
        assertThat(decoder.decode(fromBlack, DIAGRAM).quarterTurns()).isEqualTo(2);
        assertThat(decoder.decode(fromBlack, DIAGRAM).orientationBasis()).isEqualTo(Basis.SEEN);
        assertThat(decoder.decode(fromBlack, DIAGRAM.withQuarterTurns(0)).quarterTurns())
                .isZero();
        assertThat(decoder.decode(fromBlack, DIAGRAM.withQuarterTurns(0)).orientationBasis())
                .isEqualTo(Basis.GIVEN);
    }

    @Test
    void theLastMovesHighlightGivesTheTurnAndEnPassant() {
        Placement placement = Placement.parse("rnbqkbnr/ppp1pppp/8/8/3pP3/8/PPPP1PPP/RNBQKBNR");
        Position seen = decoder.decode(marking(placement, Square.E2, Square.E4), DIAGRAM)
                .position();
        assertThat(seen.fen()).isEqualTo(placement + " b KQkq e3 0 1");
        assertThat(seen.turnBasis()).isEqualTo(Basis.SEEN);
        assertThat(decoder.decode(marking(MIDDLEGAME, Square.E1, Square.H1), DIAGRAM)
                        .position()
                        .turn())
                .isEqualTo(Side.BLACK);
        assertThat(decoder.decode(marking(placement, Square.A3, Square.E4), DIAGRAM)
                        .position()
                        .turnBasis())
                .isEqualTo(Basis.ASSUMED);
    }

    @Test
    void aPremoveBesideTheLastMoveLeavesTheTurnSeen() {
        Position position = decoder.decode(marking(MIDDLEGAME, Square.C2, Square.C4, Square.C1, Square.G5), DIAGRAM)
                .position();

        assertThat(position.turn()).isEqualTo(Side.BLACK);
        assertThat(position.turnBasis()).isEqualTo(Basis.SEEN);
    }

    @Test
    void aPieceAndTheSquaresThatItReachesShowNoMove() {
        for (Square[] lesson : List.of(
                new Square[] {Square.F3, Square.E5, Square.G5},
                new Square[] {Square.F3, Square.E5, Square.G5, Square.H4},
                new Square[] {Square.F3, Square.E5, Square.G5, Square.H4, Square.D2})) {
            assertThat(decoder.decode(marking(MIDDLEGAME, lesson), DIAGRAM)
                            .position()
                            .turnBasis())
                    .isEqualTo(Basis.ASSUMED);
        }
    }

    @Test
    void aSignGivesTheTurnUnlessACheckDoes() {
        Position signed = decoder.decode(clear(MIDDLEGAME).withTurnSign(Side.BLACK), DIAGRAM)
                .position();
        BoardEvidence check = clear(Placement.parse("4k3/p7/8/1B6/8/8/P7/4K3")).withTurnSign(Side.WHITE);

        assertThat(signed.turn()).isEqualTo(Side.BLACK);
        assertThat(signed.turnBasis()).isEqualTo(Basis.SEEN);
        assertThat(decoder.decode(check, DIAGRAM).position().turn()).isEqualTo(Side.BLACK);
    }

    @Test
    void anEndingOnAScreenMayBeEitherWayRoundUntilAPawnStepIsHighlighted() {
        Placement ending = Placement.parse("8/8/2k5/5p2/1P3P2/3K4/8/8");
        Decoding bare = decoder.decode(clear(ending).withOnScreen(1).turned(2), DIAGRAM);
        Decoding stepped = decoder.decode(
                marking(ending, Square.B2, Square.B4).withOnScreen(1).turned(2), DIAGRAM);

        assertThat(bare.orientationConfidence()).isLessThan(0.8);
        assertThat(stepped.position().placement()).isEqualTo(ending);
        assertThat(stepped.orientationConfidence()).isGreaterThan(0.9);
        assertThat(stepped.orientationBasis()).isEqualTo(Basis.SEEN);
    }

    @Test
    void aCheckOverrulesAHighlight() {
        Placement placement = Placement.parse("4k3/p7/8/1B6/8/8/P7/4K3");
        assertThat(decoder.decode(marking(placement, Square.F8, Square.E8), DIAGRAM)
                        .position()
                        .turn())
                .isEqualTo(Side.BLACK);
    }

    @Test
    void masterGamesThatTheFitLeftOutAreOrientedByTheirPositions() throws IOException {
        String[] texts = Files.readString(SamplePositions.data("pgn/games.pgn")).split("\n(?=\\[Event )", -1);
        Random random = new Random(1);
        int diagrams = 0;
        int photos = 0;
        for (int game = 0; game < texts.length; game += 10) {
            List<Position> positions = Pgn.read(texts[game]).get(0).positions();
            Placement placement =
                    positions.get(random.nextInt(positions.size())).placement();
            int turns = random.nextInt(4);
            diagrams += decoder.decode(clear(placement.turned(2)), DIAGRAM).quarterTurns() == 2 ? 1 : 0;
            photos += decoder.decode(clear(placement.turned(-turns)), PHOTO).quarterTurns() == turns ? 1 : 0;
        }
        assertThat(diagrams / (texts.length / 10.0))
                .as("diagrams from Black's side")
                .isGreaterThan(0.93);
        assertThat(photos / (texts.length / 10.0))
                .as("photos without square colours")
                .isGreaterThan(0.90);
    }

    @Test
    void aPieceThatMayBeHiddenIsDoubtfulButStays() {
        Placement mate = Placement.parse("5Qk1/2p4p/1p3PpB/1p6/2p5/2P4P/6P1/5RK1");
        float[] hidden = new float[64];
        hidden[Square.F8.index()] = 0.8f;
        Decoding decoding = decoder.decode(clear(mate).withHidden(hidden), DIAGRAM);

        assertThat(decoding.position().placement()).isEqualTo(mate);
        assertThat(decoding.doubtfulSquares()).containsExactly(Square.F8);
    }

    @Test
    void anEndingIsNotTurnedSoThatBothKingsAreInCheck() {
        Placement mate = Placement.parse("8/8/8/8/8/6K1/7p/R5k1");
        assertThat(decoder.decode(clear(mate).withOnScreen(1), DIAGRAM)
                        .position()
                        .placement())
                .isEqualTo(mate);
    }
}
