package io.github.chessvision.analysis;

import io.github.chessvision.core.chess.Position;

/** Addresses that open a position on an analysis board. Making one uses no network. */
public final class AnalysisLinks {
    private AnalysisLinks() {}

    /** Returns the position's address on lichess. */
    public static String lichess(Position position) {
        return "https://lichess.org/analysis/standard/" + position.fen().replace(' ', '_');
    }

    /** Returns the position's address on chess.com. */
    public static String chessCom(Position position) {
        return "https://www.chess.com/analysis?fen=" + position.fen().replace(" ", "%20");
    }
}
