package io.github.chessvision.synth.diagram;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.synth.Pictures;
import io.github.chessvision.synth.Table;
import io.github.chessvision.synth.faults.Chance;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVRecord;

/** Builds boards from real squares, cut from photos of books and screens or from sites' boards. Thread-safe. */
public final class TileMosaics {
    /** One site board in so many is kept for validation. */
    private static final int VALIDATION_ONE_IN = 15;

    private final List<List<Sprite>> tilesByLabel = Stream.<List<Sprite>>generate(ArrayList::new)
            .limit(Placement.LABELS)
            .toList();

    /** The squares of whole boards, each in the style of one site. */
    private final List<SiteBoard> boards = new ArrayList<>();

    private record SiteBoard(Placement cells, List<Sprite> tiles) {}

    private TileMosaics() {}

    /** Loads the training or the validation part of {@code diagrams/real-squares}. */
    public static TileMosaics photographed(Path data, boolean validation) {
        TileMosaics mosaics = new TileMosaics();
        Path folder = data.resolve("diagrams/real-squares");
        for (CSVRecord row : Table.read(folder.resolve("counts.tsv"))) {
            BufferedImage sheet = Pictures.load(folder.resolve(row.get("file")));
            int label =
                    Piece.ofLetter(row.get("piece").charAt(0)).map(Piece::label).orElse(Placement.EMPTY);
            int size = Integer.parseInt(row.get("tile"));
            int columns = Integer.parseInt(row.get("columns"));
            int count = Integer.parseInt(row.get("count"));
            int training = count - Integer.parseInt(row.get("source_validation")) / 2;
            for (int i = validation ? training : 0; i < (validation ? count : training); i++) {
                mosaics.tilesByLabel
                        .get(label)
                        .add(stretched(Sprite.cut(sheet, i % columns * size, i / columns * size, size)));
            }
        }
        return mosaics;
    }

    /** A dim tile gets the contrast that it would have had in a view of its own board. */
    private static Sprite stretched(Sprite tile) {
        int[] levels =
                Arrays.stream(tile.argb).map(Colours::brightness).sorted().toArray();
        int low = levels[levels.length / 100];
        int high = levels[levels.length - 1 - levels.length / 100];
        double gain = Math.max(1, Math.min(2, 200.0 / (high - low + 1)));
        double middle = Math.max(gain * (high - low) / 2, Math.min(255 - gain * (high - low) / 2, (low + high) / 2.0));
        Arrays.setAll(
                tile.argb,
                i -> Colours.grey((int) Math.max(
                        0, Math.min(255, middle + gain * (Colours.brightness(tile.argb[i]) - (low + high) / 2.0)))));
        return tile;
    }

    /** Loads the training or the validation part of {@code diagrams/kaggle-train}. */
    public static TileMosaics ofSites(Path data, boolean validation) {
        TileMosaics mosaics = new TileMosaics();
        Path folder = data.resolve("diagrams/kaggle-train");
        for (CSVRecord row : Table.read(folder.resolve("labels.tsv"))) {
            if ((row.getRecordNumber() % VALIDATION_ONE_IN == 0) == validation) {
                BufferedImage board = Pictures.load(folder.resolve(row.get("file")));
                Placement cells = Placement.parse(row.get("fen"));
                int size = board.getWidth() / 8;
                List<Sprite> tiles = IntStream.range(0, 64)
                        .mapToObj(cell -> Sprite.cut(board, cell % 8 * size, cell / 8 * size, size))
                        .toList();
                for (int cell = 0; cell < 64; cell++) {
                    mosaics.tilesByLabel.get(cells.label(cell)).add(tiles.get(cell));
                }
                mosaics.boards.add(new SiteBoard(cells, tiles));
            }
        }
        return mosaics;
    }

    /** Paints one site's board with its squares dealt afresh, light among light and dark among dark. */
    public Drawing reshuffle(int square, Chance chance) {
        SiteBoard board = chance.pick(boards);
        double filled = chance.between(0.05, 0.5);
        int[] sources = new int[64];
        Arrays.setAll(sources, cell -> {
            boolean occupied = chance.of(filled);
            List<Integer> alike = IntStream.range(0, 64)
                    .filter(other -> SquarePatterns.isLight(other) == SquarePatterns.isLight(cell)
                            && (board.cells().label(other) != Placement.EMPTY) == occupied)
                    .boxed()
                    .toList();
            boolean stays = alike.isEmpty() || (!occupied && board.cells().label(cell) == Placement.EMPTY);
            return stays ? cell : chance.pick(alike);
        });
        Drawing drawing =
                new Drawing(Placement.ofLabels(cell -> board.cells().label(sources[cell])), false, false, square);
        DiagramPainter.surround(drawing, Drawing.pen(drawing.image), true, chance);
        for (int cell = 0; cell < 64; cell++) {
            drawing.draw(board.tiles().get(sources[cell]).resized(square), cell);
        }
        return drawing;
    }

    /** Paints a placement with squares from any of the boards. */
    public Drawing paint(Placement cells, int square, Chance chance) {
        Drawing drawing = new Drawing(cells, false, false, square);
        drawing.marksKnown = false;
        DiagramPainter.surround(drawing, Drawing.pen(drawing.image), true, chance);
        for (int cell = 0; cell < 64; cell++) {
            double span = chance.between(0.9, 1.1);
            double width = span * chance.between(0.92, 1.1) * (chance.of(0.3) ? -1 : 1);
            Sprite tile = chance.pick(tilesByLabel.get(cells.label(cell)));
            drawing.draw(
                    tile.resized(square, 0.5 + chance.normal(0.015), 0.5 + chance.normal(0.015), width, span), cell);
        }
        new Marks(drawing, Drawing.pen(drawing.image), chance).over();
        return drawing;
    }
}
