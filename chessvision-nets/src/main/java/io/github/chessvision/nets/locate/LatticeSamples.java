package io.github.chessvision.nets.locate;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.nets.locate.LatticeFit.Fit;

/** A detector's maps at the points and squares of one lattice, each sampled once for all the boards that might lie on it. */
final class LatticeSamples {
    /** The boards and the rings around them reach this far from the lattice's origin, either way. */
    private static final int REACH = 8;

    private static final int SIDE = 2 * REACH + 1;

    private final BoardMaps maps;
    private final Homography lattice;

    /** Each sample is kept 1 too high, so that 0 stands for one that has not been taken. */
    private final float[] area = new float[SIDE * SIDE];

    private final float[] inner = new float[SIDE * SIDE];
    private final float[] edge = new float[SIDE * SIDE];

    LatticeSamples(BoardMaps maps, Homography lattice) {
        this.maps = maps;
        this.lattice = lattice;
    }

    /** Returns the fit of the board whose first corner is a lattice point, from (-7, -7) to (0, 0). */
    Fit judged(int left, int top, int matched) {
        double inside = 0;
        double around = 0;
        double beyond = 0;
        double rim = 0;
        for (int y = -1; y <= 8; y++) {
            for (int x = -1; x <= 8; x++) {
                int least = Math.min(x, y);
                int most = Math.max(x, y);
                double square = sample(area, maps.area(), left + x, top + y, 0.5);
                if (least < 0 || most == 8) {
                    around += square;
                } else {
                    inside += square;
                }
                if (least == 0 || (least > 0 && most == 8)) {
                    beyond += sample(inner, maps.inner(), left + x, top + y, 0);
                    rim += sample(edge, maps.edge(), left + x, top + y, 0);
                }
            }
        }
        Homography grid = Homography.scaling(1, 1, left, top).then(lattice);
        return new Fit(grid, matched, inside / 64, around / 36, beyond / 32, rim / 32);
    }

    private double sample(float[] taken, HeatMap map, int x, int y, double shift) {
        int at = (y + REACH) * SIDE + x + REACH;
        if (taken[at] == 0) {
            taken[at] = 1 + (float) map.at(lattice.map(x + shift, y + shift));
        }
        return taken[at] - 1;
    }
}
