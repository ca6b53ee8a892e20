package io.github.chessvision.core.chess;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Chess terms as messages spell them. */
final class Words {
    private Words() {}

    static String of(Enum<?> term) {
        return term.name().toLowerCase(Locale.ROOT);
    }

    static String of(List<Square> squares) {
        return squares.stream().map(Square::toString).collect(Collectors.joining(", "));
    }
}
