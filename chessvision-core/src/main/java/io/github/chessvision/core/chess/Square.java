package io.github.chessvision.core.chess;

import java.util.List;
import java.util.Locale;

/** A square of the board, in FEN order: a8 first, h1 last. */
public enum Square {
    A8,
    B8,
    C8,
    D8,
    E8,
    F8,
    G8,
    H8,
    A7,
    B7,
    C7,
    D7,
    E7,
    F7,
    G7,
    H7,
    A6,
    B6,
    C6,
    D6,
    E6,
    F6,
    G6,
    H6,
    A5,
    B5,
    C5,
    D5,
    E5,
    F5,
    G5,
    H5,
    A4,
    B4,
    C4,
    D4,
    E4,
    F4,
    G4,
    H4,
    A3,
    B3,
    C3,
    D3,
    E3,
    F3,
    G3,
    H3,
    A2,
    B2,
    C2,
    D2,
    E2,
    F2,
    G2,
    H2,
    A1,
    B1,
    C1,
    D1,
    E1,
    F1,
    G1,
    H1;

    /** The 64 squares in FEN order. */
    public static final List<Square> ALL = List.of(values());

    /** Returns the square at an {@link #index()}. */
    public static Square ofIndex(int index) {
        return ALL.get(index);
    }

    /** Returns the square on a file (0 is a) and a rank (0 is the first). */
    public static Square of(int file, int rank) {
        if (file < 0 || file > 7 || rank < 0 || rank > 7) {
            throw new IllegalArgumentException("no square at file " + file + ", rank " + rank);
        }
        return ALL.get((7 - rank) * 8 + file);
    }

    /** Returns the square with a name such as {@code e4}, in either case. */
    public static Square parse(String name) {
        if (!name.matches("[a-hA-H][1-8]")) {
            throw new IllegalArgumentException("'" + name + "' is not a square");
        }
        return valueOf(name.toUpperCase(Locale.ROOT));
    }

    /** Returns the index that the cell at {@code index} has once the grid is turned clockwise by quarter turns. */
    public static int turnedIndex(int index, int quarterTurns) {
        int turned = index;
        for (int i = 0; i < (quarterTurns & 3); i++) {
            turned = (turned % 8) * 8 + 7 - turned / 8;
        }
        return turned;
    }

    /** Returns the place in FEN order, 0 to 63. */
    public int index() {
        return ordinal();
    }

    /** Returns the file, 0 for a to 7 for h. */
    public int file() {
        return ordinal() % 8;
    }

    /** Returns the rank, 0 for the first to 7 for the eighth. */
    public int rank() {
        return 7 - ordinal() / 8;
    }

    /** Returns whether the square is a light one. */
    public boolean isLight() {
        return (file() + rank()) % 2 == 1;
    }

    /** Returns the algebraic name, such as {@code e4}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
