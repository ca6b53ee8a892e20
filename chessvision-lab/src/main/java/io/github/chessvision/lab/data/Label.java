package io.github.chessvision.lab.data;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import java.util.List;
import java.util.Optional;

/**
 * What is known of one board in a picture.
 *
 * @param oriented whether the placement is the game's true position; if not, it reads as it appears, top row first
 * @param corners the outer corners at a8, h8, h1 and a1 of the placement; empty if unknown
 */
public record Label(Optional<Placement> placement, boolean oriented, List<Point> corners) {
    public Label {
        corners = List.copyOf(corners);
    }

    /** Returns the corners, if they are known. */
    public Optional<BoardCorners> corners(BoardKind kind) {
        return corners.isEmpty() ? Optional.empty() : Optional.of(new BoardCorners(corners, kind));
    }
}
