package io.github.chessvision.bench;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The hot path: the 64 squares of a located board, warp included. */
public class SquaresBenchmark extends Timed {
    /** The shipped nets, or the folder of a bundle. */
    @Param("shipped")
    public String model;

    @Param({"DIAGRAM", "PHOTO_12MP"})
    public Picture picture;

    private Pixels pixels;
    private BoardCorners corners;

    @Setup
    public void prepare() {
        if (!model.equals("shipped")) {
            vision.close();
            vision = ChessVision.builder().model(model).build();
        }
        pixels = pixels(picture.file());
        corners = vision.locator().locate(pixels).get(0);
    }

    @Benchmark
    public BoardEvidence oneBoard() {
        return vision.classifier().classify(pixels, corners);
    }
}
