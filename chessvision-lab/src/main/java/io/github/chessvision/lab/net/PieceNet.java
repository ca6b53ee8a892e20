package io.github.chessvision.lab.net;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.nets.photo.PieceView;
import java.util.List;

/**
 * Reads a row of crops of one board's pieces. Each goes through the photo net's backbone, and then they are compared,
 * since a set's king is its tallest piece and its pawns are alike. It is not told where they stand, so it learns no
 * chess. The output has a column for each crop: the 13 labels, then an embedding of the piece's shape.
 */
public final class PieceNet extends ResNetBased {
    /** What the net is shown. */
    public static final PieceView VIEW = new PieceView(48, 96);

    /** The size of the embedding. */
    public static final int EMBEDDING = 48;

    private static final int STRIDE = 16;

    @Override
    public <T> List<T> describe(Graph<T> graph) {
        T x = backbone(graph, graph.crops(VIEW.width(), VIEW.height()));
        x = graph.conv("crop.narrow", x, Conv.of(96, 1, 1));
        x = graph.row("crop.row", x, VIEW.width() / STRIDE * (VIEW.height() / STRIDE));
        x = graph.conv("crop.piece", x, Conv.of(256, 1, 1));
        x = Blocks.comparison(graph, "set1", x, 256);
        x = Blocks.comparison(graph, "set2", x, 256);
        return List.of(graph.conv("pieces", x, Conv.head(Placement.LABELS + EMBEDDING)));
    }
}
