package io.github.chessvision.rules.track;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.MoveConfidence;
import io.github.chessvision.core.chess.MoveConfidence.Doubt;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.MoveTracker;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.rules.Pgn;
import io.github.chessvision.rules.SamplePositions;
import io.github.chessvision.rules.internal.Rules;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CorrectionTest {

    private static final String MIDDLEGAME = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1";

    /** Plies 3 to 5 are made out of sight, and so are plies 8 to 10. */
    private static SimulatedTable twoGaps() {
        return SimulatedTable.setUp()
                .play("e2e4 e7e5")
                .playUnseen("g1f3 b8c6 f1c4")
                .observe()
                .play("f8c5 d2d3")
                .playUnseen("d7d6 c2c3 g8f6")
                .observe()
                .play("e1g1 e8g8");
    }

    private static String moves(Game game) {
        return game.moves().stream().map(Move::toString).collect(Collectors.joining(" "));
    }

    private static List<Integer> doubtful(Game game) {
        return IntStream.rangeClosed(1, game.moves().size())
                .filter(ply -> game.confidences().get(ply - 1).doubtful())
                .boxed()
                .toList();
    }

    @Test
    void anOrderThatNoFrameShowsIsDoubtfulAndNothingElseIs() {
        SimulatedTable table = twoGaps();
        Game game = table.games().get(0);
        MoveConfidence third = game.confidences().get(2);

        assertThat(doubtful(game)).contains(3, 8).isSubsetOf(3, 4, 5, 8, 9, 10);
        assertThat(third.doubt()).contains(Doubt.ORDER);
        assertThat(third.probability()).isBetween(0.3, 0.8);
        assertThat(List.of(game.moves().get(2), third.alternative().orElseThrow()))
                .containsExactlyInAnyOrderElementsOf(SamplePositions.moves("g1f3 f1c4"));
        assertThat(table.all(GameEvent.Moved.class).get(2).confidence().doubtful())
                .isTrue();
        assertThat(Pgn.write(game).replace('\n', ' '))
                .containsPattern("\\{\\[%ts 0:00:03.0] Doubtful order \\(..%\\); or (Nf3|Bc4)}");
        assertThat(Pgn.read(Pgn.write(game)).get(0).moves()).isEqualTo(game.moves());
    }

    @ParameterizedTest
    @ValueSource(strings = {"g1f3 b8c6 f1c4", "f1c4 b8c6 g1f3"})
    void theRestFollowsFromACorrectionAfterTheFootageHasEnded(String order) {
        SimulatedTable table = twoGaps();
        Game before = table.games().get(0);

        List<Game> games =
                table.tracker.correct(0, 3, SamplePositions.moves(order).get(0));

        assertThat(games).hasSize(1);
        assertThat(moves(games.get(0)))
                .startsWith("e2e4 e7e5 " + order + " f8c5 d2d3")
                .endsWith("e1g1 e8g8");
        assertThat(games.get(0).times()).isEqualTo(before.times());
        assertThat(games.get(0).confidences().get(2)).isEqualTo(MoveConfidence.CERTAIN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"d7d6", "g8f6"})
    void aLaterCorrectionOutlivesAnEarlierOneAndTheGameGoesOn(String eighth) {
        SimulatedTable table = twoGaps();
        table.tracker.correct(0, 8, Move.parse(eighth));
        table.tracker.correct(0, 3, Move.parse("f1c4"));

        assertThat(table.play("h2h3").moves())
                .singleElement()
                .asString()
                .startsWith("e2e4 e7e5 f1c4 b8c6 g1f3 f8c5 d2d3 " + eighth)
                .endsWith("e8g8 h2h3");
    }

    @Test
    void aMoveThatNoFrameShowsCanBeAdded() {
        SimulatedTable table = SimulatedTable.setUp().play("e2e4 e7e5");
        table.games();

        assertThat(table.tracker.correct(0, 3, Move.parse("g1f3")))
                .map(CorrectionTest::moves)
                .containsExactly("e2e4 e7e5 g1f3");
    }

    @Test
    void aGameThatBreaksOffSaysSoAndIsJoinedByTheMovesThatWereMissed() {
        String missed = "g1f3 b8c6 f1c4 f8c5 d2d3 d7d6 c2c3 g8f6 a2a4 a7a5 b1d2 c8e6 d1e2 d8d7 b2b3 b7b6 c1b2 a8d8";
        SimulatedTable table = SimulatedTable.setUp()
                .play("e2e4 e7e5")
                .playUnseen(missed)
                .observe()
                .observe()
                .play("e1g1 e8g8 h2h3 h7h6");
        List<Game> games = table.games();
        assertThat(games).hasSize(2);
        assertThat(doubtful(games.get(0))).isNotEmpty();
        assertThat(games.get(1).confidences().get(0).doubt()).contains(Doubt.START);

        for (int i = 0; i < 17; i++) {
            games = table.tracker.correct(
                    0, 3 + i, SamplePositions.moves(missed).get(i));
        }

        assertThat(games).map(CorrectionTest::moves).containsExactly("e2e4 e7e5 " + missed + " e1g1 e8g8 h2h3 h7h6");
        assertThat(games.get(0).confidences().get(1).doubtful()).isFalse();
    }

    @Test
    void aStartThatWasMisreadIsDoubtfulUntilItIsGiven() {
        SimulatedTable table = new SimulatedTable(Position.parse(MIDDLEGAME + " w"), TrackOptions.DEFAULT)
                .misreading(seen -> seen.with(Square.E2, Piece.WHITE_PAWN));
        assertThat(doubtful(table.observe().play("h2h3 h7h6 a2a3").games().get(0)))
                .containsExactly(1);

        Game game = table.tracker.correct(0, 0, Position.parse(MIDDLEGAME)).get(0);

        assertThat(game.start().placement()).hasToString(MIDDLEGAME);
        assertThat(moves(game)).isEqualTo("h2h3 h7h6 a2a3");
        assertThat(doubtful(game)).isEmpty();
    }

    @Test
    void aPositionThatOneMoveLeadsToIsThatMoveAndAnyOtherBeginsAGame() {
        SimulatedTable table = twoGaps();
        table.games();
        Position bishopFirst =
                Game.of(Position.START, SamplePositions.moves("e2e4 e7e5 f1c4")).end();
        assertThat(moves(table.tracker.correct(0, 3, bishopFirst).get(0))).startsWith("e2e4 e7e5 f1c4 b8c6");

        Position later = bishopFirst.after(Move.parse("b8c6")).after(Move.parse("g1f3"));
        List<Game> games = table.tracker.correct(0, 3, later);

        assertThat(games).hasSize(2);
        assertThat(moves(games.get(0))).isEqualTo("e2e4 e7e5");
        assertThat(games.get(1).start()).isEqualTo(later);
        assertThat(moves(games.get(1))).startsWith("f8c5 d2d3");
    }

    @Test
    void aBadCorrectionChangesNothing() {
        SimulatedTable table = SimulatedTable.setUp().play("e2e4 e7e5");
        MoveTracker tracker = table.tracker;
        Move move = Move.parse("e2e5");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> tracker.correct(0, 1, move))
                .withMessageContaining("e2e5 is not a legal move");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> tracker.correct(0, 4, move))
                .withMessageContaining("from 1 to 3");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> tracker.correct(1, 1, move))
                .withMessageContaining("no game 1");
        assertThatIllegalArgumentException().isThrownBy(() -> tracker.correct(0, 0, Position.of(Placement.NONE)));
        assertThat(table.play("g1f3").moves()).containsExactly("e2e4 e7e5 g1f3");
    }

    @Property(seed = "4", tries = 15)
    void anyLegalCorrectionStandsWhateverTheFramesShow(@ForAll long seed) {
        Random random = new Random(seed);
        SimulatedTable table = SimulatedTable.setUp();
        Game played = SamplePositions.randomGame(random, 20);
        played.moves().forEach(move -> table.play(move.toString()));
        table.games();
        int plies = random.nextInt(played.moves().size());
        List<Move> legal = Rules.legalMoves(played.positions().get(plies));
        List<Move> expected = new ArrayList<>(played.moves().subList(0, plies));
        expected.add(legal.get(random.nextInt(legal.size())));

        Game game = table.tracker.correct(0, plies + 1, expected.get(plies)).get(0);

        assertThat(game.moves().subList(0, plies + 1)).isEqualTo(expected);
    }

    @Test
    void anotherMoveThanTheExpectedOneIsToldUntilTheRightOneIsMade() {
        SimulatedTable table = SimulatedTable.setUp().play("e2e4");
        Position before = table.position;
        table.tracker.expect(Move.parse("c7c5"));

        table.play("c7c6").put(before).play("c7c5 g1f3");

        assertThat(table.all(GameEvent.Unexpected.class))
                .containsExactly(
                        new GameEvent.Unexpected(Duration.ofSeconds(2), Move.parse("c7c5"), Move.parse("c7c6")));
        assertThat(table.moves()).containsExactly("e2e4 c7c5 g1f3");
    }

    @Test
    void anExpectedMoveIsNotMadeByLiftingItsPieceAndMustBeLegal() {
        SimulatedTable table = new SimulatedTable(Position.START, TrackOptions.DEFAULT);
        assertThatIllegalStateException().isThrownBy(() -> table.tracker.expect(Move.parse("e2e4")));
        table.observe().play("e2e4");
        assertThatIllegalArgumentException().isThrownBy(() -> table.tracker.expect(Move.parse("d2d4")));

        table.tracker.expect(Move.parse("c7c5"));

        assertThat(table.showWith("c7.").showWith("c7.").all(GameEvent.Moved.class))
                .hasSize(1);
    }
}
