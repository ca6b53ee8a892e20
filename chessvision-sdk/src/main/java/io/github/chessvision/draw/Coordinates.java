package io.github.chessvision.draw;

import io.github.chessvision.internal.draw.Figure;
import java.awt.Shape;
import java.util.List;
import java.util.stream.Stream;

/** The file letters and rank numbers as pen strokes 10 wide and 14 high, so that diagrams need no installed font. */
final class Coordinates {
    private static final String BOWL_RIGHT = "M1 7 C4 2 9 4 9 9 C9 14 4 16 1 11";
    private static final String BOWL_LEFT = "M9 7 C6 2 1 4 1 9 C1 14 6 16 9 11";

    static final List<Shape> FILES = shapes(
            "M2 5 Q8 2 8 7 L8 14 M8 8.5 C-1 8 -1 17 8 12.5",
            "M1 0 L1 14 " + BOWL_RIGHT,
            "M8 5 C-1 1 -1 17 8 13",
            "M9 0 L9 14 " + BOWL_LEFT,
            "M1 9 L9 9 C9 2.5 1 2.5 1 9 Q1 16 8 13.3",
            "M8 0 Q4 -0.5 4 3 L4 14 M1.5 5 L7.5 5",
            "M9 4 L9 14 Q9 19.5 2 17.5 " + BOWL_LEFT,
            "M1 0 L1 14 M1 7 C4 3 8.5 3.5 8.5 8 L8.5 14");

    static final List<Shape> RANKS = shapes(
            "M2 3 L6 0 L6 14",
            "M1 3 C2 -2 12 0 7 7 L1 14 L9 14",
            "M1.5 1 C10 -3 11 7 4.5 6.5 C12 7 10 17 1 13",
            "M7 14 L7 0 L0.5 10 L10 10",
            "M8.5 0 L2.3 0 L1.6 6 C12 3 11 18 1 13",
            "M8 0.5 Q1 -1 1 8.5 C1 16 9 15.5 9 9.5 C9 5 3 4 1 8.5",
            "M1 0 L9 0 L3.5 14",
            "M5 6.5 C0 6 0.5 0 5 0 C9.5 0 10 6 5 6.5 C-0.5 7 -0.5 14 5 14 C10.5 14 10.5 7 5 6.5");

    private Coordinates() {}

    private static List<Shape> shapes(String... paths) {
        return Stream.of(paths).map(Figure::path).toList();
    }
}
