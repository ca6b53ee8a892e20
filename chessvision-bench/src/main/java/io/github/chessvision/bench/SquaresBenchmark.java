package io.github.chessvision.bench;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The hot path: the 64 squares of a located board, warp included. */
public class SquaresBenchmark extends Timed {
    private static final int BATCH = 32;

    /** The shipped int8 nets, or a bundle's folder: fp32, a net for tiles, or one on another engine. */
    @Param("shipped")
    public String model;

    @Param({"DIAGRAM", "PHOTO_12MP"})
    public Picture picture;

    private List<Pixels> copies;
    private BoardCorners corners;

    @Setup
    public void prepare() {
        if (!model.equals("shipped")) {
            vision.close();
            vision = ChessVision.builder().model(model).build();
        }
        Pixels pixels = pixels(picture.file());
        corners = vision.locator().locate(pixels).get(0);
        copies = Stream.generate(() -> Pixels.ofArgb(pixels.width(), pixels.height(), pixels.toArgb()))
                .limit(BATCH)
                .toList();
    }

    @Benchmark
    public BoardEvidence oneBoard() {
        return vision.classifier().classify(copies.get(0), corners);
    }

    /** The time for each of many pictures, which do not stay in the processor's cache. */
    @Benchmark
    @OperationsPerInvocation(BATCH)
    public List<BoardEvidence> batch() {
        return copies.stream()
                .map(pixels -> vision.classifier().classify(pixels, corners))
                .toList();
    }
}
