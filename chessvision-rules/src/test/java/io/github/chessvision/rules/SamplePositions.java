package io.github.chessvision.rules;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.rules.internal.Rules;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Positions and games for tests. */
public final class SamplePositions {
    private SamplePositions() {}

    /** Returns a game of random legal moves, which ends early at mate or stalemate. */
    public static Game randomGame(Random random, int plies) {
        List<Move> moves = new ArrayList<>();
        Position position = Position.START;
        for (List<Move> legal = Rules.legalMoves(position);
                moves.size() < plies && !legal.isEmpty();
                legal = Rules.legalMoves(position)) {
            moves.add(legal.get(random.nextInt(legal.size())));
            position = position.after(moves.get(moves.size() - 1));
        }
        return Game.of(Position.START, moves);
    }

    /** Returns any men anywhere, on a board of any fullness; half of them have one king a side. */
    public static Placement anyPlacement(Random random) {
        double fullness = Math.pow(random.nextDouble(), 2);
        boolean tidy = random.nextBoolean();
        Placement placement = Placement.ofLabels(square -> {
            Piece piece = Piece.ALL.get(random.nextInt(Piece.ALL.size()));
            boolean untidy = piece.type() == PieceType.KING || (piece.type() == PieceType.PAWN && square / 8 % 7 == 0);
            return random.nextDouble() > fullness || (tidy && untidy) ? Placement.EMPTY : piece.label();
        });
        return tidy
                ? placement
                        .with(Square.ofIndex(random.nextInt(64)), Piece.WHITE_KING)
                        .with(Square.ofIndex(random.nextInt(64)), Piece.BLACK_KING)
                : placement;
    }

    /** Returns the moves of a line in UCI notation. */
    public static List<Move> moves(String uci) {
        return Arrays.stream(uci.split(" ", -1))
                .filter(word -> !word.isEmpty())
                .map(Move::parse)
                .toList();
    }

    /** Returns a path in the real data, and skips the test if that is absent. */
    public static Path data(String name) {
        Path path = Path.of(System.getProperty("chessvision.data", "absent")).resolve(name);
        assumeTrue(Files.exists(path));
        return path;
    }

    /** Counts the legal lines of so many plies. */
    static long perft(Position position, int depth) {
        List<Move> moves = Rules.legalMoves(position);
        return depth == 1
                ? moves.size()
                : moves.stream()
                        .mapToLong(move -> perft(position.after(move), depth - 1))
                        .sum();
    }
}
