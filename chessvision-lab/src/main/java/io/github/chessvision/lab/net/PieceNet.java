package io.github.chessvision.lab.net;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.nets.photo.PieceView;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Reads a row of crops of one board's pieces. Each goes through a vision transformer, and then they are compared, since
 * a set's king is its tallest piece and its pawns are alike. It is not told where they stand, so it learns no chess.
 * The output has a column for each crop: the 13 labels, then an embedding of the piece's shape.
 */
public final class PieceNet implements Net {
    private static final int PATCH = 14;
    private static final int COLUMNS = 5;
    private static final int ROWS = 9;

    /** What the net is shown. */
    public static final PieceView VIEW = new PieceView(COLUMNS * PATCH, ROWS * PATCH);

    /** The size of the embedding. */
    public static final int EMBEDDING = 48;

    private static final int CHANNELS = 384;
    private static final int HEADS = 6;
    private static final int BLOCKS = 12;

    /** The outer columns of patches hold little of the piece, and are dropped after so many blocks. */
    private static final int WIDE_BLOCKS = 4;

    /** The blank token, and the patches of the inner columns. */
    private static final int[] INNER = IntStream.rangeClosed(0, ROWS * COLUMNS)
            .filter(token -> token == 0 || token % COLUMNS > 1)
            .toArray();

    @Override
    public <T> List<T> describe(Graph<T> graph) {
        T x = graph.conv("crop.narrow", backbone(graph.tokens()), Conv.of(48, 1, 1));
        x = graph.conv("crop.piece", graph.row("crop.row", x, INNER.length), Conv.of(256, 1, 1));
        x = Blocks.comparison(graph, "set1", x, 256);
        x = Blocks.comparison(graph, "set2", x, 256);
        return List.of(graph.conv("pieces", x, Conv.head(Placement.LABELS + EMBEDDING)));
    }

    private static <T> T backbone(Tokens<T> tokens) {
        T x = tokens.dense("vit.patch", tokens.patches(VIEW.width(), VIEW.height(), PATCH), CHANNELS);
        x = tokens.placed("vit.place", x, 1 + ROWS * COLUMNS);
        for (int i = 0; i < BLOCKS; i++) {
            x = block(tokens, "vit." + i, i == WIDE_BLOCKS ? tokens.kept(x, INNER) : x);
        }
        return tokens.map("vit.map", tokens.normalised("vit.last", x));
    }

    private static <T> T block(Tokens<T> tokens, String name, T input) {
        T parts = tokens.dense(name + ".qkv", tokens.normalised(name + ".norm1", input), 3 * CHANNELS);
        T x = tokens.add(input, tokens.dense(name + ".proj", tokens.attend(parts, HEADS), CHANNELS));
        T inner = tokens.dense(name + ".fc1", tokens.normalised(name + ".norm2", x), 2 * CHANNELS);
        return tokens.add(x, tokens.dense(name + ".fc2", tokens.gelu(inner), CHANNELS));
    }

    @Override
    public boolean isBackbone(String layer) {
        return layer.startsWith("vit.");
    }

    /** The transformer soon forgets what it knew if it is pushed faster. */
    @Override
    public double tuningPace(String layer) {
        return isBackbone(layer) ? 0.05 : 1;
    }
}
