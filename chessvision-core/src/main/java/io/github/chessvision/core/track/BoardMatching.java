package io.github.chessvision.core.track;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.internal.Immutable;
import io.github.chessvision.core.locate.BoardCorners;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Which of the boards found in a frame are which known ones. Boards may be hidden or pushed, and the camera knocked.
 *
 * @param expected where the known boards should now lie, given how the camera has moved
 * @param pairs for each known board that was found, its index among the found
 */
record BoardMatching(List<BoardCorners> expected, Map<Integer, Integer> pairs) {
    /** A board within so many squares of its place shows where the camera points. */
    private static final double IN_PLACE = 2.5;

    /** A board may be pushed so many squares. Its neighbour lies at least eight away. */
    private static final double PUSHED = 6;

    /** A board that looks so many times larger or smaller is another, or a close-up. */
    private static final double RESIZED = 1.6;

    private record Pair(int known, int found, double squares) {}

    static BoardMatching of(List<BoardCorners> known, List<BoardCorners> found) {
        if (known.size() == 1 && found.size() == 1) {
            return new BoardMatching(found, Map.of(0, 0));
        }
        List<BoardCorners> expected = pair(known, found, IN_PLACE).isEmpty() ? afterPan(known, found) : known;
        return new BoardMatching(expected, pair(expected, found, PUSHED));
    }

    /** Returns the known boards moved together by the least that puts the most in place, if that is over half. */
    private static List<BoardCorners> afterPan(List<BoardCorners> known, List<BoardCorners> found) {
        List<Point> pans = known.stream()
                .map(BoardMatching::middle)
                .flatMap(from -> found.stream()
                        .map(BoardMatching::middle)
                        .map(to -> new Point(to.x() - from.x(), to.y() - from.y())))
                .sorted(Comparator.comparingDouble(pan -> Math.hypot(pan.x(), pan.y())))
                .collect(Immutable.list());
        List<BoardCorners> best = known;
        int most = known.size() / 2;
        for (Point pan : pans) {
            List<BoardCorners> moved = known.stream()
                    .map(board -> board.mapped(Homography.scaling(1, 1, pan.x(), pan.y())))
                    .collect(Immutable.list());
            int inPlace = pair(moved, found, IN_PLACE).size();
            if (inPlace > most) {
                most = inPlace;
                best = moved;
            }
        }
        return best;
    }

    /** Pairs the nearest first. Distances count on the known board's grid, so perspective does not shorten them. */
    private static Map<Integer, Integer> pair(List<BoardCorners> known, List<BoardCorners> found, double reach) {
        List<Pair> near = new ArrayList<>();
        for (int one = 0; one < known.size(); one++) {
            Homography toGrid = known.get(one).gridToImage().inverse();
            for (int other = 0; other < found.size(); other++) {
                double squares = toGrid.map(middle(found.get(other))).distance(new Point(4, 4));
                if (squares <= reach && scale(found.get(other), known.get(one)) < RESIZED) {
                    near.add(new Pair(one, other, squares));
                }
            }
        }
        near.sort(Comparator.comparingDouble(Pair::squares));
        Map<Integer, Integer> pairs = new HashMap<>();
        for (Pair pair : near) {
            if (!pairs.containsValue(pair.found())) {
                pairs.putIfAbsent(pair.known(), pair.found());
            }
        }
        return pairs;
    }

    /** Returns how many times larger the larger of two boards looks. */
    static double scale(BoardCorners one, BoardCorners other) {
        return Math.max(one.squareSize() / other.squareSize(), other.squareSize() / one.squareSize());
    }

    /** Returns whether two grids share more than an edge, which boards that lie side by side do not. */
    static boolean overlap(BoardCorners one, BoardCorners other) {
        return reachesInto(one, other) || reachesInto(other, one);
    }

    private static boolean reachesInto(BoardCorners one, BoardCorners other) {
        Homography grid = one.gridToImage();
        return IntStream.range(0, 9).anyMatch(i -> other.contains(grid.map(1 + 3 * (i % 3), 1 + i - i % 3)));
    }

    private static Point middle(BoardCorners board) {
        return board.gridToImage().map(4, 4);
    }
}
