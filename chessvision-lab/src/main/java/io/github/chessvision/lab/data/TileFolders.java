package io.github.chessvision.lab.data;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.synth.Pictures;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/** Reads single squares, a folder for each class, and lays them out 64 to a board so that any classifier reads them. */
final class TileFolders {
    private static final int TILE = 48;

    private record Tile(String name, int label) {}

    private TileFolders() {}

    static List<Sample> read(List<String> names, PictureFiles pictures) {
        List<Tile> tiles = new ArrayList<>();
        Set<String> unknown = new TreeSet<>();
        for (String name : names) {
            String folder = Objects.toString(Path.of(name).resolveSibling("").getFileName());
            ClassNames.label(folder)
                    .ifPresentOrElse(label -> tiles.add(new Tile(name, label)), () -> unknown.add(folder));
        }
        unknown.remove("");
        if (!tiles.isEmpty() && !unknown.isEmpty()) {
            throw new UnreadableInputException("these folders name neither a piece nor 'empty': " + unknown);
        }
        Collections.shuffle(tiles, new Random(0));
        List<Point> corners = BoardCorners.of(Homography.scaling(TILE, TILE, 0, 0), BoardKind.DIAGRAM)
                .points();
        List<Sample> boards = new ArrayList<>();
        for (int first = 0; first < tiles.size(); first += 64) {
            // The last board is filled with repeats of its own tiles.
            List<Tile> own = tiles.subList(first, Math.min(tiles.size(), first + 64));
            Placement placement =
                    Placement.ofLabels(cell -> own.get(cell % own.size()).label());
            Label label = new Label(Optional.of(placement), false, corners);
            boards.add(new Sample(
                    "tiles-" + first / 64, () -> mosaic(own, pictures), List.of(label), List.of(), Sample.MOSAIC));
        }
        return boards;
    }

    private static Pixels mosaic(List<Tile> tiles, PictureFiles pictures) {
        BufferedImage board = new BufferedImage(8 * TILE, 8 * TILE, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = board.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        for (int cell = 0; cell < 64; cell++) {
            Pixels tile =
                    pictures.decode(tiles.get(cell % tiles.size()).name(), TILE).pixels();
            graphics.drawImage(Pictures.image(tile), cell % 8 * TILE, cell / 8 * TILE, TILE, TILE, null);
        }
        return Pictures.pixels(board);
    }
}
