package io.github.chessvision.book.internal.notation;

import static io.github.chessvision.book.internal.notation.PrintedMove.UNSAID;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.rules.internal.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Gives printed moves their meaning in a position. It tests only the few moves that the print allows. */
public final class Legality {
    /** How many ambiguous moves of one run are followed up. */
    private static final int MOST_FORKS = 6;

    private final PieceLetters letters;

    /** Reads moves by a book's letters. */
    public Legality(PieceLetters letters) {
        this.letters = letters;
    }

    /** Returns whether a side can be the one to move. */
    public static boolean mayMove(Placement placement, Side side) {
        return Rules.isPlayable(placement)
                && Rules.checks(placement, side.opponent()).isEmpty();
    }

    /** Returns whether a move is legal in a position where {@link #mayMove} holds. */
    public static boolean isLegal(Position position, Move move) {
        Placement placement = position.placement();
        Piece piece = placement.at(move.from()).orElse(null);
        if (piece == null
                || piece.side() != position.turn()
                || placement
                        .at(move.to())
                        .filter(target -> target.side() == piece.side())
                        .isPresent()
                || move.promotion().isPresent()
                        != (piece.type() == PieceType.PAWN && move.to().rank() % 7 == 0)) {
            return false;
        }
        if (Rules.isNatural(placement, move)) {
            return Rules.checks(position.after(move).placement(), position.turn())
                    .isEmpty();
        }
        boolean special = piece.type() == PieceType.KING
                ? move.from().rank() == move.to().rank()
                        && Math.abs(move.from().file() - move.to().file()) == 2
                : piece.type() == PieceType.PAWN && position.enPassant().equals(Optional.of(move.to()));
        return special && Rules.legalMoves(position).contains(move);
    }

    /** Returns the longest legal reading of a run from one of its moves on, up to where two are as long. */
    List<Move> read(Position position, MoveRun run, int offset) {
        return read(position, run.moves().subList(offset, run.moves().size()), true, MOST_FORKS);
    }

    private List<Move> read(Position from, List<PrintedMove> printed, boolean strict, int forks) {
        List<Move> moves = new ArrayList<>();
        Position position = from;
        for (PrintedMove next : printed) {
            List<Move> meanings = meanings(position, next, strict && moves.isEmpty());
            if (meanings.size() != 1) {
                if (meanings.size() <= forks) {
                    List<PrintedMove> rest = printed.subList(moves.size() + 1, printed.size());
                    moves.addAll(longest(position, next, meanings, rest, forks - meanings.size()));
                }
                break;
            }
            moves.add(meanings.get(0));
            position = position.after(meanings.get(0));
        }
        return moves;
    }

    private List<Move> longest(
            Position position, PrintedMove fork, List<Move> meanings, List<PrintedMove> rest, int forks) {
        List<Move> best = List.of();
        int bestMerit = -1;
        for (Move meaning : meanings) {
            List<Move> line = new ArrayList<>(List.of(meaning));
            line.addAll(read(position.after(meaning), rest, false, forks));
            int merit = 2 * line.size() + (PieceLetters.isUsual(fork.piece(), mover(position, meaning)) ? 1 : 0);
            best = merit > bestMerit ? line : merit == bestMerit ? List.of() : best;
            bestMerit = Math.max(merit, bestMerit);
        }
        return best;
    }

    static PieceType mover(Position position, Move move) {
        return position.placement().at(move.from()).orElseThrow().type();
    }

    /** Within a run a mark of capture or check may be misprinted; on its first move the marks tell whether it fits. */
    private List<Move> meanings(Position position, PrintedMove printed, boolean strict) {
        List<Move> moves = new ArrayList<>();
        if (printed.castles()) {
            int home = position.turn() == Side.WHITE ? 0 : 7;
            Move castling = Move.of(Square.of(4, home), Square.of(printed.toFile(), home));
            boolean legal = isLegal(position, castling) && mover(position, castling) == PieceType.KING;
            return legal ? List.of(castling) : moves;
        }
        boolean bare = printed.piece().isEmpty();
        boolean squares = printed.fromFile() != UNSAID && printed.fromRank() != UNSAID;
        Set<PieceType> types = letters.meanings(printed.piece());
        for (Square from : Square.ALL) {
            int label = position.placement().label(from.index());
            if (label == Placement.EMPTY
                    || (printed.fromFile() != UNSAID && printed.fromFile() != from.file())
                    || (printed.fromRank() != UNSAID && printed.fromRank() != from.rank())) {
                continue;
            }
            Piece piece = Piece.ofLabel(label);
            boolean pawn = piece.type() == PieceType.PAWN;
            if (piece.side() != position.turn() || !(types.contains(piece.type()) || (bare && squares))) {
                continue;
            }
            if (pawn
                    ? printed.fromFile() == UNSAID && bare && from.file() != printed.toFile()
                    : printed.toRank() == UNSAID) {
                continue;
            }
            int rank =
                    printed.toRank() != UNSAID ? printed.toRank() : from.rank() + (piece.side() == Side.WHITE ? 1 : -1);
            Square to = Square.of(printed.toFile(), rank);
            if (pawn && rank % 7 == 0) {
                for (PieceType promoted : letters.meanings(printed.promotion())) {
                    if (promoted != PieceType.KING && promoted != PieceType.PAWN) {
                        moves.add(new Move(from, to, Optional.of(promoted)));
                    }
                }
            } else {
                moves.add(Move.of(from, to));
            }
        }
        moves.removeIf(move -> !isLegal(position, move) || (printed.captures() && !captures(position, move)));
        if (strict || moves.size() > 1) {
            moves.removeIf(move -> printed.checks()
                    ? Rules.checks(
                                    position.after(move).placement(),
                                    position.turn().opponent())
                            .isEmpty()
                    : letters.capturesMarked()
                            && !printed.captures()
                            && printed.fromFile() == UNSAID
                            && captures(position, move));
        }
        return moves;
    }

    private static boolean captures(Position position, Move move) {
        return position.placement().at(move.to()).isPresent()
                || (mover(position, move) == PieceType.PAWN
                        && move.from().file() != move.to().file());
    }

    /** Returns the side whose piece stands where a printed move would have put it. */
    public Optional<Side> justPlayedBy(Placement placement, PrintedMove printed, Side numbered) {
        if (printed.castles()) {
            int home = numbered == Side.WHITE ? 0 : 7;
            return placement
                                    .at(Square.of(printed.toFile(), home))
                                    .equals(Optional.of(Piece.of(numbered, PieceType.KING)))
                            && placement
                                    .at(Square.of((printed.toFile() + 4) / 2, home))
                                    .equals(Optional.of(Piece.of(numbered, PieceType.ROOK)))
                    ? Optional.of(numbered)
                    : Optional.empty();
        }
        if (printed.toRank() == UNSAID) {
            return Optional.empty();
        }
        Set<PieceType> types = letters.meanings(printed.promotion().isEmpty() ? printed.piece() : printed.promotion());
        return placement
                .at(Square.of(printed.toFile(), printed.toRank()))
                .filter(piece -> types.contains(piece.type()))
                .map(Piece::side);
    }

    /** Returns the side that can have made one placement of another by one move. */
    public static Optional<Side> moverBetween(Placement before, Placement after) {
        if (before.differences(after) > 4) {
            return Optional.empty();
        }
        List<Square> changed = Square.ALL.stream()
                .filter(square -> !before.at(square).equals(after.at(square)))
                .toList();
        for (Square from : changed) {
            for (Square to : changed) {
                Piece moved = before.at(from).orElse(null);
                Piece landed = after.at(to).orElse(null);
                if (moved == null || landed == null || !mayMove(before, moved.side())) {
                    continue;
                }
                Move move = new Move(from, to, Optional.of(landed.type()).filter(type -> type != moved.type()));
                Position position = Position.of(before).withTurn(moved.side(), Basis.ASSUMED);
                position = changed.size() == 3 ? position.withEnPassant(to, Basis.ASSUMED) : position;
                if (isLegal(position, move) && position.after(move).placement().equals(after)) {
                    return Optional.of(moved.side());
                }
            }
        }
        return Optional.empty();
    }
}
