package io.github.chessvision.synth.diagram;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.synth.diagram.DiagramArt.PieceSet;
import io.github.chessvision.synth.faults.Chance;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Makes the twelve pieces of one diagram. Training art is mixed, reshaped and repainted into designs of its own. */
final class PieceDesigner {
    private static final double INVENTED_SHARE = 0.27;

    private PieceDesigner() {}

    /** Returns pieces as on a site's 3D board, larger than their squares. */
    static List<Sprite> tall(DiagramArt art, int square, Chance chance) {
        PieceSet set = chance.pick(art.sets.stream().filter(PieceSet::solid).toList());
        int size = (int) (square * chance.between(1.15, 1.7));
        double width = chance.between(0.85, 1.1);
        boolean tinted = chance.of(0.3);
        List<Sprite> pieces = new ArrayList<>();
        for (Side side : List.of(Side.WHITE, Side.BLACK)) {
            PiecePaint paint = PiecePaint.tint(side, chance);
            for (PieceType type : PieceType.values()) {
                Sprite piece = sprite(set, side, type);
                piece = new Reshaping(width, chance.between(0.94, 1.02), 0, 0, 0, 0, 0, 0, 0, chance.of(0.3))
                        .apply(piece, piece, size);
                pieces.add(tinted ? paint.apply(piece) : piece);
            }
        }
        return pieces;
    }

    /** Returns the pieces in the order of {@link Piece}, each filling a square of {@code size} pixels. */
    static List<Sprite> design(DiagramArt art, boolean print, int size, Chance chance) {
        List<PieceSet> choices = print && (!art.varied || chance.of(0.75)) ? art.printSets : art.sets;
        PieceSet set = art.varied && chance.of(INVENTED_SHARE) ? InventedPieces.set(chance) : chance.pick(choices);
        if (!art.varied) {
            return set.pieces().stream()
                    .map(piece -> Reshaping.NONE.apply(piece, piece, size))
                    .toList();
        }
        double scale = chance.of(0.15) ? chance.between(0.7, 0.9) : chance.between(0.88, 1.1);
        double stroke = chance.of(0.4) ? chance.between(-0.8, 1) : 0;
        double strength = chance.of(0.2) ? 0 : chance.between(0.4, 1.2);
        boolean invented = !choices.contains(set);
        boolean mixed = chance.of(0.3);
        boolean grafted = !invented && chance.of(0.2);
        int blocks = !print && chance.of(0.06) ? chance.whole(13, 22) : 0;
        int tones = chance.whole(2, 4);
        // Some designs stand every head on one pedestal, and some show little but the head.
        PieceSet pedestal = !invented && chance.of(0.14) ? chance.pick(choices) : null;
        PieceType pedestalType = chance.of(0.5) ? PieceType.ROOK : PieceType.PAWN;
        double growth = pedestal != null
                ? chance.between(0.65, 1)
                : !invented && chance.of(0.12) ? chance.between(1.1, 1.5) : 1;
        // Repainting takes both sides from the white pieces, whose strokes are drawn in full.
        boolean repainted = chance.of(print ? 0.08 : 0.4);
        PiecePaint white =
                repainted ? PiecePaint.body(Side.WHITE, print, art, chance) : PiecePaint.tint(Side.WHITE, chance);
        PiecePaint black =
                repainted ? PiecePaint.body(Side.BLACK, print, art, chance) : PiecePaint.tint(Side.BLACK, chance);
        boolean painted = repainted || (!print && chance.of(0.25));
        List<Sprite> whites = new ArrayList<>();
        List<Sprite> blacks = new ArrayList<>();
        for (PieceType type : PieceType.values()) {
            PieceSet head = mixed && !(invented && chance.of(0.5)) ? chance.pick(choices) : set;
            PieceSet foot =
                    pedestal != null ? pedestal : grafted && type != PieceType.KNIGHT ? chance.pick(choices) : head;
            PieceType footType = pedestal != null ? pedestalType : type;
            boolean slim = type == PieceType.PAWN || type == PieceType.BISHOP;
            Reshaping shape =
                    Reshaping.random(scale, stroke, strength, chance).withHead(slim ? growth : Math.min(growth, 1.1));
            Function<Side, Sprite> shaped =
                    side -> shape.apply(sprite(head, side, type), sprite(foot, side, footType), size);
            Sprite light = shaped.apply(Side.WHITE);
            Sprite dark = repainted ? light : shaped.apply(Side.BLACK);
            if (blocks > 0) {
                light = light.pixelated(blocks, tones);
                dark = dark.pixelated(blocks, tones);
            }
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

    private static Sprite sprite(PieceSet set, Side side, PieceType type) {
        return set.pieces().get(Piece.of(side, type).ordinal());
    }
}
