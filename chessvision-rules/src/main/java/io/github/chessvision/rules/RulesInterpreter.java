package io.github.chessvision.rules;

import io.github.chessvision.core.chess.Attack;
import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Castling;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.PositionInterpreter;
import io.github.chessvision.core.chess.Problem;
import io.github.chessvision.core.chess.Report;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.internal.Immutable;
import io.github.chessvision.rules.internal.Attacks;
import io.github.chessvision.rules.internal.LastMove;
import io.github.chessvision.rules.internal.Rules;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Judges positions by the rules of chess and Chess960. Mate and stalemate need one king a side. */
public final class RulesInterpreter implements PositionInterpreter {
    /** Creates the interpreter, which holds no state. */
    public RulesInterpreter() {}

    @Override
    public Report interpret(Position position) {
        Placement placement = position.placement();
        List<Side> turns = possibleTurns(position);
        List<Problem> problems = new ArrayList<>(Material.problems(placement));
        List<Attack> attacks = new ArrayList<>();
        Set<Side> checked = EnumSet.noneOf(Side.class);
        for (Side side : Side.values()) {
            List<Attack> checks = Attacks.on(placement, side);
            attacks.addAll(checks);
            if (!checks.isEmpty()) {
                checked.add(side);
                addCheckProblems(placement, side, checks, turns, problems);
            }
        }
        if (checked.size() == 2) {
            problems.add(new Problem.BothInCheck());
        }
        addAdjacentKings(placement, problems);
        addFieldProblems(position, turns, problems);

        Set<Side> mated = EnumSet.noneOf(Side.class);
        Set<Side> stalemated = EnumSet.noneOf(Side.class);
        for (Side side : turns) {
            if (Rules.isPlayable(placement) && !checked.contains(side.opponent()) && !canMove(position, side)) {
                (checked.contains(side) ? mated : stalemated).add(side);
            }
        }
        return new Report(problems, attacks, mated, stalemated);
    }

    @Override
    public Position withTurnFromCheck(Position position) {
        if (position.turnBasis() != Basis.ASSUMED) {
            return position;
        }
        boolean white = Attacks.isChecked(position.placement(), Side.WHITE);
        return white == Attacks.isChecked(position.placement(), Side.BLACK)
                ? position
                : position.withTurn(white ? Side.WHITE : Side.BLACK, Basis.SEEN);
    }

    private static List<Side> possibleTurns(Position position) {
        return position.turnBasis() == Basis.ASSUMED ? List.of(Side.values()) : List.of(position.turn());
    }

    private static void addCheckProblems(
            Placement placement, Side side, List<Attack> checks, List<Side> turns, List<Problem> problems) {
        if (!turns.contains(side)) {
            problems.add(new Problem.WaitingSideInCheck(side));
        }
        if (placement.count(Piece.of(side, PieceType.KING)) == 1 && !LastMove.couldCheck(placement, side)) {
            problems.add(new Problem.ImpossibleCheck(
                    side, checks.stream().map(Attack::from).collect(Immutable.list())));
        }
    }

    private static void addAdjacentKings(Placement placement, List<Problem> problems) {
        for (Square white : Attacks.squaresOf(placement, Piece.WHITE_KING)) {
            for (Square black : Attacks.squaresOf(placement, Piece.BLACK_KING)) {
                if (Attacks.reaches(placement, Piece.WHITE_KING, white.index(), black.index())) {
                    problems.add(new Problem.AdjacentKings(white, black));
                }
            }
        }
    }

    private static void addFieldProblems(Position position, List<Side> turns, List<Problem> problems) {
        for (Castling right : Castling.values()) {
            if (position.castling().contains(right)
                    && !position.castlingFiles().isPossible(right, position.placement())) {
                problems.add(new Problem.ImpossibleCastling(right));
            }
        }
        position.enPassant()
                .filter(square ->
                        turns.stream().noneMatch(turn -> LastMove.couldPass(position.placement(), square, turn)))
                .ifPresent(square -> problems.add(new Problem.ImpossibleEnPassant(square)));
    }

    /** Where the last move is unknown, an en passant capture that it may allow counts as a move. */
    private static boolean canMove(Position position, Side side) {
        Position toMove = position.withTurn(side, Basis.GIVEN);
        if (Rules.hasPlainMove(position.placement(), side)
                || !Rules.legalMoves(toMove).isEmpty()) {
            return true;
        }
        return position.enPassantBasis() == Basis.ASSUMED
                && Square.ALL.stream()
                        .filter(square -> LastMove.couldPass(position.placement(), square, side))
                        .anyMatch(square -> !Rules.legalMoves(toMove.withEnPassant(square, Basis.GIVEN))
                                .isEmpty());
    }
}
