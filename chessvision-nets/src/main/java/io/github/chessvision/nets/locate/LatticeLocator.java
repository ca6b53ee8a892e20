package io.github.chessvision.nets.locate;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.internal.SquareColours;
import io.github.chessvision.core.internal.geometry.ReadingOrder;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.core.locate.BoardLocator;
import io.github.chessvision.nets.locate.LatticeFit.Fit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Finds boards with a detector that marks their areas and lattice points. It looks over the whole picture at a small
 * size, zooms in on each likely area, and looks at a hard board once more, square on.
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
    private static final int MOST_CANDIDATES = 100;

    /** Squares of margin in the square-on view: enough to see that the grid is a row out. */
    private static final double MARGIN = 1.25;

    /** A board with fewer of its squares in the picture is a cut-off one. */
    private static final int LEAST_VISIBLE_SQUARES = 56;

    /** Squares of fewer pixels are hatching or dither, which looks like a board when it is enlarged. */
    private static final double LEAST_SQUARE = 3;

    /** Three standard deviations of the vote on squares whose colours do not alternate. */
    private static final double LEAST_CHEQUERING = 3 / 7.0;

    /** A diagram that is stretched more than this is the first ranks or files of a cut-off one. */
    private static final double MOST_STRETCH = 2;

    private final Function<Pixels, BoardMaps> detector;
    private final Rectifier rectifier;
    private final int viewSide;

    /** The detector's maps of one view. */
    private record Look(Pixels view, BoardMaps maps, Homography viewToImage, Box bounds) {}

    /** A grid found in a view. */
    private record Found(Fit fit, Look look) {
        Homography gridToImage() {
            return fit.gridToView().then(look.viewToImage());
        }

        BoardKind kind() {
            return kindAt(look.maps(), fit.gridToView());
        }

        /** Tells a board from a sudoku, a go board or a table, whose squares do not alternate. */
        boolean isChequered() {
            return Math.abs(SquareColours.firstCellLight(look.view(), BoardCorners.of(fit.gridToView(), kind())))
                    > LEAST_CHEQUERING;
        }

        boolean isStretchedDiagram() {
            Homography grid = gridToImage();
            double stretch =
                    grid.map(0, 4).distance(grid.map(8, 4)) / grid.map(4, 0).distance(grid.map(4, 8));
            return kind() == BoardKind.DIAGRAM && Math.max(stretch, 1 / stretch) > MOST_STRETCH;
        }

        boolean isCompleteDiagram() {
            return fit.isComplete() && kind() == BoardKind.DIAGRAM;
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
        List<BoardCorners> boards = new ArrayList<>();
        search(image, coarse, boards);
        double covered = boards.stream()
                .mapToDouble(board -> 64 * board.squareSize() * board.squareSize())
                .sum();
        if (covered < pixels / 2 && coarse < 0.7) {
            search(image, Math.min(Math.max(FINE_SCALE, 2 * coarse), Math.sqrt(MOST_FINE_PIXELS / pixels)), boards);
        }
        return ReadingOrder.of(boards);
    }

    @Override
    public BoardKind kindOf(Pixels image, BoardCorners corners) {
        Homography gridToImage = corners.gridToImage();
        Look look = squareOn(image, gridToImage);
        return kindAt(look.maps(), gridToImage.then(look.viewToImage().inverse()));
    }

    private void search(Pixels image, double scale, List<BoardCorners> boards) {
        Box whole = new Box(0, 0, image.width(), image.height());
        Look overview = look(image, whole, side(image.width() * scale), side(image.height() * scale));
        List<Box> patches = overview.maps().area().patches(0.5, 16);
        for (Box patch : patches.subList(0, Math.min(patches.size(), MOST_CANDIDATES))) {
            if (isTaken(patch.mapped(overview.viewToImage()).centre(), boards)) {
                continue;
            }
            examine(image, overview, patch)
                    .filter(found -> isBoard(found, whole))
                    .map(found -> BoardCorners.of(found.gridToImage(), found.kind()))
                    .filter(board ->
                            board.isConvex() && board.squareSize() >= LEAST_SQUARE && !isTaken(board.centre(), boards))
                    .flatMap(board -> BoardEdges.confirmed(image, board))
                    .ifPresent(board -> boards.add(BoardCorners.inAnyOrder(board.points(), board.kind())));
        }
    }

    private static int side(double pixels) {
        return STEP * (int) Math.max(2, Math.min(100, Math.round(pixels / STEP)));
    }

    private static boolean isTaken(Point point, List<BoardCorners> boards) {
        return boards.stream().anyMatch(board -> board.contains(point));
    }

    private Optional<Found> examine(Pixels image, Look overview, Box patch) {
        Optional<Found> direct =
                patch.longSide() >= Math.round(LARGE * viewSide) ? fit(overview, patch) : Optional.empty();
        if (direct.filter(Found::isCompleteDiagram).isPresent()) {
            return direct;
        }
        Look zoom = look(image, patch.scaled(1.3).mapped(overview.viewToImage()), viewSide, viewSide);
        Optional<Found> found = fit(zoom, zoom.bounds()).or(() -> direct);
        for (int pass = 0; pass < 2 && found.isPresent() && !found.get().isCompleteDiagram(); pass++) {
            if ((pass > 0 && found.get().fit().isComplete())
                    || !BoardCorners.of(found.get().gridToImage(), BoardKind.PHOTO)
                            .isConvex()) {
                break;
            }
            Look look = squareOn(image, found.get().gridToImage());
            double before = found.get().fit().score();
            Optional<Found> again =
                    fit(look, look.bounds()).filter(other -> other.fit().score() > before - 0.3);
            if (again.isEmpty()) {
                break;
            }
            found = again;
        }
        return found;
    }

    private static Optional<Found> fit(Look look, Box box) {
        return LatticeFit.within(look.maps(), box).map(fit -> new Found(fit, look));
    }

    private static boolean isBoard(Found found, Box picture) {
        int visible = 0;
        Homography gridToImage = found.gridToImage();
        for (int y = 0; y < 8; y++) {
            for (int x = 0; x < 8; x++) {
                visible += picture.contains(gridToImage.map(x + 0.5, y + 0.5)) ? 1 : 0;
            }
        }
        Fit fit = found.fit();
        return visible >= LEAST_VISIBLE_SQUARES
                && fit.matched() >= 25
                && fit.inside() > 0.75
                && fit.beyond() < 0.25
                && (fit.isComplete() || (fit.hasEdge() && found.isChequered() && !found.isStretchedDiagram()));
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

    private Look squareOn(Pixels image, Homography gridToImage) {
        int size = viewSide + STEP;
        double scale = (8 + 2 * MARGIN) / size;
        return look(image, Homography.scaling(scale, scale, -MARGIN, -MARGIN).then(gridToImage), size, size);
    }

    private Look look(Pixels image, Box part, int width, int height) {
        return look(
                image,
                Homography.scaling(part.width() / width, part.height() / height, part.left(), part.top()),
                width,
                height);
    }

    private Look look(Pixels image, Homography viewToImage, int width, int height) {
        Pixels view = rectifier.warp(image, viewToImage, width, height);
        return new Look(view, detector.apply(view), viewToImage, new Box(0, 0, width, height));
    }
}
