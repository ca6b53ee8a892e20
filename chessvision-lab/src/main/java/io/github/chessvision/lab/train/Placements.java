package io.github.chessvision.lab.train;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.synth.MasterGames;
import io.github.chessvision.synth.diagram.DiagramScenes;
import java.util.List;
import java.util.random.RandomGenerator;

/** What stands on the boards that nets learn from. Chess sense is the decoder's job, so the nets must look at each piece. */
final class Placements {
    private static final List<PieceType> MENU =
            List.of(PieceType.QUEEN, PieceType.KNIGHT, PieceType.ROOK, PieceType.BISHOP);

    private Placements() {}

    /** Returns pieces of any kind, which stand as thickly as in a game or are strewn over the board. */
    static Placement senseless(MasterGames games, RandomGenerator random) {
        // A net that compares pieces must not count on how many of them are pawns.
        double pawns = random.nextDouble(0.55);
        if (random.nextBoolean()) {
            Placement game = random.nextInt(10) == 0 ? Placement.START : games.randomPlacement(random);
            return Placement.ofLabels(cell ->
                    game.label(cell) == Placement.EMPTY ? Placement.EMPTY : anyKind(game.label(cell), pawns, random));
        }
        double filled = random.nextInt(6) == 0 ? random.nextDouble(0, 0.14) : random.nextDouble(0.2, 0.52);
        return Placement.ofLabels(cell -> random.nextDouble() < filled
                ? anyKind(random.nextInt(1, Placement.LABELS), pawns, random)
                : Placement.EMPTY);
    }

    /** Returns a game's position or strewn pieces, at times with a file of officers that is no promotion menu. */
    static Placement drawn(MasterGames games, RandomGenerator random) {
        Placement placement = random.nextInt(3) == 0 ? games.randomPlacement(random) : DiagramScenes.scattered(random);
        if (random.nextInt(12) == 0) {
            Side side = random.nextBoolean() ? Side.WHITE : Side.BLACK;
            int first = random.nextInt(8 * (9 - MENU.size()));
            boolean downwards = random.nextBoolean();
            for (int i = 0; i < MENU.size(); i++) {
                if (random.nextInt(5) > 0) {
                    placement = placement.with(
                            Square.ofIndex(first + 8 * i),
                            Piece.of(side, MENU.get(downwards ? i : MENU.size() - 1 - i)));
                }
            }
        }
        return placement;
    }

    private static int anyKind(int label, double pawns, RandomGenerator random) {
        PieceType[] kinds = PieceType.values();
        PieceType kind = random.nextDouble() < pawns ? PieceType.PAWN : kinds[random.nextInt(kinds.length)];
        return Piece.of(Piece.ofLabel(label).side(), kind).label();
    }
}
