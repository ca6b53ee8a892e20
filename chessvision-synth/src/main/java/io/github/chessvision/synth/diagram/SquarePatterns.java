package io.github.chessvision.synth.diagram;

import io.github.chessvision.synth.diagram.DiagramArt.BoardTexture;
import io.github.chessvision.synth.faults.Chance;
import java.util.Arrays;
import java.util.function.IntFunction;

/** The empty squares of a board: each method returns the tile for each cell. */
final class SquarePatterns {
    private SquarePatterns() {}

    static boolean isLight(int cell) {
        return (cell + cell / 8) % 2 == 0;
    }

    /** Returns a site's or a program's theme. */
    static IntFunction<Sprite> screen(DiagramArt art, int size, Chance chance) {
        if (chance.of(0.5)) {
            int light = Colours.random(chance, 0.45, chance.of(0.85) ? 190 : 110, 255);
            int most = Colours.brightness(light) - 20;
            int dark = Colours.random(chance, 0.8, chance.of(0.85) ? Math.min(95, most) : 25, most);
            return pair(flat(light, size), flat(dark, size));
        }
        BoardTexture texture = chance.pick(art.boards);
        Sprite first = texture.pictures().get(0);
        if (texture.pictures().size() == 2) {
            return pair(first.resized(size), texture.pictures().get(1).resized(size));
        }
        return cell -> first.resized(size, (cell % 8 + 0.5) / 8, (Math.floorDiv(cell, 8) + 0.5) / 8, 0.125, 0.125);
    }

    /** Returns squares that are nearly white and nearly black. */
    static IntFunction<Sprite> stark(int size, Chance chance) {
        return pair(flat(Colours.grey(chance.whole(220, 255)), size), flat(Colours.grey(chance.whole(0, 25)), size));
    }

    /** Returns white squares, and dark ones that are hatched, dotted, speckled or grey. */
    static IntFunction<Sprite> print(int size, Chance chance) {
        double style = chance.between(0, 1);
        double period = Math.max(2.2, size / chance.between(4.5, 16));
        double cover = chance.of(0.1) ? chance.between(0.5, 0.7) : chance.between(0.12, 0.5);
        double angle = chance.of(0.75) ? Math.PI / 4 + chance.normal(0.04) : chance.whole(0, 3) * Math.PI / 4;
        double stepX = Math.cos(angle) / period;
        double stepY = Math.sin(angle) / period;
        int ink = Colours.grey(chance.of(0.7) ? 0 : chance.whole(0, 110));
        Sprite dark = new Sprite(size);
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                double along = x * stepX + y * stepY;
                double across = x * stepY - y * stepX;
                double inked;
                if (style < 0.6) {
                    inked = line(along, period, cover);
                } else if (style < 0.67) {
                    inked = Math.max(line(along, period, cover / 2), line(across, period, cover / 2));
                } else if (style < 0.75) {
                    inked = line(along, period, Math.sqrt(cover)) * line(across, period, Math.sqrt(cover));
                } else {
                    inked = style < 0.85 ? (chance.of(cover) ? 0.8 : 0.08) : cover;
                }
                dark.argb[y * size + x] = Colours.mix(Colours.WHITE, ink, (int) (256 * inked)) | Colours.BLACK;
            }
        }
        return pair(flat(Colours.WHITE, size), dark);
    }

    /** Returns how much of a pixel parallel lines cover; {@code phase} counts periods. */
    private static double line(double phase, double period, double cover) {
        double distance = Math.abs(phase - Math.rint(phase)) * period;
        return Math.max(0, Math.min(Math.min(1, cover * period), cover * period / 2 + 0.5 - distance));
    }

    private static Sprite flat(int colour, int size) {
        Sprite tile = new Sprite(size);
        Arrays.fill(tile.argb, colour);
        return tile;
    }

    private static IntFunction<Sprite> pair(Sprite light, Sprite dark) {
        return cell -> isLight(cell) ? light : dark;
    }
}
