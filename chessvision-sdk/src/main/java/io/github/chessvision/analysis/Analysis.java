package io.github.chessvision.analysis;

import io.github.chessvision.core.chess.Position;
import java.util.List;
import java.util.Optional;

/**
 * What an engine found.
 *
 * @param position the position searched, in which a side in check is to move
 * @param lines the variations, best first; none in mate or stalemate
 */
public record Analysis(Position position, List<Line> lines) {
    /** Copies the lines. */
    public Analysis {
        lines = List.copyOf(lines);
    }

    /** Returns the line that begins with the best move; empty in mate or stalemate. */
    public Optional<Line> best() {
        return lines.stream().findFirst();
    }
}
