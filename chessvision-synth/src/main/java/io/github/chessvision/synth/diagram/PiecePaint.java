package io.github.chessvision.synth.diagram;

import io.github.chessvision.core.chess.Side;
import io.github.chessvision.synth.faults.Chance;
import org.jspecify.annotations.Nullable;

/**
 * New colours for a piece: what was black becomes {@code lines}, and what was white runs from {@code lit} to {@code
 * shaded} along a direction, with the grain of a texture.
 */
record PiecePaint(
        int lines,
        int lit,
        int shaded,
        double angle,
        double bands,
        @Nullable Sprite grain) {
    /** Shifts the colours of a piece that already has its side's look. */
    static PiecePaint tint(Side side, Chance chance) {
        int light = Colours.random(chance, 0.55, side == Side.WHITE ? 175 : 130, 255);
        return new PiecePaint(Colours.random(chance, 0.9, 0, side == Side.WHITE ? 80 : 70), light, light, 0, 1, null);
    }

    /** Paints a white piece as a piece of either side. */
    static PiecePaint body(Side side, boolean print, DiagramArt art, Chance chance) {
        boolean white = side == Side.WHITE;
        double colourful = chance.of(0.5) ? 0.1 : 0.8;
        int body =
                white ? Colours.random(chance, 0.7 * colourful, 185, 255) : Colours.random(chance, colourful, 15, 105);
        if (print) {
            body = white ? Colours.WHITE : Colours.BLACK;
        }
        int lines = !white && chance.of(0.25)
                ? Colours.mix(body, Colours.WHITE, chance.whole(40, 160))
                : Colours.scaled(body, chance.whole(0, white ? 150 : 220));
        boolean flat = print || chance.of(0.3);
        return new PiecePaint(
                lines | Colours.BLACK,
                flat ? body : Colours.mix(body, Colours.WHITE, chance.whole(0, white ? 200 : 70)),
                flat ? body : Colours.scaled(body, chance.whole(white ? 150 : 80, 256)) | Colours.BLACK,
                chance.of(0.5) ? chance.normal(0.3) : chance.between(0, 2 * Math.PI),
                chance.of(0.7) ? 1 : chance.between(1.5, 4),
                !flat && chance.of(0.25) ? chance.pick(art.boards).pictures().get(0) : null);
    }

    Sprite apply(Sprite piece) {
        int size = piece.size;
        Sprite painted = new Sprite(size);
        double stepX = Math.cos(angle) * bands * 1.5 / size;
        double stepY = Math.sin(angle) * bands * 1.5 / size;
        for (int i = 0; i < piece.argb.length; i++) {
            int alpha = piece.argb[i] >>> 24;
            if (alpha == 0) {
                continue;
            }
            double along = (i % size - size / 2.0) * stepX + (Math.floorDiv(i, size) - size / 2.0) * stepY + 8.5;
            int fill = Colours.mix(lit, shaded, (int) (256 * (1 - Math.abs(along % 2 - 1))));
            if (grain != null) {
                int vein = Colours.brightness(grain.at(i % size, i / size)) - Colours.brightness(grain.at(9, 9));
                fill = Colours.mix(fill, vein > 0 ? Colours.WHITE : Colours.BLACK, Math.min(60, 3 * Math.abs(vein)));
            }
            int share = Math.min(256, 272 * Colours.brightness(piece.argb[i]) / alpha);
            painted.argb[i] = Colours.scaled(Colours.mix(lines, fill, share) | Colours.BLACK, alpha + (alpha >> 7));
        }
        return painted;
    }
}
