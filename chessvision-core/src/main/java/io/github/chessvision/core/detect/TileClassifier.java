package io.github.chessvision.core.detect;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.classify.BoardEvidence;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.locate.BoardCorners;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Names what is on each of a batch of square pictures. Implementations are thread-safe. */
@FunctionalInterface
public interface TileClassifier {
    /** Returns 13 probabilities for each tile, in the order empty, {@code PNBRQKpnbrqk}. */
    float[][] classify(List<Pixels> tiles);

    /**
     * Returns a classifier of boards that cuts each into 64 tiles for this one.
     *
     * @param size the side of a tile, in pixels
     * @param margin how much of its neighbours a tile shows on each side, in squares
     */
    default SquareClassifier onBoards(Rectifier rectifier, int size, double margin) {
        if (size < 1 || !(margin >= 0)) {
            throw new IllegalArgumentException("a tile needs a positive size and a margin of 0 or more");
        }
        return (image, corners) -> {
            float[][] rows = classify(tiles(rectifier, image, corners, size, margin));
            if (rows.length != 64 || Arrays.stream(rows).anyMatch(row -> row.length != Placement.LABELS)) {
                throw new IllegalStateException(
                        "a tile classifier must give 13 probabilities for each of the 64 tiles");
            }
            FloatBuffer probabilities = FloatBuffer.allocate(64 * Placement.LABELS);
            Arrays.stream(rows).forEach(probabilities::put);
            return BoardEvidence.of(probabilities.array());
        };
    }

    /** Cuts a board into the tiles that {@link #onBoards} would pass on, cell by cell; for training on the same. */
    static List<Pixels> tiles(Rectifier rectifier, Pixels image, BoardCorners corners, int size, double margin) {
        Homography gridToImage = corners.gridToImage();
        int pitch = (int) Math.max(1, Math.round(size / (1 + 2 * margin)));
        int side = 7 * pitch + size;
        double start = -(size - pitch) / 2.0 / pitch;
        byte[] board = new byte[3 * side * side];
        rectifier
                .warp(
                        image,
                        Homography.scaling(1.0 / pitch, 1.0 / pitch, start, start)
                                .then(gridToImage),
                        side,
                        side)
                .rgb()
                .get(board);
        List<Pixels> tiles = new ArrayList<>();
        for (int cell = 0; cell < 64; cell++) {
            byte[] rgb = new byte[3 * size * size];
            for (int y = 0; y < size; y++) {
                System.arraycopy(
                        board, 3 * ((cell / 8 * pitch + y) * side + cell % 8 * pitch), rgb, 3 * y * size, 3 * size);
            }
            tiles.add(Pixels.wrapRgb(size, size, rgb));
        }
        return tiles;
    }
}
