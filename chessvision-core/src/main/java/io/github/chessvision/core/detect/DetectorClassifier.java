package io.github.chessvision.core.detect;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.internal.geometry.BoardPose;
import io.github.chessvision.core.internal.geometry.Proportions;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a board with a piece detector: its boxes go to squares by their feet, one piece a square, at the least cost. */
public final class DetectorClassifier implements SquareClassifier {
    /** A box whose foot is further than this from a free square's centre, in squares, is dropped. */
    private static final double REACH = 0.85;
    /** Pieces beside the board are told from those on it by the foot's being this far beyond its edge. */
    private static final double EDGE_TOLERANCE = 0.1;
    /** Boxes that share this much of their area are one piece, reported twice. */
    private static final double SAME_PIECE = 0.75;
    /** The chance of a piece where no box is; a detector says nothing of what it missed. */
    private static final float MISSED = 0.004f;

    private static final int MOST_BOXES = 300;

    private final PieceDetector detector;

    /** Wraps a detector. */
    public DetectorClassifier(PieceDetector detector) {
        this.detector = detector;
    }

    /** Returns the detector, for drawing its boxes. */
    public PieceDetector detector() {
        return detector;
    }

    @Override
    public BoardEvidence classify(Pixels image, BoardCorners corners) {
        List<List<PieceBox>> pieces = merged(detector.detect(image, corners));
        BoardPose pose = BoardPose.of(corners, image);
        Homography gridToImage = corners.gridToImage();
        double[][] costs = new double[pieces.size()][64 + pieces.size()];
        for (int row = 0; row < costs.length; row++) {
            PieceBox box = pieces.get(row).get(0);
            Point foot = foot(box, gridToImage, corners.kind() == BoardKind.PHOTO ? pose : null);
            boolean onBoard =
                    Math.abs(foot.x() - 4) < 4 + EDGE_TOLERANCE && Math.abs(foot.y() - 4) < 4 + EDGE_TOLERANCE;
            // The columns after the squares stand for dropping a box, at no cost.
            for (int cell = 0; cell < 64; cell++) {
                double distance = foot.distance(new Point(cell % 8 + 0.5, Math.floorDiv(cell, 8) + 0.5));
                costs[row][cell] = onBoard ? box.score() * (distance * distance - REACH * REACH) : 1;
            }
        }
        int[] owners = Assignment.cheapest(costs, 64 + pieces.size());
        float[] probabilities = new float[64 * Placement.LABELS];
        for (int cell = 0; cell < 64; cell++) {
            float[] chances = chances(owners[cell] < 0 ? List.of() : pieces.get(owners[cell]));
            System.arraycopy(chances, 0, probabilities, cell * Placement.LABELS, Placement.LABELS);
        }
        return BoardEvidence.of(probabilities);
    }

    /** Groups the boxes by piece, the surest of each first. */
    private static List<List<PieceBox>> merged(List<PieceBox> boxes) {
        List<List<PieceBox>> pieces = new ArrayList<>();
        boxes.stream()
                .sorted(Comparator.comparingDouble(PieceBox::score).reversed())
                .limit(MOST_BOXES)
                .forEach(box -> pieces.stream()
                        .filter(piece -> piece.get(0).overlap(box) > SAME_PIECE)
                        .findFirst()
                        .ifPresentOrElse(piece -> piece.add(box), () -> pieces.add(new ArrayList<>(List.of(box)))));
        return pieces;
    }

    /**
     * Returns the centre of a piece's base, on the grid. The base lies at the end of the box that the piece leans away
     * from: the bottom in a side view, but any end, or the middle, from above. A diagram, with no pose, has no lean.
     */
    private static Point foot(PieceBox box, Homography gridToImage, @Nullable BoardPose pose) {
        Homography imageToGrid = gridToImage.inverse();
        Point middle = new Point((box.left() + box.right()) / 2, (box.top() + box.bottom()) / 2);
        Point foot = imageToGrid.map(middle);
        double radius = Proportions.radius(box.piece().type());
        for (int pass = 0; pose != null && pass < 2; pass++) {
            Point base = gridToImage.map(foot);
            Point top = pose.project(
                    foot.x(), foot.y(), Proportions.height(box.piece().type()));
            Point alongX = gridToImage.map(foot.x() + radius, foot.y());
            Point alongY = gridToImage.map(foot.x(), foot.y() + radius);
            double halfWidth = Math.hypot(alongX.x() - base.x(), alongY.x() - base.x());
            double halfDepth = Math.hypot(alongX.y() - base.y(), alongY.y() - base.y());
            foot = imageToGrid.map(
                    middle.x() - shift(top.x() - base.x(), halfWidth, box.right() - middle.x()),
                    middle.y() - shift(top.y() - base.y(), halfDepth, box.bottom() - middle.y()));
        }
        return foot;
    }

    /** Returns how far along one axis a box's middle is from the base's, given how far the piece should lean. */
    private static double shift(double lean, double halfBase, double halfBox) {
        return Math.max(0, halfBox - halfBase) * Math.max(-1, Math.min(1, lean / halfBase));
    }

    private static float[] chances(List<PieceBox> boxes) {
        float[] chances = new float[Placement.LABELS];
        Arrays.fill(chances, MISSED / Piece.ALL.size());
        // A box that the detector chose to report counts for more than an empty square, whatever its score.
        chances[Placement.EMPTY] = boxes.isEmpty()
                ? 1
                : (float) (boxes.get(0).score() * (1 - boxes.get(0).score()) / 2) + MISSED;
        for (PieceBox box : boxes) {
            chances[box.piece().label()] += (float) box.score();
        }
        float total = 0;
        for (float chance : chances) {
            total += chance;
        }
        for (int label = 0; label < chances.length; label++) {
            chances[label] /= total;
        }
        return chances;
    }
}
