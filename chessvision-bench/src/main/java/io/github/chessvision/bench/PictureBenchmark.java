package io.github.chessvision.bench;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.locate.BoardCorners;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** File bytes to FEN, and the two stages whose cost depends on the picture's size. */
public class PictureBenchmark extends Timed {
    @Param({"DIAGRAM", "SCREENSHOT", "PHOTO_12MP"})
    public Picture picture;

    private byte[] file;
    private Pixels pixels;

    @Setup
    public void prepare() {
        file = picture.file();
        pixels = pixels(file);
    }

    @Benchmark
    public Pixels decode() {
        return pixels(file);
    }

    @Benchmark
    public BoardCorners locate() {
        return vision.locator().locate(pixels).get(0);
    }

    @Benchmark
    public String fileToFen() {
        return vision.read(file).get(0).fen();
    }
}
