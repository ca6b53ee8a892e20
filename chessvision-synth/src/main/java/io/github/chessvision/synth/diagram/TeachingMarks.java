package io.github.chessvision.synth.diagram;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.synth.faults.Chance;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.util.List;

/** The dots, stars, crosses and numbers with which lessons point at squares. */
final class TeachingMarks {
    private TeachingMarks() {}

    static void draw(Drawing drawing, Graphics2D pen, Chance chance) {
        for (int kinds = chance.whole(1, 3); kinds > 0; kinds--) {
            Color colour = drawing.print || chance.of(0.25)
                    ? Color.BLACK
                    : chance.of(0.12) ? Color.WHITE : Colours.translucent(Marks.colour(chance), chance.between(0.7, 1));
            int count = (int) chance.scale(1, 15);
            double kind = chance.between(0, 1);
            if (kind < 0.25) {
                numbers(drawing, pen, colour, count, chance);
            } else if (kind < 0.5) {
                Shape cross = AffineTransform.getRotateInstance(chance.of(0.85) ? Math.PI / 4 : 0)
                        .createTransformedShape(Outlines.cross(chance.between(0.06, 0.2)));
                // A cross in the ink of the piece under it would blot it out.
                double overPieces = colour.equals(Color.BLACK) || colour.equals(Color.WHITE) ? 0.05 : 0.35;
                shapes(drawing, pen, colour, cross, chance.between(0.45, 1), count, overPieces, false, chance);
            } else {
                Shape shape = chance.pick(List.of(
                        Outlines.DISC,
                        Outlines.DISC,
                        Outlines.DISC,
                        Outlines.STAR,
                        Outlines.STAR,
                        Outlines.star(chance.whole(4, 8), 0.45),
                        chance.pick(List.of(Outlines.BOX, Outlines.UP, Outlines.DIAMOND))));
                double size = chance.between(chance.of(0.5) ? 0.22 : 0.45, shape.equals(Outlines.STAR) ? 0.85 : 0.62);
                shapes(drawing, pen, colour, shape, size, count, size < 0.3 ? 0.2 : 0, chance.of(0.3), chance);
            }
        }
    }

    private static void numbers(Drawing drawing, Graphics2D pen, Color colour, int count, Chance chance) {
        pen.setFont(Lettering.font(chance.between(0.35, 0.85) * drawing.square, chance));
        pen.setColor(colour);
        boolean letters = chance.of(0.15);
        for (int i = 1; i <= count; i++) {
            int cell = chance.whole(0, 63);
            if (drawing.cells.label(cell) == Placement.EMPTY) {
                String text = letters
                        ? chance.pick(List.of("a", "A", "c", "C", "d", "x", "X", "!", "?"))
                        : Integer.toString(chance.whole(0, 3 + count));
                Lettering.centred(pen, text, drawing.x(cell), drawing.y(cell));
            }
        }
    }

    private static void shapes(
            Drawing drawing,
            Graphics2D pen,
            Color colour,
            Shape shape,
            double size,
            int count,
            double overPieces,
            boolean hollow,
            Chance chance) {
        pen.setStroke(new BasicStroke((float) chance.between(0.02, 0.06) * drawing.square));
        boolean whitened = hollow && chance.of(0.5);
        for (int i = 0; i < count; i++) {
            int cell = drawing.anyCell(!chance.of(overPieces), chance);
            Shape mark = Outlines.placed(shape, drawing.x(cell), drawing.y(cell), size * drawing.square);
            if (whitened || !hollow) {
                pen.setColor(hollow ? Color.WHITE : colour);
                pen.fill(mark);
            }
            if (hollow) {
                pen.setColor(colour);
                pen.draw(mark);
            }
        }
    }
}
