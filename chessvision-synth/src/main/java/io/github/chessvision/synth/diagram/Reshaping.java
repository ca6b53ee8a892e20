package io.github.chessvision.synth.diagram;

import io.github.chessvision.synth.faults.Chance;

/**
 * A change of a piece's proportions, which makes a new design from an old one. Lengths are shares of a square.
 *
 * @param bend how far the middle slides down
 * @param twist how much the head grows at the cost of the stem
 * @param waist how much the width swells and narrows along the height
 * @param lean how far the top slides sideways
 * @param stroke how much dark strokes thicken, from -1 to 1
 */
record Reshaping(
        double width,
        double height,
        double drop,
        double bend,
        double twist,
        double waist,
        double waistPhase,
        double lean,
        double stroke,
        boolean mirrored) {
    static final Reshaping NONE = new Reshaping(1, 1, 0, 0, 0, 0, 0, 0, 0, false);

    /** Where a grafted piece's head ends and its foot begins. */
    private static final double GRAFT = 0.66;

    static Reshaping random(double size, double stroke, double strength, Chance chance) {
        double height = size * (1 + strength * chance.between(-0.1, 0.05));
        return new Reshaping(
                size * (1 + strength * chance.between(-0.22, 0.14)),
                height,
                Math.max(0, 1 - height) * chance.between(0, 0.4) + chance.normal(0.012),
                strength * chance.normal(0.045),
                strength * chance.normal(0.025),
                strength * chance.between(0, 0.18),
                chance.between(0, 2 * Math.PI),
                chance.of(0.25) ? strength * chance.normal(0.1) : 0,
                stroke,
                chance.of(0.25));
    }

    /** Returns this with the head grown by a factor and the foot cut off, or below 1, shrunk above a tall foot. */
    Reshaping withHead(double growth) {
        double grown = Math.max(1, growth);
        double shrunk = Math.min(1, growth);
        return new Reshaping(
                width * grown,
                height * grown,
                drop + 0.42 * height * (grown - 1),
                bend + (shrunk - 1) / 2,
                twist,
                waist,
                waistPhase,
                lean,
                stroke,
                mirrored);
    }

    /** Draws a piece with the upper part of {@code head} and the lower part of {@code foot}. */
    Sprite apply(Sprite head, Sprite foot, int size) {
        Sprite piece = new Sprite(size);
        double reach = 0.27 / size;
        for (int y = 0; y < size; y++) {
            double v = ((y + 0.5) / size - 0.5 - drop) / height + 0.5;
            v -= bend * Math.sin(Math.PI * v) + twist * Math.sin(2 * Math.PI * v);
            double across = (mirrored ? -1 : 1) / (width * (1 + waist * Math.sin(8 * v + waistPhase)));
            Sprite source = v < GRAFT ? head : foot;
            double slide = lean * Math.pow(Math.max(0, 1 - v / GRAFT), 2) * 2;
            for (int x = 0; x < size; x++) {
                double u = ((x + 0.5) / size - 0.5 - slide) * across + 0.5;
                int colour = source.around(u, v, reach);
                piece.argb[y * size + x] = stroke == 0
                        ? colour
                        : Colours.mix(colour, extreme(source, u, v), (int) (256 * Math.abs(stroke)));
            }
        }
        return piece;
    }

    /** Returns the darkest pixel nearby, or for thinner strokes the lightest. */
    private int extreme(Sprite source, double u, double v) {
        int best = 0;
        int bestInk = Integer.MIN_VALUE;
        for (int i = 0; i < 4; i++) {
            int reach = stroke > 0 ? 3 : 2;
            int colour =
                    source.at((int) (u * source.size) - 1 + i % 2 * reach, (int) (v * source.size) - 1 + i / 2 * reach);
            int ink = ((colour >>> 24) - Colours.brightness(colour)) * (stroke > 0 ? 1 : -1);
            if (ink > bestInk) {
                best = colour;
                bestInk = ink;
            }
        }
        return best;
    }
}
