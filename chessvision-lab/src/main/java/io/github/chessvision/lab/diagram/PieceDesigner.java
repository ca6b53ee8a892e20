package io.github.chessvision.lab.diagram;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.lab.diagram.DiagramArt.PieceSet;
import io.github.chessvision.lab.faults.Chance;
import java.util.ArrayList;
import java.util.List;

/** Makes the twelve pieces of one diagram. Training art is mixed, reshaped and repainted into designs of its own. */
final class PieceDesigner {
    private PieceDesigner() {}

    /** Returns the pieces in the order of {@link Piece}, each filling a square of {@code size} pixels. */
    static List<Sprite> design(DiagramArt art, boolean print, int size, Chance chance) {
        List<PieceSet> choices = print && (!art.varied || chance.of(0.75)) ? art.printSets : art.sets;
        PieceSet set = chance.pick(choices);
        if (!art.varied) {
            return set.pieces().stream()
                    .map(piece -> Reshaping.NONE.apply(piece, piece, size))
                    .toList();
        }
        double scale = chance.of(0.15) ? chance.between(0.7, 0.9) : chance.between(0.88, 1.1);
        double stroke = chance.of(0.4) ? chance.between(-0.8, 1) : 0;
        double strength = chance.of(0.2) ? 0 : chance.between(0.4, 1.2);
        boolean mixed = chance.of(0.3);
        boolean grafted = chance.of(0.2);
        // Repainting takes both sides from the white pieces, whose strokes are drawn in full.
        boolean repainted = chance.of(print ? 0.08 : 0.4);
        Paint white = repainted ? Paint.body(Side.WHITE, print, art, chance) : Paint.tint(Side.WHITE, chance);
        Paint black = repainted ? Paint.body(Side.BLACK, print, art, chance) : Paint.tint(Side.BLACK, chance);
        boolean painted = repainted || (!print && chance.of(0.25));
        List<Sprite> whites = new ArrayList<>();
        List<Sprite> blacks = new ArrayList<>();
        for (PieceType type : PieceType.values()) {
            PieceSet head = mixed ? chance.pick(choices) : set;
            PieceSet foot = grafted && type != PieceType.KNIGHT ? chance.pick(choices) : head;
            Reshaping shape = Reshaping.random(scale, stroke, strength, chance);
            Sprite light = shaped(shape, head, foot, Piece.of(Side.WHITE, type), size);
            Sprite dark = repainted ? light : shaped(shape, head, foot, Piece.of(Side.BLACK, type), size);
            whites.add(painted ? white.apply(light) : light);
            blacks.add(painted ? black.apply(dark) : dark);
        }
        whites.addAll(blacks);
        if (chance.of(repainted ? 0.45 : 0.08)) {
            int outline = Colours.random(chance, 0.5, 0, 60);
            double width = chance.between(0.5, 0.04 * size);
            whites.replaceAll(piece -> piece.rimmed(outline, width, 0));
        }
        if (!print && chance.of(0.2)) {
            int rim = Colours.scaled(chance.of(0.7) ? Colours.BLACK : Colours.WHITE, chance.whole(50, 170));
            int shift = chance.whole(0, size / 16);
            whites.replaceAll(piece -> piece.rimmed(rim, 1, shift));
        }
        return whites;
    }

    private static Sprite shaped(Reshaping shape, PieceSet head, PieceSet foot, Piece piece, int size) {
        return shape.apply(head.pieces().get(piece.ordinal()), foot.pieces().get(piece.ordinal()), size);
    }
}
