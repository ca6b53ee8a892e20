package io.github.chessvision.lab.eval;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.opencv.OpenCvRectifier;
import io.github.chessvision.synth.Pictures;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Shows what made a classifier misread a square, by greying out patches near it. It needs only the classifier's output. */
final class Saliency {
    static final int SIDE = 150;
    /** A map covers the square and its eight neighbours, in patches of half a square. */
    private static final int PATCHES = 6;

    /** The picture is copied for each patch, so it is first reduced to this many pixels a square. */
    private static final double AMPLE_SQUARE = 80;

    private final Pixels image;
    private final BoardCorners upright;
    private final Homography grid;
    private final int turns;
    private final Placement read;
    private final SquareClassifier classifier;
    private final BoardEvidence plain;
    private final Map<Point, BoardEvidence> occluded = new HashMap<>();

    Saliency(Outcome outcome, SquareClassifier classifier) {
        BoardCorners found = outcome.reading().orElseThrow().corners().turned(outcome.turns());
        Pixels whole = outcome.picture().get();
        double step = Math.max(1, found.squareSize() / AMPLE_SQUARE);
        Homography toWhole = Homography.scaling(step, step, 0, 0);
        BoardCorners corners = found.mapped(toWhole.inverse());
        image = new OpenCvRectifier()
                .warp(whole, toWhole, (int) Math.ceil(whole.width() / step), (int) Math.ceil(whole.height() / step));
        upright = BoardCorners.inAnyOrder(corners.points(), corners.kind());
        grid = upright.gridToImage();
        turns = upright.points().indexOf(corners.points().get(0));
        read = outcome.read().orElseThrow();
        this.classifier = outcome.options()
                .profile()
                .map(profile -> profile.calibrate(classifier))
                .orElse(classifier);
        plain = this.classifier.classify(image, upright);
    }

    /** Returns by how much hiding each patch, row by row, lowers the log odds of what was read on a square. */
    double[] drops(Square square) {
        int cell = Square.turnedIndex(square.index(), turns);
        int label = read.label(square.index());
        double[] drops = new double[PATCHES * PATCHES];
        Arrays.setAll(drops, i -> {
            Point patch = new Point(
                    cell % 8 - 1 + i % PATCHES / 2.0, Math.floorDiv(cell, 8) - 1 + Math.floorDiv(i, PATCHES) / 2.0);
            return logOdds(plain, cell, label) - logOdds(occluded.computeIfAbsent(patch, this::without), cell, label);
        });
        return drops;
    }

    /** Returns the square and its neighbours, red where the picture supports the misreading and blue where it opposes it. */
    BufferedImage of(Square square) {
        int cell = Square.turnedIndex(square.index(), turns);
        Homography viewToGrid = Homography.scaling(3.0 / SIDE, 3.0 / SIDE, cell % 8 - 1, Math.floorDiv(cell, 8) - 1);
        BufferedImage view = Pictures.image(new OpenCvRectifier().warp(image, viewToGrid.then(grid), SIDE, SIDE));
        double[] drops = drops(square);
        double greatest =
                Math.max(0.5, Arrays.stream(drops).map(Math::abs).max().orElseThrow());
        Graphics2D graphics = view.createGraphics();
        int patch = SIDE / PATCHES;
        for (int i = 0; i < drops.length; i++) {
            int alpha = (int) (150 * Math.abs(drops[i]) / greatest);
            graphics.setColor(drops[i] > 0 ? new Color(255, 0, 0, alpha) : new Color(0, 80, 255, alpha));
            graphics.fillRect(i % PATCHES * patch, i / PATCHES * patch, patch, patch);
        }
        return view;
    }

    private static double logOdds(BoardEvidence evidence, int cell, int label) {
        double chance = evidence.probability(cell, label);
        return Math.log((chance + 1e-6) / (1 - chance + 1e-6));
    }

    private BoardEvidence without(Point patch) {
        BufferedImage covered = Pictures.image(image);
        Graphics2D graphics = covered.createGraphics();
        graphics.setColor(Color.GRAY);
        graphics.fill(FailurePicture.quad(grid, patch.x(), patch.y(), 0.5));
        return classifier.classify(Pictures.pixels(covered), upright);
    }
}
