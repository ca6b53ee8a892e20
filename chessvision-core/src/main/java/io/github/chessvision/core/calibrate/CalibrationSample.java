package io.github.chessvision.core.calibrate;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.internal.Immutable;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;

/** A photo of a known position, with the corners at a8, h8, h1 and a1. */
record CalibrationSample(Pixels image, BoardCorners corners, Placement placement) {
    /** Detail beyond this many pixels a square is of no use to a classifier. */
    private static final double AMPLE_SQUARE = 40;
    /** How much of the surroundings is kept, in squares: a king seen from low down reaches this far. */
    private static final double MARGIN = 2.2;
    /** Six bits a channel are below a camera's noise, and halve the size of a profile. */
    private static final int KEPT_BITS = 0xFC;

    /** How far off a located corner may be, in squares. */
    private static final double CORNER_JITTER = 0.07;

    /** Reduces a photo, and greys out all but the board. The frame stays, since it tells where the lens pointed. */
    static CalibrationSample cut(Pixels photo, BoardCorners corners, Placement placement) {
        int step = (int) Math.max(1, corners.squareSize() / AMPLE_SQUARE);
        int width = Math.max(1, photo.width() / step);
        int height = Math.max(1, photo.height() / step);
        BoardCorners reduced = corners.mapped(Homography.scaling(1.0 / step, 1.0 / step, 0, 0));
        double margin = MARGIN * reduced.squareSize();
        DoubleSummaryStatistics xs =
                reduced.points().stream().mapToDouble(Point::x).summaryStatistics();
        DoubleSummaryStatistics ys =
                reduced.points().stream().mapToDouble(Point::y).summaryStatistics();
        byte[] rgb = new byte[3 * width * height];
        Arrays.fill(rgb, (byte) Rectifier.OUTSIDE);
        ByteBuffer source = photo.rgb();
        for (int y = (int) Math.max(0, ys.getMin() - margin); y < Math.min(height, ys.getMax() + margin); y++) {
            for (int x = (int) Math.max(0, xs.getMin() - margin); x < Math.min(width, xs.getMax() + margin); x++) {
                for (int channel = 0; channel < 3; channel++) {
                    int sum = 0;
                    for (int i = 0; i < step * step; i++) {
                        sum += source.get(3 * ((y * step + i / step) * photo.width() + x * step + i % step) + channel)
                                & 255;
                    }
                    rgb[3 * (y * width + x) + channel] = (byte) (Math.min(255, sum / (step * step) + 2) & KEPT_BITS);
                }
            }
        }
        return new CalibrationSample(Pixels.wrapRgb(width, height, rgb), reduced, placement);
    }

    /** Learns the photo as it might have been taken: lit otherwise, its corners a little off. */
    Calibration teach(Calibration known, SquareClassifier classifier, int views) {
        Random random = new Random(0);
        Calibration calibration = known;
        for (int view = 0; view < views; view++) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("calibration was interrupted");
            }
            CalibrationSample seen = view == 0 ? this : varied(random);
            BoardCorners upright = BoardCorners.inAnyOrder(seen.corners.points(), BoardKind.PHOTO);
            int turns = upright.points().indexOf(seen.corners.points().get(0));
            calibration =
                    calibration.with(classifier.classifyThoroughly(seen.image, upright), seen.placement.turned(turns));
        }
        return calibration;
    }

    private CalibrationSample varied(Random random) {
        byte[][] curves = new byte[3][256];
        double gamma = Math.exp(0.2 * random.nextGaussian());
        for (byte[] curve : curves) {
            double gain = 1 + 0.05 * random.nextGaussian();
            for (int level = 0; level < 256; level++) {
                curve[level] = (byte) (int) Math.min(255, 255 * gain * Math.pow(level / 255.0, gamma));
            }
        }
        byte[] rgb = new byte[image.rgb().remaining()];
        image.rgb().get(rgb);
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] = curves[i % 3][rgb[i] & 255];
        }
        Homography grid = corners.gridToImage();
        List<Point> points = BoardCorners.of(Homography.IDENTITY, BoardKind.PHOTO).points().stream()
                .map(corner -> grid.map(
                        corner.x() + CORNER_JITTER * random.nextGaussian(),
                        corner.y() + CORNER_JITTER * random.nextGaussian()))
                .collect(Immutable.list());
        return new CalibrationSample(
                Pixels.wrapRgb(image.width(), image.height(), rgb),
                new BoardCorners(points, BoardKind.PHOTO),
                placement);
    }
}
