package io.github.chessvision.rules.track;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.rules.Pgn;
import io.github.chessvision.rules.SamplePositions;
import io.github.chessvision.rules.internal.Rules;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BeamTrackerTest {
    private static final String ITALIAN = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5";
    private static final String MIDDLEGAME = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1";

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void eachMoveIsToldAtOnceFromAnySide(int turns) {
        SimulatedTable table = new SimulatedTable(Position.START, TrackOptions.DEFAULT);
        table.turns = turns;
        table.observe().play("e2e4");
        assertThat(table.events)
                .containsExactly(
                        new GameEvent.Started(Duration.ZERO, Position.START),
                        new GameEvent.Moved(
                                Duration.ofSeconds(1),
                                1,
                                Move.parse("e2e4"),
                                "e4",
                                table.position,
                                table.tracker.game().orElseThrow().confidences().get(0)));
        assertThat(table.tracker.board().orElseThrow().cells())
                .isEqualTo(table.position.placement().turned(turns));
    }

    @Test
    void mateEndsTheGameWithoutWaitingForTheFootageToEnd() {
        SimulatedTable table =
                SimulatedTable.setUp().play("f2f3 e7e5 g2g4 d8h4").observe();
        assertThat(table.all(GameEvent.GameOver.class)).hasSize(1);
        assertThat(table.showWith("e1.").showWith("e1. h4.").moves()).containsExactly("f2f3 e7e5 g2g4 d8h4");
    }

    @Test
    void aHiddenSquareIsNotTakenForEmpty() {
        SimulatedTable table = SimulatedTable.setUp().play("e2e4 d7d5");
        for (int frame = 0; frame < 5; frame++) {
            table.show(table.position.placement(), Square.E4, Square.E3, Square.E2, Square.E1, Square.D5, Square.D1);
        }
        assertThat(table.observe().events).hasSize(3);
    }

    @Test
    void aPieceLiftedOrAdjustedIsNoMove() {
        SimulatedTable table = SimulatedTable.setUp().play("e2e4 e7e5");
        table.showWith("g1.")
                .showWith("g1.")
                .showWith("g1.")
                .observe()
                .showWith("e5.")
                .observe()
                .showWith("f3N")
                .observe();
        assertThat(table.events).hasSize(3);
        assertThat(table.moves()).containsExactly("e2e4 e7e5");
    }

    @Test
    void aSlidPieceCountsWhereItStops() {
        SimulatedTable table = SimulatedTable.setUp()
                .play("e2e4 e7e5")
                .showWith("f1. e2B")
                .showWith("f1. d3B")
                .play("f1c4 g8f6");
        assertThat(table.moves()).containsExactly("e2e4 e7e5 f1c4 g8f6");
        assertThat(table.all(GameEvent.Corrected.class))
                .extracting(event -> event.withdrawn().toString())
                .containsExactly("[f1e2]", "[f1d3]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"e1. g1K", "h1. f1R", "e1. h1. g1K"})
    void castlingInTwoStepsIsOneMove(String halfway) {
        SimulatedTable table = SimulatedTable.setUp()
                .play(ITALIAN)
                .showWith(halfway)
                .showWith(halfway)
                .play("e1g1 g8f6");
        assertThat(table.moves()).containsExactly(ITALIAN + " e1g1 g8f6");
    }

    @Test
    void capturesInTwoStepsAndEnPassantAreFollowed() {
        SimulatedTable table = SimulatedTable.setUp()
                .play("e2e4 g8f6 e4e5 d7d5")
                .showWith("e5. d6P")
                .play("e5d6");
        table.showWith("d6.").showWith("d6. d8.").play("d8d6");
        assertThat(table.moves()).containsExactly("e2e4 g8f6 e4e5 d7d5 e5d6 d8d6");
    }

    @ParameterizedTest
    @ValueSource(strings = {"q", "n", "r", "b"})
    void aPawnBecomesThePieceThatReplacesIt(String piece) {
        String before = "a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 b8c6";
        SimulatedTable table = SimulatedTable.setUp()
                .play(before)
                .showWith("b7. a8P")
                .play("b7a8" + piece)
                .observe()
                .play("e7e6");
        assertThat(table.moves()).containsExactly(before + " b7a8" + piece + " e7e6");
    }

    @Test
    void aKnightTakenForAQueenGivesItselfAwayByItsMove() {
        String before = "a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 b8c6";
        String after = " b7a8n e7e6 h2h3 h7h6 g2g3 g7g6 f2f3 f7f6 e2e3 e6e5 a8b6 c7b6";
        SimulatedTable table = SimulatedTable.setUp().play(before);
        table.misreading(seen -> seen.at(Square.A8).isEmpty() ? seen : seen.with(Square.A8, Piece.WHITE_QUEEN));
        assertThat(table.play(after.strip()).moves()).containsExactly(before + after);
    }

    @Test
    void twoOrThreePliesBetweenFramesAreFilledIn() {
        SimulatedTable table = SimulatedTable.setUp()
                .playUnseen("e2e4 d7d5")
                .observe()
                .playUnseen("e4d5 d8d5")
                .observe();
        assertThat(table.playUnseen("b1c3 d5a5 c3b5")
                        .observe()
                        .games()
                        .get(0)
                        .end()
                        .placement())
                .isEqualTo(table.position.placement());
        assertThat(table.moves())
                .singleElement()
                .asString()
                .startsWith("e2e4 d7d5 e4d5 d8d5 b1")
                .hasSize(7 * 5 - 1);
    }

    @Test
    void takeBacksAreToldAndLeftOutOfTheGame() {
        SimulatedTable table = SimulatedTable.setUp().play("e2e4 e7e5");
        Position earlier = table.position;
        table.play("d1h5 g7g6")
                .put(earlier.after(Move.parse("d1h5")))
                .put(earlier)
                .play("g1f3 b8c6");
        assertThat(table.all(GameEvent.TakenBack.class))
                .extracting(event -> event.withdrawn().toString())
                .containsExactly("[g7g6]", "[d1h5]");
        assertThat(table.moves()).containsExactly("e2e4 e7e5 g1f3 b8c6");
    }

    @Test
    void aPieceThatIsNeverSeenOnItsSquareIsPlacedByItsNextMove() {
        String game = "e2e4 e7e5 f1c4 b8c6 d2d3 g8f6 h2h3 d7d6 c4f7 e8f7";
        assertThat(SimulatedTable.setUp()
                        .misreading(seen -> seen.with(Square.C4, null))
                        .play(game)
                        .moves())
                .containsExactly(game);
    }

    @Test
    void anIllegalMoveIsToldAndTheGameResumesFromIt() {
        SimulatedTable table = SimulatedTable.setUp().play("e2e4 e7e5 f1f4");
        Position seen = table.position;
        table.play("b8c6 g1f3 g8f6 d2d3");
        assertThat(table.all(GameEvent.Lost.class))
                .containsExactly(
                        new GameEvent.Lost(Duration.ofSeconds(3), Optional.of(Move.parse("f1f4")), seen.placement()));
        assertThat(table.moves()).containsExactly("e2e4 e7e5", "b8c6 g1f3 g8f6 d2d3");
        assertThat(Pgn.write(table.games().get(1))).contains("[FEN \"" + seen.fen() + "\"]");
    }

    @Test
    void anIllegalMoveThatIsPutBackLeavesOneGame() {
        SimulatedTable table = SimulatedTable.setUp().play("e2e4 e7e5");
        Position before = table.position;
        table.play("f1f4").observe().observe().observe().observe().put(before).play("f1c4 g8f6");
        assertThat(table.moves()).containsExactly("e2e4 e7e5 f1c4 g8f6");
        assertThat(table.all(GameEvent.Lost.class)).hasSize(1);
        assertThat(table.all(GameEvent.Recovered.class)).hasSize(1);
    }

    @Test
    void afterALongGapTheGameResumesFromWhatIsSeen() {
        SimulatedTable table = SimulatedTable.setUp()
                .play("d2d4 d7d5")
                .put(Position.parse(MIDDLEGAME))
                .observe()
                .play("c4d5 e6d5 c1g5 c8e6 a1c1");
        assertThat(table.moves()).containsExactly("d2d4 d7d5", "c4d5 e6d5 c1g5 c8e6 a1c1");
        assertThat(table.all(GameEvent.Lost.class)).isNotEmpty();
    }

    @Test
    void aCustomStartIsReadAndItsTurnComesFromTheFirstMove() {
        List<Game> games =
                SimulatedTable.at(MIDDLEGAME + " b").play("d5c4 e2c4").games();
        assertThat(games).singleElement().extracting(Game::moves).isEqualTo(SamplePositions.moves("d5c4 e2c4"));
        assertThat(games.get(0).start().fen()).startsWith(MIDDLEGAME + " b");
    }

    @Test
    void aPieceMisreadInTheFirstFrameIsPutRightByItsMove() {
        SimulatedTable table = new SimulatedTable(Position.parse(MIDDLEGAME + " w"), TrackOptions.DEFAULT);
        table.misreading(seen -> seen.at(Square.E2).isEmpty() ? seen : seen.with(Square.E2, Piece.WHITE_PAWN));
        List<Game> games =
                table.observe().observe().play("h2h3 h7h6 e2d3 b7b6 f1e1").games();
        assertThat(games)
                .singleElement()
                .extracting(game -> game.start().placement().toString())
                .isEqualTo(MIDDLEGAME);
    }

    @Test
    void aPieceMissedOrImaginedInTheFirstFrameIsPutRightByLaterOnes() {
        SimulatedTable table =
                new SimulatedTable(Position.parse(MIDDLEGAME + " w"), TrackOptions.DEFAULT).showWith("c3. e4P");
        List<Game> games = table.play("h2h3 h7h6 a2a3 a7a6 c3a4 f6e4 b2b3").games();
        assertThat(games)
                .singleElement()
                .extracting(game -> game.start().placement().toString())
                .isEqualTo(MIDDLEGAME);
        assertThat(games.get(0).moves()).hasSize(7);
    }

    @Test
    void aGivenStartOverrulesThePictureAndMayLeaveTheTurnOpen() {
        Position start = Position.parse("8/5k2/8/8/8/2R5/5K2/8");
        SimulatedTable table = new SimulatedTable(start, TrackOptions.DEFAULT.withStart(start));
        table.misreading(seen -> seen.at(Square.C3).isEmpty() ? seen : seen.with(Square.C3, Piece.WHITE_PAWN));
        Game game = table.observe().play("f7e6 f2e3").games().get(0);
        assertThat(game.start().fen()).isEqualTo(start.placement() + " b - - 0 1");
        assertThat(game.moves()).hasSize(2);
    }

    @Test
    void resettingThePiecesBeginsANewGameEvenWithSidesChanged() {
        SimulatedTable table = SimulatedTable.setUp().play(ITALIAN + " c4f7 e8f7");
        table.showWith("f7. e5k").showWith("f7. e8k f3. c6. c5.").show(Placement.NONE);
        table.turns = 2;
        table.put(Position.START).play("d2d4 d7d5");
        assertThat(table.moves()).containsExactly(ITALIAN + " c4f7 e8f7", "d2d4 d7d5");
        assertThat(table.games().get(1).start()).isEqualTo(Position.START);
    }

    @Test
    void aBoardThatIsTurnedRoundKeepsItsGame() {
        SimulatedTable table = SimulatedTable.setUp().play(ITALIAN);
        table.turns = 2;
        assertThat(table.observe().play("e1g1 g8f6").moves()).containsExactly(ITALIAN + " e1g1 g8f6");
    }

    @Property(seed = "1", tries = 10)
    void noiseOnAStillBoardIsNeverAMove(@ForAll long seed) {
        Random random = new Random(seed);
        SimulatedTable table = SimulatedTable.setUp().play(ITALIAN);
        table.misreading(seen ->
                Placement.ofLabels(square -> random.nextInt(33) == 0 ? random.nextInt(13) : seen.label(square)));
        for (int frame = 0; frame < 60; frame++) {
            table.observe();
        }
        assertThat(table.misreading(UnaryOperator.identity()).observe().moves()).containsExactly(ITALIAN);
    }

    @Property(seed = "2", tries = 8)
    void anyLegalGameSeenClearlyIsExact(@ForAll long seed) {
        Game game = SamplePositions.randomGame(new Random(seed), 120);
        SimulatedTable table = SimulatedTable.setUp();
        game.moves().forEach(move -> table.play(move.toString()));
        assertThat(table.games()).singleElement().extracting(Game::moves).isEqualTo(game.moves());
    }

    @Property(seed = "3", tries = 20)
    void whateverIsShownTheEventsAddUpToGamesOfLegalMoves(@ForAll long seed) {
        Random random = new Random(seed);
        SimulatedTable table = random.nextBoolean()
                ? SimulatedTable.setUp()
                : SimulatedTable.at(SamplePositions.anyPlacement(random).toString());
        for (int frame = 0; frame < 40; frame++) {
            List<Move> legal = Rules.legalMoves(table.position);
            Move any = Move.of(Square.ofIndex(random.nextInt(64)), Square.ofIndex(random.nextInt(64)));
            int choice = random.nextInt(20);
            if (choice == 0) {
                table.put(random.nextBoolean() ? Position.START : Position.of(SamplePositions.anyPlacement(random)));
            } else if (choice < 8 && table.position.placement().at(any.from()).isPresent()) {
                table.play(any.toString());
            } else if (choice < 17 && !legal.isEmpty()) {
                table.play(legal.get(random.nextInt(legal.size())).toString());
            } else {
                table.observe();
            }
        }
        table.games();
        List<Move> told = new ArrayList<>();
        for (GameEvent event : table.events) {
            if (event instanceof GameEvent.Moved moved) {
                told.add(moved.move());
                assertThat(moved.ply()).isEqualTo(told.size());
            } else if (event instanceof GameEvent.Corrected corrected) {
                told.subList(told.size() - corrected.withdrawn().size(), told.size())
                        .clear();
            } else if (event instanceof GameEvent.TakenBack takenBack) {
                told.subList(told.size() - takenBack.withdrawn().size(), told.size())
                        .clear();
            } else if (event instanceof GameEvent.GameOver over) {
                assertThat(Pgn.read(Pgn.write(over.game())).get(0).moves()).isEqualTo(told);
                told.clear();
            }
        }
        assertThat(told).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"g8f6 a2a3 d7d5", "d7d5 a2a3 g8f6"})
    void ofTwoOrdersOutOfSightTheOneThatAllowsEnPassantIsKept(String unseen) {
        SimulatedTable table =
                SimulatedTable.setUp().play("e2e4 h7h6 e4e5").playUnseen(unseen).observe();
        table.position = table.position.withEnPassant(Square.D6, Basis.GIVEN);

        assertThat(table.play("e5d6 c7d6").moves()).containsExactly("e2e4 h7h6 e4e5 g8f6 a2a3 d7d5 e5d6 c7d6");
    }
}
