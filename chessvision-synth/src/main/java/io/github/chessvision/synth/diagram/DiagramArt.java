package io.github.chessvision.synth.diagram;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.synth.Table;
import io.github.chessvision.synth.Use;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.csv.CSVRecord;

/** The piece sets, print fonts and board textures that diagrams are drawn with. */
public final class DiagramArt {
    /** Families left out of training, on which it is validated. */
    private static final Set<String> VALIDATION_FAMILIES = Set.of("chessnut", "livius", "symbola", "igor", "kosal");

    /** Which of the art to use. */
    public enum Share {
        /** Art marked {@code train}, less the validation families; it is also reshaped and recoloured. */
        TRAINING,
        VALIDATION,
        /** Art marked {@code evaluate only}. */
        EVALUATION,
        /** Art marked {@code evaluate only}, less the novelty and 3D sets. */
        ORDINARY_EVALUATION
    }

    /** Twelve pieces, in the order of {@link Piece}; solid ones are renders of 3D models. */
    record PieceSet(List<Sprite> pieces, boolean print, boolean solid) {}

    /** Thirteen whole tiles on light squares and thirteen on dark ones, by label. */
    record PrintFont(List<Sprite> light, List<Sprite> dark) {}

    /** A picture of a whole board, or a light and a dark square. */
    record BoardTexture(List<Sprite> pictures) {}

    /** Each set stands in these lists as often as it should be drawn. */
    final List<PieceSet> sets = new ArrayList<>();

    final List<PieceSet> printSets = new ArrayList<>();
    final List<PrintFont> fonts = new ArrayList<>();
    final List<BoardTexture> boards = new ArrayList<>();
    final boolean varied;

    /** Loads art from the data folder. */
    public DiagramArt(Path data, Share share) {
        varied = share == Share.TRAINING;
        Path art = data.resolve("art2d");
        List<CSVRecord> index = Table.read(art.resolve("pieces/INDEX.tsv"));
        List<String> unusual = index.stream()
                .filter(row -> Set.of("novelty", "3d").contains(row.get("style")))
                .map(row -> row.get("set"))
                .toList();
        List<CSVRecord> rows = index.stream().filter(within(share)).toList();
        for (CSVRecord row : rows) {
            boolean odd = unusual.contains(row.get("set"));
            if (odd && share == Share.ORDINARY_EVALUATION) {
                continue;
            }
            Path folder = art.resolve("pieces").resolve(row.get("set"));
            PieceSet set = new PieceSet(
                    sprites(folder, ""),
                    row.get("style").equals("print"),
                    row.get("style").equals("3d"));
            long kin = rows.stream()
                    .filter(other -> other.get("family").equals(row.get("family")))
                    .count();
            int copies = varied ? (int) Math.ceil((odd ? 3 : 8) / Math.sqrt((double) kin)) : 1;
            sets.addAll(Collections.nCopies(copies, set));
            boolean classic =
                    set.print() || row.get("family").matches("book-.*|companion|leipzig|merida|alpha|meridian");
            printSets.addAll(Collections.nCopies(classic ? copies : 0, set));
        }
        for (CSVRecord row : Table.read(art.resolve("fonts/INDEX.tsv"))) {
            boolean odd = share == Share.ORDINARY_EVALUATION && unusual.contains("font-" + row.get("font"));
            if (within(share).test(row) && !odd) {
                Path folder = art.resolve("fonts").resolve(row.get("font"));
                fonts.add(new PrintFont(tiles(folder, "-light"), tiles(folder, "-dark")));
            }
        }
        for (CSVRecord row : Table.read(art.resolve("boards/INDEX.tsv"))) {
            if (Use.parse(row.get("use")) == Use.TRAIN || share.compareTo(Share.EVALUATION) >= 0) {
                boards.add(new BoardTexture(List.of(row.get("files").split(" ", -1)).stream()
                        .map(file -> Sprite.load(art.resolve("boards").resolve(file)))
                        .toList()));
            }
        }
    }

    private static Predicate<CSVRecord> within(Share share) {
        return row -> Use.parse(row.get("use")) == Use.TRAIN
                ? share == (VALIDATION_FAMILIES.contains(row.get("family")) ? Share.VALIDATION : Share.TRAINING)
                : share.compareTo(Share.EVALUATION) >= 0;
    }

    private static List<Sprite> sprites(Path folder, String suffix) {
        return Piece.ALL.stream()
                .map(piece -> (piece.side() == Side.WHITE ? "w" : "b") + Character.toUpperCase(piece.letter()))
                .map(name -> Sprite.load(folder.resolve(name + suffix + ".png")))
                .toList();
    }

    private static List<Sprite> tiles(Path folder, String suffix) {
        List<Sprite> tiles = new ArrayList<>(sprites(folder, suffix));
        tiles.add(0, Sprite.load(folder.resolve("empty" + suffix + ".png")));
        return tiles;
    }
}
