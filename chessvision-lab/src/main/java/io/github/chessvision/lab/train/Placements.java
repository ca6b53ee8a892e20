package io.github.chessvision.lab.train;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.synth.MasterGames;
import java.util.random.RandomGenerator;

/** What stands on rendered boards. Chess sense is the decoder's job, so the nets must look at each piece. */
final class Placements {
    private Placements() {}

    /** Returns pieces of any kind, which stand as thickly as in a game or are strewn over the board. */
    static Placement senseless(MasterGames games, RandomGenerator random) {
        // A net that compares pieces must not count on how many of them are pawns.
        double pawns = random.nextDouble(0.55);
        if (random.nextBoolean()) {
            Placement game = games.randomPlacement(random);
            return Placement.ofLabels(cell ->
                    game.label(cell) == Placement.EMPTY ? Placement.EMPTY : anyKind(game.label(cell), pawns, random));
        }
        double filled = random.nextInt(12) == 0 ? random.nextDouble(0, 0.1) : random.nextDouble(0.22, 0.5);
        return Placement.ofLabels(cell -> random.nextDouble() < filled
                ? anyKind(random.nextInt(1, Placement.LABELS), pawns, random)
                : Placement.EMPTY);
    }

    private static int anyKind(int label, double pawns, RandomGenerator random) {
        PieceType[] kinds = PieceType.values();
        PieceType kind = random.nextDouble() < pawns ? PieceType.PAWN : kinds[random.nextInt(kinds.length)];
        return Piece.of(Piece.ofLabel(label).side(), kind).label();
    }
}
