package io.github.chessvision.synth.book;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.synth.Pictures;
import io.github.chessvision.synth.Table;
import io.github.chessvision.synth.Use;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One chess font, in which a book draws all its diagrams. */
public final class BookFont {
    private final Path folder;
    private final Map<String, BufferedImage> tiles = new HashMap<>();

    /** Takes a font of the data folder by its name. */
    public BookFont(Path data, String name) {
        folder = data.resolve("art2d/fonts").resolve(name);
    }

    /** Returns the names of the fonts that are marked for a use, less the novelty ones. */
    public static List<String> names(Path data, Use use) {
        List<String> novelties = Table.read(data.resolve("art2d/pieces/INDEX.tsv")).stream()
                .filter(row -> List.of("novelty", "3d").contains(row.get("style")))
                .map(row -> row.get("set"))
                .toList();
        return Table.read(data.resolve("art2d/fonts/INDEX.tsv")).stream()
                .filter(row -> Use.parse(row.get("use")) == use && !novelties.contains("font-" + row.get("font")))
                .map(row -> row.get("font"))
                .toList();
    }

    /** Draws a framed diagram, with a margin of one square. */
    public BufferedImage draw(Placement placement, int side, boolean coordinates) {
        BufferedImage image = new BufferedImage(10 * side, 10 * side, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.fillRect(0, 0, 10 * side, 10 * side);
        for (Square square : Square.ALL) {
            String name =
                    placement.at(square).map(BookFont::name).orElse("empty") + (square.isLight() ? "-light" : "-dark");
            pen.drawImage(tile(name, side), (square.file() + 1) * side, (8 - square.rank()) * side, null);
        }
        pen.setColor(Color.BLACK);
        pen.setStroke(new BasicStroke(side / 20f));
        pen.drawRect(side - 1, side - 1, 8 * side + 2, 8 * side + 2);
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setFont(new Font(Font.SERIF, Font.PLAIN, side * 2 / 5));
        for (int i = 0; i < 8 && coordinates; i++) {
            pen.drawString(String.valueOf((char) ('a' + i)), (i + 1.4f) * side, 9.5f * side);
            pen.drawString(Integer.toString(8 - i), 0.55f * side, (i + 1.65f) * side);
        }
        return image;
    }

    private static String name(Piece piece) {
        return (piece.side() == Side.WHITE ? "w" : "b") + Character.toUpperCase(piece.letter());
    }

    private BufferedImage tile(String name, int side) {
        return tiles.computeIfAbsent(name + side, key -> {
            BufferedImage tile = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
            Image full = Pictures.load(folder.resolve(name + ".png"));
            tile.getGraphics()
                    .drawImage(full.getScaledInstance(side, side, Image.SCALE_AREA_AVERAGING), 0, 0, Color.WHITE, null);
            return tile;
        });
    }
}
