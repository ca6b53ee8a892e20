package io.github.chessvision.rules.track;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.MoveConfidence;
import io.github.chessvision.core.chess.MoveConfidence.Doubt;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.decode.DecodingHints;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.core.track.TrackedBoard;
import io.github.chessvision.rules.Pgn;
import io.github.chessvision.rules.SamplePositions;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnusualFootageTest {
    private static final String ITALIAN = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1 g8f6 d2d3 d7d6 c2c3 a7a6";
    private static final String MIDDLEGAME = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1";

    private static SimulatedTable table(Position start, TrackOptions options, BoardKind kind) {
        SimulatedTable table = new SimulatedTable(start, options, kind);
        table.certainty = 0.995;
        return table;
    }

    private static SimulatedTable table(Position start, TrackOptions options) {
        return table(start, options, BoardKind.PHOTO);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void mirroredFootageGivesTheTrueGame(int turns) {
        SimulatedTable table = table(Position.START, TrackOptions.DEFAULT).misreading(Placement::mirrored);
        table.turns = turns;
        TrackedBoard board = table.observe().play(ITALIAN).tracker.board().orElseThrow();

        assertThat(board.mirrored()).isTrue();
        assertThat(board.cells())
                .isEqualTo(table.position.placement().mirrored().turned(turns));
        assertThat(table.moves()).containsExactly(ITALIAN);
    }

    @Test
    void kingsAndQueensThatAreMistakenAtFirstDoNotMirrorTheGame() {
        SimulatedTable table = table(Position.START, TrackOptions.DEFAULT).show(Placement.START.mirrored());

        assertThat(table.play(ITALIAN).moves()).containsExactly(ITALIAN);
    }

    @Test
    void kingsAndQueensThatAreAlwaysMistakenOnADarkCornerAreKnownByTheirMoves() {
        SimulatedTable table = new SimulatedTable(
                Position.START, TrackOptions.DEFAULT, new DecodingHints(BoardKind.PHOTO, -1, OptionalInt.empty()));
        table.certainty = 0.999;
        table.misreading(UnusualFootageTest::withKingsForQueens)
                .observe()
                .observe()
                .observe();
        String quiet = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 d2d3 d7d6 c2c3 g8f6 h2h3 h7h6 a2a3 a7a6";

        assertThat(table.play(quiet)
                        .tracker
                        .game()
                        .orElseThrow()
                        .confidences()
                        .get(0)
                        .doubt())
                .contains(Doubt.START);
        Game game = table.play("d1b3 e8g8").games().get(0);

        assertThat(game.moves()).isEqualTo(SamplePositions.moves(quiet + " d1b3 e8g8"));
        assertThat(game.confidences()).noneMatch(MoveConfidence::doubtful);
    }

    private static Placement withKingsForQueens(Placement placement) {
        return Placement.ofLabels(square -> "-PNBRKQpnbrkq".indexOf("-PNBRQKpnbrqk".charAt(placement.label(square))));
    }

    @ParameterizedTest
    @EnumSource(BoardKind.class)
    void piecesUnderABoxThatReadsAsEmptySquaresStayInTheGame(BoardKind kind) {
        SimulatedTable table =
                table(Position.START, TrackOptions.DEFAULT, kind).observe().play(ITALIAN);
        String covered = "h2h3 h7h6 f1e1 e8g8 b1d2 f8e8 d2f1 c8e6";
        table.misreading(seen -> Placement.ofLabels(
                square -> square % 8 < 3 && square / 8 > 1 && square / 8 < 7 ? Placement.EMPTY : seen.label(square)));
        table.observe().observe().observe().play(covered);
        assertThat(table.tracker.game().orElseThrow().moves())
                .isEqualTo(SamplePositions.moves(ITALIAN + " " + covered));

        assertThat(table.misreading(seen -> seen).observe().play("c4e6 e8e6").moves())
                .containsExactly(ITALIAN + " " + covered + " c4e6 e8e6");
        assertThat(table.all(GameEvent.Lost.class)).isEmpty();
    }

    @Test
    void aPieceThatSlidesOnAScreenIsToldOnlyWhereItRests() {
        SimulatedTable table = table(Position.START, TrackOptions.DEFAULT, BoardKind.DIAGRAM);
        table.interval = Duration.ofMillis(70);
        table.observe()
                .observe()
                .showWith("e2. e3P")
                .play("e2e4 e7e5")
                .showWith("f1. e2B")
                .showWith("f1. d3B")
                .play("f1c4")
                .observe();

        assertThat(table.all(GameEvent.Moved.class))
                .extracting(GameEvent.Moved::san)
                .containsExactly("e4", "e5", "Bc4");
    }

    @Test
    void theUserOverrulesMirroringEitherWay() {
        SimulatedTable plain =
                table(Position.START, TrackOptions.DEFAULT.withMirrored(false)).misreading(Placement::mirrored);
        SimulatedTable midGame = table(Position.parse(MIDDLEGAME), TrackOptions.DEFAULT.withMirrored(true))
                .misreading(Placement::mirrored);

        assertThat(plain.observe().play("e2e4 c7c5").moves()).containsExactly("d2d4 f7f5");
        assertThat(midGame.observe().play("c4d5 e6d5").moves()).containsExactly("c4d5 e6d5");
    }

    @Test
    void aPieceMissingFromTheStartIsLeftOut() {
        Position odds = Position.of(Placement.START.with(Square.A1, null));
        Game game = table(odds, TrackOptions.DEFAULT)
                .observe()
                .play(ITALIAN)
                .games()
                .get(0);

        assertThat(game.moves()).isEqualTo(SamplePositions.moves(ITALIAN));
        assertThat(Pgn.write(game)).contains("/1NBQKBNR w Kkq - 0 1");
    }

    @Test
    void aPieceThatOnlySeemedMissingIsPutBackWhenItMoves() {
        String moves = ITALIAN + " h2h3 h7h6 a2a4 e8g8 b1a3 f8e8 a3c2";
        SimulatedTable table =
                table(Position.START, TrackOptions.DEFAULT).misreading(seen -> seen.with(Square.B1, null));

        assertThat(table.observe().play(moves).games()).singleElement().satisfies(game -> {
            assertThat(game.start()).isEqualTo(Position.START);
            assertThat(game.moves()).isEqualTo(SamplePositions.moves(moves));
        });
    }

    @ParameterizedTest
    @EnumSource(BoardKind.class)
    void chess960IsFollowedThroughItsCastling(BoardKind kind) {
        Position start = Position.parse("nbbqrkrn/pppppppp/8/8/8/8/PPPPPPPP/NBBQRKRN w KQkq - 0 1");
        String moves = "d2d4 d7d5 f1g1 c7c6 e2e4 f8g8 h1g3";
        Game game = table(start, TrackOptions.DEFAULT, kind)
                .observe()
                .play(moves)
                .games()
                .get(0);

        assertThat(game.moves()).isEqualTo(SamplePositions.moves(moves));
        assertThat(Pgn.write(game)).contains("[Variant \"Chess960\"]", start.fen(), "2. O-O", "3... O-O");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4, 8})
    void steppingBackEightPliesAndReturningLeavesTheGameUnchanged(int stride) {
        SimulatedTable table = table(Position.START, TrackOptions.DEFAULT, BoardKind.DIAGRAM)
                .observe()
                .play(ITALIAN);
        Game played = table.tracker.game().orElseThrow();
        List<Position> positions = played.positions();
        for (int ply = 12 - stride; ply >= 4; ply -= stride) {
            table.put(positions.get(ply)).observe();
        }
        for (int ply = 4 + stride; ply <= 12; ply += stride) {
            table.put(positions.get(ply)).observe();
        }

        assertThat(table.games())
                .map(game -> game.withConfidences(played.confidences()))
                .containsExactly(played);
    }

    @Test
    void theNextPuzzleMayBeShownFromTheOtherSide() {
        SimulatedTable table =
                table(Position.parse("6k1/5ppp/8/8/8/8/r4PPP/3R2K1"), TrackOptions.DEFAULT, BoardKind.DIAGRAM);
        table.observe().play("h2h3 g7g6");
        table.turns = 2;
        table.put(Position.parse(MIDDLEGAME + " b")).observe().observe().play("d5c4 e2c4 a7a6 a2a4");

        assertThat(table.moves()).containsExactly("h2h3 g7g6", "d5c4 e2c4 a7a6 a2a4");
    }

    @Test
    void aPieceCaughtSlidingIsNotTakenToHaveMovedTwiceWhenTheReplyComesAtOnce() {
        SimulatedTable table = table(Position.START, TrackOptions.DEFAULT, BoardKind.DIAGRAM);
        table.interval = Duration.ofMillis(300);
        table.observe()
                .play("e2e4 e7e5")
                .showWith("f1. d3B")
                .playUnseen("f1c4 g8f6")
                .observe();

        assertThat(table.moves()).containsExactly("e2e4 e7e5 f1c4 g8f6");
    }
}
