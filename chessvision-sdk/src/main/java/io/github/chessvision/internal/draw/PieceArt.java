package io.github.chessvision.internal.draw;

import static io.github.chessvision.internal.draw.Figure.path;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Side;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.util.ArrayList;
import java.util.List;

/** The project's own piece symbols. */
public final class PieceArt {
    private static final Color INK = new Color(0x16181b);
    private static final Color IVORY = new Color(0xfdfcf7);
    private static final Color EBONY = new Color(0x26292e);
    private static final Shape BASE = path("M23 90 L77 90 L77 86 Q77 79 69 79 L31 79 Q23 79 23 86 Z");

    private static final List<List<Figure>> FIGURES =
            Piece.ALL.stream().map(PieceArt::draw).toList();

    private PieceArt() {}

    /** Returns one piece on a transparent square, as an SVG document. */
    public static String svg(Piece piece) {
        return Figure.svg(of(piece), Figure.SQUARE);
    }

    public static List<Figure> of(Piece piece) {
        return FIGURES.get(piece.label() - 1);
    }

    private static List<Figure> draw(Piece piece) {
        boolean white = piece.side() == Side.WHITE;
        List<Figure> figures = new ArrayList<>();
        for (Shape part : parts(piece.type())) {
            figures.add(new Figure(part, white ? IVORY : EBONY, INK, 3.4));
        }
        for (Shape detail : details(piece.type())) {
            figures.add(Figure.stroked(detail, white ? INK : IVORY, white ? 3.4 : 2.8));
        }
        return List.copyOf(figures);
    }

    /** The solid parts, from the back to the front. */
    private static List<Shape> parts(PieceType type) {
        return switch (type) {
            case PAWN ->
                List.of(
                        path("M27 90 C27 74 42 72 43 52 L57 52 C58 72 73 74 73 90 Z"),
                        path("M36 54 Q34 47 43 44 L57 44 Q66 47 64 54 Z"),
                        ball(50, 33, 12.5));
            case KNIGHT ->
                List.of(
                        path("M31 79 C31 66 45 60 48 46 C43 52 37 52 33 56 C30 61 26 63 22 60 C17 58 13 55 15 49"
                                + " C18 42 25 35 28 27 C30 23 33 21 36 20 L36 9 L47 18 C72 19 82 44 74 79 Z"),
                        BASE);
            case BISHOP ->
                List.of(
                        path("M34 79 Q42 73 41 65 L59 65 Q58 73 66 79 Z"),
                        path("M38 65 C22 50 35 33 50 21 C65 33 78 50 62 65 Z"),
                        ball(50, 15.5, 5.5),
                        BASE);
            case ROOK ->
                List.of(
                        path("M32 79 L35 40 L65 40 L68 79 Z"),
                        path("M26 15 L37 15 L37 23 L44.5 23 L44.5 15 L55.5 15 L55.5 23 L63 23 L63 15 L74 15 L74 32"
                                + " L65 40 L35 40 L26 32 Z"),
                        BASE);
            case QUEEN ->
                List.of(
                        path("M30 79 L26 64 L13 31 L32 53 L30 21 L44 50 L50 17 L56 50 L70 21 L68 53 L87 31 L74 64"
                                + " L70 79 Z"),
                        ball(13, 28, 4.5),
                        ball(30, 19, 4.5),
                        ball(50, 15, 4.5),
                        ball(70, 19, 4.5),
                        ball(87, 28, 4.5),
                        BASE);
            case KING ->
                List.of(
                        path("M50 7 L50 28 M42 14.5 L58 14.5"),
                        path("M50 54 C37 42 39 26 50 26 C61 26 63 42 50 54 Z"),
                        path("M30 79 L28 67 C7 55 12 35 29 35 C39 35 46 43 50 52 C54 43 61 35 71 35"
                                + " C88 35 93 55 72 67 L70 79 Z"),
                        BASE);
        };
    }

    /** The lines drawn inside a piece, in the opposite colour. */
    private static List<Shape> details(PieceType type) {
        return switch (type) {
            case PAWN -> List.of();
            case KNIGHT -> List.of(ball(34, 33, 1.2), path("M54 27 C66 33 70 50 68 70 M33 79 L71 79"));
            case BISHOP -> List.of(path("M50 38 L50 54 M43 45 L57 45 M41 65 L59 65 M36 79 L64 79"));
            case ROOK -> List.of(path("M37 40 L63 40 M34 79 L66 79"));
            case QUEEN -> List.of(path("M29 67 Q50 61 71 67 M32 79 L68 79"));
            case KING -> List.of(path("M30 67 Q50 61 70 67 M50 52 L50 63 M32 79 L68 79"));
        };
    }

    private static Shape ball(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }
}
