package io.github.chessvision.synth.scene;

import java.util.Arrays;

/** Four samples a pixel, each the nearest surface so far, kept in tiles that exist only where something is drawn. */
final class Film {
    /** The flag, beside a sample's colour, of a surface that hides squares. */
    static final int HIDES = 1 << 24;

    /** Above that flag, how much shows through a sample, in 64ths. */
    static final int CLARITY_SHIFT = 25;

    private static final int TILE = 16;
    private static final long[] UNTOUCHED = new long[TILE * TILE];

    final int width;
    final int height;
    private final int tilesAcross;
    private final long[][] tiles;

    Film(int pixelsAcross, int pixelsDown) {
        width = 2 * pixelsAcross;
        height = 2 * pixelsDown;
        tilesAcross = width / TILE + 1;
        tiles = new long[tilesAcross * (height / TILE + 1)][];
        Arrays.fill(tiles, UNTOUCHED);
    }

    private long get(int x, int y) {
        return tiles[(y >> 4) * tilesAcross + (x >> 4)][(y & 15) * TILE + (x & 15)];
    }

    /** Returns whether a surface would show; {@code nearness} is 1 over its depth. */
    boolean shows(int x, int y, float nearness) {
        return Float.floatToRawIntBits(nearness) > (int) (get(x, y) >> 32);
    }

    void set(int x, int y, float nearness, int colour) {
        int tile = (y >> 4) * tilesAcross + (x >> 4);
        if (tiles[tile] == UNTOUCHED) {
            tiles[tile] = new long[TILE * TILE];
        }
        tiles[tile][(y & 15) * TILE + (x & 15)] = (long) Float.floatToRawIntBits(nearness) << 32 | colour;
    }

    /** Returns whether a hand shows at a point given in pixels. */
    boolean hides(double x, double y) {
        return x >= 0 && y >= 0 && 2 * x < width && 2 * y < height && (get((int) (2 * x), (int) (2 * y)) & HIDES) != 0;
    }

    /** Lays what was drawn over a picture. */
    void layOver(int[] pixels) {
        for (int tile = 0; tile < tiles.length; tile++) {
            int left = tile % tilesAcross * TILE;
            int top = tile / tilesAcross * TILE;
            for (int y = top; tiles[tile] != UNTOUCHED && y < Math.min(height, top + TILE); y += 2) {
                for (int x = left; x < Math.min(width, left + TILE); x += 2) {
                    int at = y / 2 * (width / 2) + x / 2;
                    int under = pixels[at];
                    pixels[at] = Palette.mix(
                            Palette.mix(colour(x, y, under), colour(x + 1, y, under), 128),
                            Palette.mix(colour(x, y + 1, under), colour(x + 1, y + 1, under), 128),
                            128);
                }
            }
        }
    }

    private int colour(int x, int y, int under) {
        long sample = get(x, y);
        return sample == 0 ? under : Palette.mix((int) sample & 0xFFFFFF, under, 4 * ((int) sample >> CLARITY_SHIFT));
    }
}
