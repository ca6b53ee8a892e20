package io.github.chessvision.synth.faults;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.opencv.OpenCvRectifier;
import io.github.chessvision.opencv.internal.Mats;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.SceneBoard;
import java.util.List;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.core.MatOfInt;
import org.opencv.core.Point;
import org.opencv.core.Scalar;
import org.opencv.core.Size;
import org.opencv.imgcodecs.Imgcodecs;
import org.opencv.imgproc.Imgproc;

/** Spoils clean pictures as cameras, scanners and files do. */
public final class CaptureFaults {
    private CaptureFaults() {}

    /**
     * Returns a picture as a camera might take it: blurred, unevenly lit, tinted, noisy and compressed.
     *
     * @param mostBlur the greatest blur, as a standard deviation in pixels
     */
    public static Pixels photographed(Pixels image, double mostBlur, Chance chance) {
        Pixels spoilt = image;
        if (chance.of(0.45)) {
            double sigma = chance.between(0.3, 1) * mostBlur;
            spoilt = chance.of(0.2) ? shaken(spoilt, 3 * sigma, chance) : blurred(spoilt, sigma);
        }
        spoilt = Exposure.random(chance).apply(spoilt, chance);
        if (chance.of(0.15)) {
            spoilt = sharpened(spoilt, chance.between(0.8, 2.5), chance.between(0.3, 1.3));
        }
        return chance.of(0.4) ? compressed(spoilt, chance.whole(30, 90)) : spoilt;
    }

    /** Returns a scene seen through a map from the new picture to the old. */
    public static Scene viewed(Scene scene, Homography viewToImage, int width, int height) {
        Homography forward = viewToImage.inverse();
        List<SceneBoard> boards = scene.boards().stream()
                .map(board -> new SceneBoard(board.corners().mapped(forward), board.placement(), board.hidden()))
                .toList();
        return new Scene(new OpenCvRectifier().warp(scene.image(), viewToImage, width, height), boards);
    }

    /** Returns the picture at another size, by one of the methods that programs use. */
    public static Pixels resized(Pixels image, int width, int height, Chance chance) {
        boolean gentle = 2 * width > image.width() && chance.of(0.5);
        try (Mats mats = new Mats()) {
            Mat small = mats.empty();
            Imgproc.resize(
                    mats.of(image),
                    small,
                    new Size(width, height),
                    0,
                    0,
                    gentle ? Imgproc.INTER_LINEAR : Imgproc.INTER_AREA);
            return Mats.pixels(small);
        }
    }

    public static Pixels blurred(Pixels image, double sigma) {
        try (Mats mats = new Mats()) {
            return Mats.pixels(blurred(mats, mats.of(image), sigma));
        }
    }

    private static Mat blurred(Mats mats, Mat image, double sigma) {
        Mat soft = mats.empty();
        int size = 2 * (int) Math.ceil(2 * sigma) + 1;
        Imgproc.GaussianBlur(image, soft, new Size(size, size), sigma);
        return soft;
    }

    private static Pixels sharpened(Pixels image, double sigma, double amount) {
        try (Mats mats = new Mats()) {
            Mat sharp = mats.of(image);
            Core.addWeighted(sharp, 1 + amount, blurred(mats, sharp, sigma), -amount, 0, sharp);
            return Mats.pixels(sharp);
        }
    }

    private static Pixels shaken(Pixels image, double length, Chance chance) {
        int reach = (int) Math.ceil(length / 2);
        double angle = chance.between(0, Math.PI);
        double dx = Math.cos(angle) * length / 2;
        double dy = Math.sin(angle) * length / 2;
        try (Mats mats = new Mats()) {
            Mat path = mats.own(Mat.zeros(2 * reach + 1, 2 * reach + 1, CvType.CV_32F));
            Imgproc.line(
                    path,
                    new Point(reach - Math.round(dx), reach - Math.round(dy)),
                    new Point(reach + Math.round(dx), reach + Math.round(dy)),
                    Scalar.all(1));
            path.convertTo(path, -1, 1.0 / Core.countNonZero(path));
            Mat shaken = mats.empty();
            Imgproc.filter2D(mats.of(image), shaken, -1, path);
            return Mats.pixels(shaken);
        }
    }

    /** Returns the picture after a round through JPEG. */
    public static Pixels compressed(Pixels image, int quality) {
        try (Mats mats = new Mats()) {
            Mat picture = mats.of(image);
            Imgproc.cvtColor(picture, picture, Imgproc.COLOR_RGB2BGR);
            MatOfByte file = mats.own(new MatOfByte());
            Imgcodecs.imencode(".jpg", picture, file, mats.own(new MatOfInt(Imgcodecs.IMWRITE_JPEG_QUALITY, quality)));
            Mat decoded = mats.own(Imgcodecs.imdecode(file, Imgcodecs.IMREAD_COLOR));
            Imgproc.cvtColor(decoded, decoded, Imgproc.COLOR_BGR2RGB);
            return Mats.pixels(decoded);
        }
    }
}
