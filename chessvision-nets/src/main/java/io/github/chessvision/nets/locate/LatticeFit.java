package io.github.chessvision.nets.locate;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.internal.geometry.Vectors;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Fits a board's grid to the peaks of a detector's maps. A lattice is grown outwards from a peak and two of its
 * neighbours; the maps then say which 8 x 8 part of it is the board.
 */
final class LatticeFit {
    private static final double PEAK = 0.2;
    private static final int LEAST_PEAKS = 10;
    private static final int SEEDS = 8;

    /** Further seeds are tried until a grid has this many of the inner points. */
    private static final int MOST = 38;

    private static final int MOST_SEEDS = 20;

    /** How far from a lattice point a peak may lie, in squares. */
    private static final double TOLERANCE = 0.22;

    /** With this many of the 49 inner points matched, no other seed can do better. */
    private static final int NEARLY_ALL = 44;

    /** The nearest neighbours may lie along a diagonal, so these changes of basis are tried too. */
    private static final List<Homography> SHEARS =
            List.of(Homography.IDENTITY, shear(1, 0), shear(-1, 0), shear(0, 1), shear(0, -1));

    /**
     * A grid and how well the maps bear it out.
     *
     * @param matched how many of the 49 inner points have a peak
     * @param inside the mean of the area map over the 64 squares
     * @param around the mean of the area map over the ring of squares around them
     * @param beyond how strongly the lattice goes on where the board's edge should be
     * @param edge the mean of the edge map there
     */
    record Fit(Homography gridToView, int matched, double inside, double around, double beyond, double edge) {
        double score() {
            return matched / 49.0 + 2 * inside - around - beyond + edge;
        }

        /** Returns whether the maps show 8 x 8 squares with an edge, rather than more of the same pattern all around. */
        boolean isLattice() {
            return isPromising() && inside > 0.75 && beyond < 0.25 && (isComplete() || 2 * edge > around);
        }

        /** Returns whether most of its points have a peak, as those of a grid through a mere texture seldom do. */
        boolean isPromising() {
            return matched >= 25;
        }

        boolean isComplete() {
            return matched >= NEARLY_ALL && inside > 0.9 && beyond < 0.1;
        }
    }

    /** Lattice points and the peaks that lie on them. */
    private record Matches(List<Point> grid, List<Point> peaks) {}

    private final BoardMaps maps;
    private final List<Point> peaks;

    private LatticeFit(BoardMaps maps, List<Point> peaks) {
        this.maps = maps;
        this.peaks = peaks;
    }

    /** Returns the best grid through the peaks in a box. */
    static Optional<Fit> within(BoardMaps maps, Box box) {
        List<Point> peaks = new ArrayList<>(maps.inner().peaks(PEAK));
        peaks.removeIf(peak -> !box.contains(peak));
        peaks.sort(Comparator.comparingDouble(box.centre()::distance));
        return peaks.size() < LEAST_PEAKS ? Optional.empty() : new LatticeFit(maps, peaks).best();
    }

    private Optional<Fit> best() {
        Fit best = null;
        for (int seed = 0; seed < Math.min(peaks.size(), MOST_SEEDS); seed++) {
            for (Fit fit : windows(grown(peaks.get(seed)))) {
                best = best == null || fit.score() > best.score() ? fit : best;
            }
            if (best != null && best.matched() >= (seed < SEEDS ? NEARLY_ALL : MOST)) {
                break;
            }
        }
        // A better grid reaches more peaks, so it is fitted twice.
        return Optional.ofNullable(best)
                .map(fit -> judged(polished(fit.isComplete() ? fit.gridToView() : polished(fit.gridToView()))));
    }

    private Homography grown(Point seed) {
        List<Point> near = new ArrayList<>(peaks);
        near.sort(Comparator.comparingDouble(seed::distance));
        Point a = near.get(1);
        Point b = near.stream()
                .skip(2)
                .filter(p -> sine(seed, a, p) > 0.5)
                .findFirst()
                .orElse(near.get(2));
        Homography lattice = Homography.ofMatrix(
                a.x() - seed.x(), b.x() - seed.x(), seed.x(), a.y() - seed.y(), b.y() - seed.y(), seed.y(), 0, 0, 1);
        for (int reach : new int[] {1, 2, 3, 5, 8}) {
            Matches matches = matches(lattice, peaks, -reach, reach);
            if (matches.grid().size() >= 7) {
                lattice = Homography.fit(matches.grid(), matches.peaks()).orElse(lattice);
            }
        }
        return lattice;
    }

    private static double sine(Point origin, Point a, Point b) {
        return Math.abs(Vectors.cross(origin, a, b)) / (origin.distance(a) * origin.distance(b));
    }

    private static Matches matches(Homography lattice, List<Point> candidates, int least, int most) {
        Matches matches = new Matches(new ArrayList<>(), new ArrayList<>());
        Homography viewToGrid = lattice.inverse();
        for (Point peak : candidates) {
            Point onGrid = viewToGrid.map(peak);
            Point nearest = new Point(Math.rint(onGrid.x()), Math.rint(onGrid.y()));
            if (onGrid.distance(nearest) < TOLERANCE
                    && Math.min(nearest.x(), nearest.y()) >= least
                    && Math.max(nearest.x(), nearest.y()) <= most) {
                matches.grid().add(nearest);
                matches.peaks().add(peak);
            }
        }
        return matches;
    }

    /** Returns the boards on a lattice that hold nearly as many peaks as the fullest one. */
    private List<Fit> windows(Homography lattice) {
        int[] counts = new int[SHEARS.size() * 49];
        int most = 0;
        for (int shear = 0; shear < SHEARS.size(); shear++) {
            for (Point point :
                    matches(SHEARS.get(shear).then(lattice), peaks, -6, 6).grid()) {
                int x = (int) point.x();
                int y = (int) point.y();
                for (int row = Math.max(0, -y); row < Math.min(7, 7 - y); row++) {
                    for (int column = Math.max(0, -x); column < Math.min(7, 7 - x); column++) {
                        most = Math.max(most, ++counts[shear * 49 + 7 * row + column]);
                    }
                }
            }
        }
        List<Fit> fits = new ArrayList<>();
        for (int shear = 0; shear < SHEARS.size() && most >= LEAST_PEAKS; shear++) {
            LatticeSamples samples = new LatticeSamples(maps, SHEARS.get(shear).then(lattice));
            for (int offset = 0; offset < 49; offset++) {
                int matched = counts[shear * 49 + offset];
                if (matched >= Math.max(LEAST_PEAKS, most - 5)) {
                    fits.add(samples.judged(-1 - offset % 7, -1 - offset / 7, matched));
                }
            }
        }
        return fits;
    }

    /** Fits the grid to all its peaks; those on the edge are less exact, so they only stand in for missing ones. */
    private Homography polished(Homography grid) {
        Matches matches = matches(grid, peaks, 1, 7);
        if (matches.grid().size() < NEARLY_ALL) {
            Matches edge = matches(grid, maps.edge().peaks(2 * PEAK), 0, 8);
            matches.grid().addAll(edge.grid());
            matches.peaks().addAll(edge.peaks());
        }
        return Homography.fit(matches.grid(), matches.peaks()).orElse(grid);
    }

    private Fit judged(Homography grid) {
        return new LatticeSamples(maps, grid)
                .judged(0, 0, matches(grid, peaks, 1, 7).grid().size());
    }

    private static Homography shear(int x, int y) {
        return Homography.ofMatrix(1, x, 0, y, 1, 0, 0, 0, 1);
    }
}
