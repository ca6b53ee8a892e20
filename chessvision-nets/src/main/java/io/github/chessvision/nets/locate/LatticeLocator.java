package io.github.chessvision.nets.locate;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.internal.Immutable;
import io.github.chessvision.core.internal.board.BoardJudge;
import io.github.chessvision.core.internal.geometry.ReadingOrder;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.locate.BoardLocator;
import io.github.chessvision.nets.locate.LatticeFit.Fit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds boards with a detector that marks their areas and lattice points. It scans the whole picture at a small size,
 * zooms in on each likely area, and views a hard board once more, square on. Where diagrams lie too close to be told
 * apart, it scans them again at twice the size.
 */
public final class LatticeLocator implements BoardLocator {
    /** The sides of a view are multiples of this. */
    private static final int STEP = 32;

    /** The side of a square picture's overview and of a zoomed view, unless a descriptor gives another. */
    static final int VIEW = 192;

    /** A board that fills this much of that side in an overview needs no zoom. */
    private static final double LARGE = 130.0 / VIEW;

    /** The detector sees boards from about 28 pixels, so this scale shows one of 100 pixels. */
    private static final double FINE_SCALE = 1 / 3.0;

    private static final double MOST_FINE_PIXELS = 1e6;
    /** A patch is where the area map is higher than this. */
    private static final double AREA = 0.5;

    /** The same, in a picture in which no board was found at first. */
    private static final double FAINT_AREA = 0.25;

    /** In cells of a map. */
    private static final int LEAST_PATCH = 16;

    private static final int MOST_CANDIDATES = 400;

    /** Once a board is known, a grid with little promise gets one view fewer. */
    private static final int SQUARE_ON_VIEWS = 2;

    /** Squares of margin in the square-on view: enough to see that the grid is a row out. */
    private static final double MARGIN = 1.25;

    /** A patch this long in an overview may be several boards that lie close together. */
    private static final int CROWD = 52;

    /** The most pixels of all the finer scans of a picture's crowds together. */
    private static final double MOST_CROWD_PIXELS = 6e6;

    /** An overview of so many times a zoomed view's pixels is worth cutting into parts. */
    private static final double LEAST_PARTED = 3;

    private final Function<Pixels, BoardMaps> detector;
    private final Rectifier rectifier;
    private final int viewSide;

    /** The detector's maps of one view. */
    private record View(BoardMaps maps, Homography viewToImage, Box bounds) {}

    /** A grid found in a view. */
    private record Found(Fit fit, View view) {
        Homography gridToImage() {
            return fit.gridToView().then(view.viewToImage());
        }

        BoardKind kind() {
            return kindAt(view.maps(), fit.gridToView());
        }

        double score() {
            return fit.score();
        }

        BoardCorners corners() {
            return BoardCorners.of(gridToImage(), kind());
        }

        /** Returns whether it is a diagram, seen whole and large enough for its corners to be exact. */
        boolean isCompleteDiagram() {
            return fit.isComplete()
                    && kind() == BoardKind.DIAGRAM
                    && 8 * BoardCorners.of(fit.gridToView(), kind()).squareSize() > 0.8 * LARGE * VIEW;
        }
    }

    /** Creates a locator on a thread-safe detector, which is given views whose sides are multiples of 32. */
    public LatticeLocator(Function<Pixels, BoardMaps> detector, Rectifier rectifier, int viewSide) {
        this.viewSide = side(viewSide);
        this.detector = detector;
        this.rectifier = rectifier;
    }

    @Override
    public List<BoardCorners> locate(Pixels image) {
        double pixels = (double) image.width() * image.height();
        double coarse = viewSide / Math.sqrt(pixels);
        Box whole = new Box(0, 0, image.width(), image.height());
        Search search = new Search(new Pyramid(image, rectifier));
        List<Box> crowds = search.over(whole, coarse);
        double scale = coarse;
        if ((search.covered() < pixels / 2 && coarse < 0.7) || !crowds.isEmpty()) {
            scale = Math.min(Math.max(FINE_SCALE, 2 * coarse), Math.sqrt(MOST_FINE_PIXELS / pixels));
            crowds = search.over(whole, scale);
        }
        double budget = MOST_CROWD_PIXELS;
        while (!crowds.isEmpty() && scale < 1) {
            scale *= 2;
            List<Box> left = new ArrayList<>();
            for (Box crowd : crowds) {
                double cost = crowd.width() * crowd.height() * scale * scale;
                if (cost < budget) {
                    budget -= cost;
                    left.addAll(search.over(crowd, scale));
                }
            }
            crowds = left;
        }
        if (search.boards.isEmpty()) {
            // Stretched upwards, a board seen from low down looks more like the usual ones.
            search.over(whole, 1.1 * coarse, 2.2 * coarse, FAINT_AREA);
        }
        return ReadingOrder.of(search.uncovered());
    }

    /** Scans the picture at the size at which its original would be scanned. */
    @Override
    public boolean suspectsSmallBoard(Pixels reduced) {
        Pyramid image = new Pyramid(reduced, rectifier);
        double scale = Math.sqrt(MOST_FINE_PIXELS / reduced.width() / reduced.height());
        View overview = scan(image, new Box(0, 0, reduced.width(), reduced.height()), scale, scale, List.of());
        return overview.maps().area().patches(FAINT_AREA, LEAST_PATCH).stream()
                .limit(MOST_CANDIDATES)
                .flatMap(patch -> examine(image, overview, patch, true).stream())
                .anyMatch(grid -> grid.fit().isLattice());
    }

    @Override
    public BoardKind kindOf(Pixels image, BoardCorners corners) {
        Homography gridToImage = corners.gridToImage();
        View view = squareOn(new Pyramid(image, rectifier), gridToImage);
        return kindAt(view.maps(), gridToImage.then(view.viewToImage().inverse()));
    }

    /** The boards found so far in one picture. */
    private final class Search {
        private final Pyramid image;
        private final List<BoardCorners> boards = new ArrayList<>();
        private final List<Double> scores = new ArrayList<>();
        private final List<Box> candidates = new ArrayList<>();

        Search(Pyramid image) {
            this.image = image;
        }

        /** Returns the boards, less any whose grid runs over a better one. */
        List<BoardCorners> uncovered() {
            return IntStream.range(0, boards.size())
                    .filter(one -> IntStream.range(0, boards.size())
                            .noneMatch(other ->
                                    scores.get(other) > scores.get(one) && covers(boards.get(other), boards.get(one))))
                    .mapToObj(boards::get)
                    .collect(Immutable.list());
        }

        double covered() {
            return boards.stream()
                    .mapToDouble(board -> 64 * board.squareSize() * board.squareSize())
                    .sum();
        }

        /** Scans a part of the picture, and returns the parts that seem to hold diagrams that it could not tell apart. */
        List<Box> over(Box part, double scale) {
            return over(part, scale, scale, AREA);
        }

        List<Box> over(Box part, double across, double down, double least) {
            View overview = scan(image, part, across, down, boards);
            Homography imageToView = overview.viewToImage().inverse();
            HeatMap area = overview.maps().area().copy();
            boards.forEach(board -> area.clear(board.mapped(imageToView)));
            Deque<Box> open = new ArrayDeque<>(area.patches(least, LEAST_PATCH));
            List<List<Found>> refused = new ArrayList<>();
            int known = boards.size();
            while (!open.isEmpty() && candidates.size() < MOST_CANDIDATES) {
                Box patch = open.pop();
                Point centre = overview.viewToImage().map(patch.centre());
                Box place = patch.mapped(overview.viewToImage());
                // Until a board is found, a patch that another scan gives again is worth a second try.
                if (boards.stream().anyMatch(board -> board.contains(centre))
                        || (!boards.isEmpty() && candidates.stream().anyMatch(place::isNearly))) {
                    continue;
                }
                candidates.add(place);
                List<Found> grids = examine(image, overview, patch, boards.isEmpty());
                Optional<BoardCorners> board = take(grids);
                if (board.isEmpty()) {
                    refused.add(grids);
                    continue;
                }
                area.clear(board.get().mapped(imageToView));
                open.addAll(neighbours(board.get().mapped(imageToView), area));
            }
            // A board's chequering can seem to run on into that of a neighbour, until the neighbour has been found.
            if (boards.size() > known) {
                refused.forEach(grids -> take(grids).ifPresent(board -> area.clear(board.mapped(imageToView))));
            }
            return area.patches(AREA, LEAST_PATCH).stream()
                    .filter(rest -> rest.longSide() >= CROWD && rest.shortSide() >= CROWD / 2.0)
                    .filter(rest -> overview.maps().photo().at(rest.centre()) < 0.5)
                    .filter(rest ->
                            refused.stream().noneMatch(grids -> showsPhoto(grids, rest.mapped(overview.viewToImage()))))
                    .map(rest -> rest.grown(CROWD / 4.0).mapped(overview.viewToImage()))
                    .collect(Immutable.list());
        }

        /** Adds the first of a patch's grids that is a new board, and returns it. */
        private Optional<BoardCorners> take(List<Found> grids) {
            Optional<BoardCorners> board =
                    grids.stream().flatMap(found -> accepted(found).stream()).findFirst();
            board.ifPresent(corners -> {
                boards.add(BoardCorners.inAnyOrder(corners.points(), corners.kind()));
                scores.add(grids.get(0).score());
            });
            return board;
        }

        private Optional<BoardCorners> accepted(Found found) {
            return Optional.of(found)
                    .filter(grid -> grid.fit().isLattice())
                    .flatMap(grid -> BoardJudge.outline(
                            image.image(), grid.corners(), grid.fit().isComplete(), boards))
                    .filter(board -> boards.stream().noneMatch(other -> overlap(board, other)));
        }
    }

    /** Returns whether the closer views of a patch in some place all took it for a photo. */
    private static boolean showsPhoto(List<Found> grids, Box place) {
        return !grids.isEmpty()
                && grids.stream()
                        .allMatch(grid -> grid.kind() == BoardKind.PHOTO
                                && place.contains(grid.gridToImage().map(4, 4)));
    }

    /** Returns where boards of a diagram's size may lie beside it; their patches often run into its own. */
    private static List<Box> neighbours(BoardCorners board, HeatMap area) {
        Homography grid = board.gridToImage();
        return Stream.of(grid.map(12.6, 4), grid.map(4, 12.6), grid.map(-4.6, 4), grid.map(4, -4.6))
                .filter(centre -> board.kind() == BoardKind.DIAGRAM && area.at(centre) > AREA)
                .map(centre -> new Box(centre.x(), centre.y(), centre.x(), centre.y()).grown(4 * board.squareSize()))
                .collect(Immutable.list());
    }

    /** Returns whether a board lies over the middle of any quarter of another. */
    private static boolean covers(BoardCorners upper, BoardCorners lower) {
        if (upper.centre().distance(lower.centre()) > 8 * (upper.squareSize() + lower.squareSize())) {
            return false;
        }
        Homography grid = lower.gridToImage();
        return Stream.of(grid.map(2, 2), grid.map(6, 2), grid.map(6, 6), grid.map(2, 6))
                .anyMatch(upper::contains);
    }

    private static boolean overlap(BoardCorners one, BoardCorners other) {
        return one.contains(other.centre()) || other.contains(one.centre());
    }

    private static int side(double pixels) {
        return STEP * (int) Math.max(2, Math.min(100, Math.round(pixels / STEP)));
    }

    /** Returns the grids that closer and closer views of a patch give, the last first. */
    private List<Found> examine(Pyramid image, View overview, Box patch, boolean first) {
        Optional<Found> direct =
                patch.longSide() >= Math.round(LARGE * viewSide) ? fit(overview, patch) : Optional.empty();
        if (direct.filter(Found::isCompleteDiagram).isPresent()) {
            return List.of(direct.get());
        }
        Box part = patch.scaled(1.3).mapped(overview.viewToImage());
        View zoom = detect(image, part, viewSide, viewSide);
        Optional<Found> found = better(fit(zoom, zoom.bounds()), direct);
        if (found.filter(grid -> grid.fit().isComplete()).isEmpty()) {
            // The patch may have been a part of the board, or have run on into its surroundings.
            Optional<Box> again = zoom.maps().area().patches(AREA, 4 * LEAST_PATCH).stream()
                    .max(Comparator.comparingDouble(box -> box.width() * box.height()));
            if (again.isPresent()) {
                View closer = detect(
                        image, again.get().scaled(1.3).mapped(zoom.viewToImage()), viewSide + STEP, viewSide + STEP);
                found = better(found, fit(closer, closer.bounds()));
            }
        }
        List<Found> grids = new ArrayList<>();
        for (int pass = 0; found.isPresent(); pass++) {
            Found last = found.get();
            grids.add(0, last);
            if (pass >= SQUARE_ON_VIEWS - (first || last.fit().isPromising() ? 0 : 1)
                    || last.isCompleteDiagram()
                    || (pass > 0 && last.fit().isComplete())
                    || !last.corners().isConvex()) {
                break;
            }
            View view = squareOn(
                    image,
                    BoardCorners.inAnyOrder(last.corners().points(), last.kind())
                            .gridToImage());
            found = fit(view, view.bounds()).filter(other -> other.score() > last.score() - 0.3);
        }
        return grids;
    }

    private static Optional<Found> better(Optional<Found> one, Optional<Found> other) {
        return Stream.concat(one.stream(), other.stream()).max(Comparator.comparingDouble(Found::score));
    }

    private static Optional<Found> fit(View view, Box box) {
        return LatticeFit.within(view.maps(), box).map(fit -> new Found(fit, view));
    }

    private static BoardKind kindAt(BoardMaps maps, Homography gridToView) {
        double photo = 0;
        for (int y = 1; y < 8; y++) {
            for (int x = 1; x < 8; x++) {
                photo += maps.photo().at(gridToView.map(x, y)) / 49;
            }
        }
        return photo > 0.5 ? BoardKind.PHOTO : BoardKind.DIAGRAM;
    }

    private View squareOn(Pyramid image, Homography gridToImage) {
        int size = viewSide + STEP;
        double scale = (8 + 2 * MARGIN) / size;
        return detect(image, Homography.scaling(scale, scale, -MARGIN, -MARGIN).then(gridToImage), size, size);
    }

    /** Returns the maps of a part of the picture; those of a large view are blank where no new board can be. */
    private View scan(Pyramid image, Box part, double across, double down, List<BoardCorners> known) {
        int width = side(part.width() * across);
        int height = side(part.height() * down);
        if (width * height < LEAST_PARTED * viewSide * viewSide) {
            return detect(image, part, width, height);
        }
        Homography viewToImage = image.quick(part.fromView(width, height), width, height);
        Homography imageToView = viewToImage.inverse();
        Pixels view = image.view(viewToImage, width, height);
        List<Box> parts = DetailedParts.of(
                view, known.stream().map(board -> board.mapped(imageToView)).collect(Immutable.list()), STEP);
        return new View(BoardMaps.joined(view, parts, detector), viewToImage, new Box(0, 0, width, height));
    }

    private View detect(Pyramid image, Box part, int width, int height) {
        return detect(image, part.fromView(width, height), width, height);
    }

    private View detect(Pyramid image, Homography wanted, int width, int height) {
        Homography viewToImage = image.quick(wanted, width, height);
        Pixels pixels = image.view(viewToImage, width, height);
        return new View(detector.apply(pixels), viewToImage, new Box(0, 0, width, height));
    }
}
