package io.github.chessvision.lab.data;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Reads the names that data sets give their classes: {@code white-pawn}, {@code wP}, {@code P}, {@code empty}. */
final class ClassNames {
    private static final Map<String, Integer> LABELS =
            new HashMap<>(Map.of("empty", Placement.EMPTY, "blank", Placement.EMPTY));

    static {
        for (Piece piece : Piece.ALL) {
            String side = piece.side().name().toLowerCase(Locale.ROOT);
            String letter = String.valueOf(Character.toLowerCase(piece.letter()));
            for (String colour : List.of(side, side.substring(0, 1))) {
                LABELS.put(colour + letter, piece.label());
                LABELS.put(colour + piece.type().name().toLowerCase(Locale.ROOT), piece.label());
            }
            LABELS.put(piece.type().name().toLowerCase(Locale.ROOT) + side, piece.label());
        }
    }

    private ClassNames() {}

    /** Returns the label that a name stands for, if it is a piece or the empty square. */
    static Optional<Integer> label(String name) {
        String letters = name.replaceAll("[^A-Za-z]", "");
        return letters.length() == 1
                ? Piece.ofLetter(letters.charAt(0)).map(Piece::label)
                : Optional.ofNullable(LABELS.get(letters.toLowerCase(Locale.ROOT)));
    }

    static Optional<Piece> piece(String name) {
        return label(name).filter(label -> label != Placement.EMPTY).map(Piece::ofLabel);
    }
}
