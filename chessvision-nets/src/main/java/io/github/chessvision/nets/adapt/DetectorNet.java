package io.github.chessvision.nets.adapt;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.detect.PieceBox;
import io.github.chessvision.core.detect.PieceDetector;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.nets.Tensor;
import io.github.chessvision.nets.bundle.LoadedNet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A net with YOLOv8's output: a column for each anchor, of centre x and y, width, height and a score for each class. */
record DetectorNet(
        LoadedNet net, InputFormat input, ClassOrder classes, Rectifier rectifier, DetectorView view, double threshold)
        implements PieceDetector {
    private static final int BOX = 4;

    /** Boxes of one class that share more of their area than this are one piece. */
    private static final double SAME_PIECE = 0.55;

    private static final int MOST_CANDIDATES = 2000;

    @Override
    public List<PieceBox> detect(Pixels image, BoardCorners corners) {
        Homography viewToImage = view.toImage(image, corners, input.size);
        Pixels seen = rectifier.warp(image, viewToImage, input.size, input.size);
        Tensor output = net.run(List.of(input.tensor(List.of(seen)))).get(0);
        int rows = BOX + classes.count();
        int anchors = output.values().length / rows;
        if (!output.is(rows, anchors)) {
            throw net.wrongOutput("(1, " + rows + ", anchors)", output);
        }
        List<PieceBox> candidates = new ArrayList<>();
        float[] values = output.values();
        for (int i = BOX * anchors; i < values.length; i++) {
            int label = classes.label(i / anchors - BOX);
            double score = classes.chance(values[i]);
            if (score >= threshold && label != Placement.EMPTY && label != ClassOrder.OTHER) {
                int anchor = i % anchors;
                double halfWidth = Math.abs(values[2 * anchors + anchor]) / 2;
                double halfHeight = Math.abs(values[3 * anchors + anchor]) / 2;
                Point first = viewToImage.map(values[anchor] - halfWidth, values[anchors + anchor] - halfHeight);
                Point last = viewToImage.map(values[anchor] + halfWidth, values[anchors + anchor] + halfHeight);
                candidates.add(new PieceBox(Piece.ALL.get(label - 1), first.x(), first.y(), last.x(), last.y(), score));
            }
        }
        candidates.sort(Comparator.comparingDouble(PieceBox::score).reversed());
        List<PieceBox> kept = new ArrayList<>();
        for (PieceBox box : candidates.subList(0, Math.min(candidates.size(), MOST_CANDIDATES))) {
            if (kept.stream().noneMatch(other -> other.piece() == box.piece() && other.overlap(box) > SAME_PIECE)) {
                kept.add(box);
            }
        }
        return kept;
    }
}
