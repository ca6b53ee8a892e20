package io.github.chessvision.examples;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.detect.TileClassifier;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.opencv.OpenCvRectifier;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Plugs in a classifier of single squares. This one compares each with the squares of a picture whose position is
 * known, so it reads other pictures of the same style. Arguments: that picture, its FEN, and the picture to read.
 */
public final class CustomClassifier {
    private static final int TILE = 16;

    private CustomClassifier() {}

    public static void main(String[] args) {
        Rectifier rectifier = new OpenCvRectifier();
        Placement known = Position.parse(args[1]).placement();
        List<Pixels> examples;
        try (ChessVision vision = ChessVision.create()) {
            Pixels picture =
                    vision.decoder().decode(ImageFiles.read(Path.of(args[0]))).pixels();
            examples = TileClassifier.tiles(
                    rectifier, picture, vision.locator().locate(picture).get(0), TILE, 0);
        }

        TileClassifier nearest = tiles ->
                tiles.stream().map(tile -> probabilities(tile, examples, known)).toArray(float[][]::new);

        try (ChessVision vision = ChessVision.builder()
                .classifier(nearest.onBoards(rectifier, TILE, 0))
                .build()) {
            vision.read(Path.of(args[2])).forEach(board -> System.out.println(board.fen()));
        }
    }

    private static float[] probabilities(Pixels tile, List<Pixels> examples, Placement known) {
        int closest = IntStream.range(0, 64)
                .boxed()
                .min(Comparator.comparingInt(cell -> distance(tile, examples.get(cell))))
                .orElseThrow();
        float[] probabilities = new float[Placement.LABELS];
        probabilities[known.label(closest)] = 1;
        return probabilities;
    }

    private static int distance(Pixels one, Pixels other) {
        ByteBuffer a = one.rgb();
        ByteBuffer b = other.rgb();
        return IntStream.range(0, a.limit())
                .map(at -> Math.abs((a.get(at) & 255) - (b.get(at) & 255)))
                .sum();
    }
}
