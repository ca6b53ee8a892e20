package io.github.chessvision.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Attack;
import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Castling;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.PositionInterpreter;
import io.github.chessvision.core.chess.Report;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.rules.internal.Rules;
import io.github.wolfraam.chessgame.ChessGame;
import io.github.wolfraam.chessgame.notation.NotationType;
import java.util.EnumSet;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesInterpreterTest {
    private final PositionInterpreter rules = new RulesInterpreter();

    private Report report(String fen) {
        return rules.interpret(Position.parse(fen));
    }

    @Property(seed = "1", tries = 400)
    void theQuickSearchForAMoveAgreesWithTheListOfMoves(@ForAll long seed) {
        Placement placement = SamplePositions.anyPlacement(new Random(seed));
        Assume.that(Rules.isPlayable(placement));

        for (Side side : Side.values()) {
            Position position =
                    Position.of(placement).withTurn(side, Basis.GIVEN).withCastling(Set.of(), Basis.GIVEN);
            assertThat(Rules.hasPlainMove(placement, side))
                    .as(position.fen())
                    .isEqualTo(!Rules.legalMoves(position).isEmpty());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "8/8/8/8/8/8/8/8, MissingKing MissingKing",
        "k7/8/8/8/8/8/8/K6K, ExtraKings",
        "8/8/8/3kK3/8/8/8/8, AdjacentKings",
        "k6R/8/8/8/8/8/8/K6r, BothInCheck",
        "k6R/8/8/8/8/8/8/K7 w, WaitingSideInCheck",
        "k6P/8/8/8/8/8/8/K6p, PawnOnBackRank PawnOnBackRank",
        "k7/8/8/8/8/P7/PPPPPPPP/K7, TooMany",
        "7k/6pp/8/8/8/QQQQQ3/QQQQQ3/K7, TooMany TooManyPromoted",
        "7k/8/8/8/8/NNNNNN2/NNNNN3/K7, TooMany TooManyPromoted",
        "rnbqkbnr/pppppppp/8/8/8/N7/PPPPPPPP/RNBQKBNR, TooManyMen TooManyPromoted",
        "k7/8/8/8/8/8/PPPPPPPP/K1B1B3, TooManyPromoted",
        "k7/2N5/1N6/8/8/8/8/K7, ImpossibleCheck",
        "R3k2R/8/8/8/8/8/8/K7, ImpossibleCheck",
        "8/8/8/8/8/3k4/4P3/K7, ImpossibleCheck",
        "4k3/8/8/8/8/8/8/4K2R w KQ, ImpossibleCastling",
        "4k3/8/8/8/8/8/4P3/4K3 b - e3, ImpossibleEnPassant",
        "4k3/8/8/8/4P3/8/8/4K3 w - e3, ImpossibleEnPassant"
    })
    void everyReasonIsGiven(String fen, String reasons) {
        assertThat(report(fen).problems())
                .extracting(problem -> problem.getClass().getSimpleName())
                .containsExactlyInAnyOrder(reasons.split(" ", -1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "k6R/8/8/8/8/8/8/K7",
                "4k3/8/3N4/8/8/8/8/K3R3 b",
                "3Qk3/8/8/8/8/8/8/K7 b",
                "5k2/8/8/8/8/8/8/5RK1 b",
                "4N3/2k4R/8/8/8/8/8/K7 b",
                "8/3k4/4P3/8/8/8/8/K2R4 b",
                "4k3/8/8/8/4P3/8/8/4K3 b - e3"
            })
    void positionsThatAMoveCanReachAreLegal(String fen) {
        assertThat(report(fen).problems()).isEmpty();
    }

    @Test
    void aDoubleCheckByEnPassantIsPossible() {
        Position discovered = Position.parse("8/8/3k4/2pP4/8/B7/8/K2R4 w - c6").after(Move.parse("d5c6"));
        assertThat(rules.interpret(discovered).attacks())
                .extracting(Attack::from)
                .containsExactly(Square.A3, Square.D1);
        assertThat(rules.interpret(discovered).legal()).isTrue();
    }

    @Test
    void aCheckNamesItsKingItsPieceAndItsSquare() {
        assertThat(report("4k3/8/8/1B6/8/8/8/4K3").attacks())
                .containsExactly(new Attack(Side.BLACK, Square.E8, Piece.WHITE_BISHOP, Square.B5));
        assertThat(report("8/8/8/3P4/4k3/8/8/4K3").attacks()).isEmpty();
    }

    @Test
    void anAssumedTurnGoesToTheSideInCheck() {
        Position checked = rules.withTurnFromCheck(Position.parse("k6R/8/8/8/8/8/8/K7"));
        assertThat(checked.turn()).isEqualTo(Side.BLACK);
        assertThat(checked.turnBasis()).isEqualTo(Basis.SEEN);
        assertThat(rules.withTurnFromCheck(Position.parse("k6R/8/8/8/8/8/8/K7 w"))
                        .turn())
                .isEqualTo(Side.WHITE);
    }

    @Test
    void mateAndStalemateAreFoundWithTheTurnUnknown() {
        assertThat(report("k6R/8/1K6/8/8/8/8/8").checkmated()).containsExactly(Side.BLACK);
        assertThat(report("k7/2Q5/8/8/8/8/8/K7").stalemated()).containsExactly(Side.BLACK);
        assertThat(report("k7/2Q5/8/8/8/8/8/K7 w").stalemate()).isFalse();
    }

    @Test
    void mateIsNotCalledWhereEnPassantMightEscape() {
        String placement = "8/8/6pp/6pk/5pP1/7P/8/4B2K";
        assertThat(report(placement).checkmate()).isFalse();
        assertThat(report(placement + " b - g3").checkmate()).isFalse();
        assertThat(report(placement + " b - -").checkmate()).isTrue();
    }

    @Property(seed = "1", tries = 3000)
    void anyPlacementWithAnyFieldsGetsAReport(@ForAll long seed) {
        Random random = new Random(seed);
        Position position = Position.of(SamplePositions.anyPlacement(random))
                .withTurn(
                        random.nextBoolean() ? Side.WHITE : Side.BLACK,
                        random.nextBoolean() ? Basis.GIVEN : Basis.ASSUMED);
        if (random.nextInt(3) == 0) {
            position = position.withCastling(EnumSet.allOf(Castling.class), Basis.GIVEN)
                    .withEnPassant(Square.ofIndex(random.nextInt(64)), Basis.GIVEN);
        }
        Report report = rules.interpret(position);
        assertThat(report.problems())
                .allSatisfy(problem -> assertThat(problem.message()).isNotBlank());
        assertThat(report.checkmated()).allMatch(report::inCheck);
        assertThat(report.stalemated()).noneMatch(report::inCheck);
        assertThat(!report.legal() || Rules.isPlayable(position.placement())).isTrue();
    }

    @Property(seed = "2", tries = 500)
    void swappingTheColoursSwapsTheReport(@ForAll long seed) {
        Placement placement = SamplePositions.anyPlacement(new Random(seed));
        Placement swapped = Placement.ofLabels(square -> placement
                .at(Square.ofIndex(square ^ 56))
                .map(piece -> Piece.of(piece.side().opponent(), piece.type()).label())
                .orElse(Placement.EMPTY));
        Report report = rules.interpret(Position.of(placement));
        Report other = rules.interpret(Position.of(swapped));
        assertThat(other.problems()).hasSameSizeAs(report.problems());
        assertThat(other.inCheck(Side.WHITE)).isEqualTo(report.inCheck(Side.BLACK));
        assertThat(other.checkmated()).hasSameSizeAs(report.checkmated());
    }

    @Property(seed = "3", tries = 40)
    void playedPositionsAreLegalAndAgreeWithTheChessLibrary(@ForAll long seed) {
        Game game = SamplePositions.randomGame(new Random(seed), 200);
        ChessGame library = new ChessGame();
        Position position = game.start();
        for (Move move : game.moves()) {
            library.playMove(NotationType.SAN, Rules.san(position, move));
            position = position.after(move);
            Report report = rules.interpret(position);
            boolean stuck = library.getLegalMoves().isEmpty();
            assertThat(report.problems()).as(position.fen()).isEmpty();
            assertThat(rules.interpret(Position.of(position.placement())).problems())
                    .isEmpty();
            assertThat(library.getFen()).startsWith(position.fen().replaceFirst("( \\S+){3}$", " "));
            assertThat(report.inCheck(position.turn())).isEqualTo(library.isKingAttacked());
            assertThat(report.checkmate()).isEqualTo(stuck && library.isKingAttacked());
            assertThat(report.stalemate()).isEqualTo(stuck && !library.isKingAttacked());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -, 97862",
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -, 2812",
        "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -, 9467"
    })
    void threePliesReachThePublishedNumberOfPositions(String fen, long leaves) {
        assertThat(SamplePositions.perft(Position.parse(fen), 3)).isEqualTo(leaves);
    }
}
