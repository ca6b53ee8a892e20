package io.github.chessvision.core.decode;

import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.internal.board.SquareColours;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import java.util.OptionalInt;

/**
 * What is known of a board beside its evidence.
 *
 * @param kind how the picture shows the board
 * @param firstCellLight from 1 where cell 0 is clearly a light square to -1 where it is clearly dark; 0 if unknown
 * @param quarterTurns the clockwise turns that bring a8 to cell 0, where the user gave the orientation: 0 for White at
 *     the bottom, 2 for Black
 */
public record DecodingHints(BoardKind kind, double firstCellLight, OptionalInt quarterTurns) {
    /** Returns hints that tell the kind of board alone. */
    public static DecodingHints of(BoardKind kind) {
        return new DecodingHints(kind, 0, OptionalInt.empty());
    }

    /** Returns the hints that a picture gives. Square colours are measured on photos, which may show any side. */
    public static DecodingHints measure(Pixels image, BoardCorners corners) {
        return new DecodingHints(
                corners.kind(),
                corners.kind() == BoardKind.PHOTO ? SquareColours.firstCellLight(image, corners) : 0,
                OptionalInt.empty());
    }

    /** Returns a copy with the orientation given. */
    public DecodingHints withQuarterTurns(int turns) {
        return new DecodingHints(kind, firstCellLight, OptionalInt.of(turns & 3));
    }
}
