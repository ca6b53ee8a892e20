package io.github.chessvision.synth.diagram;

import io.github.chessvision.core.chess.Side;
import io.github.chessvision.synth.faults.Chance;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** What stands close beside a board: a sign of whose turn it is, and things that are no such sign. */
record Margins(Drawing drawing, Graphics2D pen, Chance chance) {
    /** Draws a dot, square or triangle in a side's colour, or its initial. */
    void turnSign() {
        Side side = chance.of(0.5) ? Side.WHITE : Side.BLACK;
        boolean letter = chance.of(0.6);
        boolean above = drawing.print && !letter && chance.of(0.2);
        boolean right = chance.of(letter ? 0.25 : 0.85);
        int row = letter || above
                ? (chance.of(0.75) || above ? 0 : chance.whole(0, 7))
                : chance.of(0.7) ? ((side == Side.WHITE) == drawing.blackView ? 0 : 7) : chance.of(0.5) ? 0 : 7;
        int cell = row * 8 + (right ? 7 : 0);
        if (!above && drawing.digits[cell] != 0) {
            cell ^= 7;
        }
        if ((above ? drawing.letters : drawing.digits)[cell] != 0) {
            return;
        }
        double size = chance.between(0.27, letter ? 0.48 : 0.65) * drawing.square;
        double out = (0.5 + chance.scale(0.07, letter ? 0.2 : 0.4)) * drawing.square + size / 2;
        double along = chance.between(-0.3, 0.3) * drawing.square;
        double x = drawing.x(cell) + (above ? along : cell % 8 == 7 ? out : -out);
        double y = drawing.y(cell) + (above ? -out : along);
        if (letter) {
            pen.setFont(Lettering.font(1.2 * size, chance).deriveFont(chance.whole(0, 3)));
            pen.setColor(ink());
            beside(side == Side.WHITE ? "W" : "B", x + (cell % 8 == 7 ? -size : size) / 2, y, cell % 8 == 7);
        } else {
            Shape triangle = (side == Side.WHITE) == chance.of(0.8) ? Outlines.UP : Outlines.DOWN;
            Shape sign = Outlines.placed(chance.pick(List.of(Outlines.DISC, Outlines.BOX, triangle)), x, y, size);
            pen.setColor(side == Side.WHITE ? Color.WHITE : Color.BLACK);
            pen.fill(sign);
            pen.setColor(ink());
            pen.setStroke(new BasicStroke((float) chance.between(0.02, 0.05) * drawing.square));
            pen.draw(sign);
        }
        drawing.turnSign = side;
        drawing.signCell = cell;
    }

    /** Draws a column of text, a diagram's number, a neighbouring board, an evaluation bar or some icons. */
    void neighbours() {
        int square = drawing.square;
        int side = drawing.image.getWidth();
        boolean right = chance.of(0.5);
        double gap = chance.between(0.1, 0.45) * square;
        double edge = right ? side - drawing.margin + gap : drawing.margin - gap;
        pen.setColor(ink());
        pen.setFont(Lettering.font(chance.between(0.25, 0.55) * square, chance));
        switch (chance.whole(0, 6)) {
            case 0 -> {
                for (double y = chance.between(0, square);
                        y < side;
                        y += 1.25 * pen.getFont().getSize()) {
                    beside(Lettering.words(2, chance).strip(), edge, y, right);
                }
            }
            case 1, 5 -> {
                int number = (int) chance.scale(1, 400);
                String label = chance.pick(List.of(
                        number + "",
                        number + ".",
                        "(" + number + ")",
                        "A",
                        "D",
                        "#2",
                        "+",
                        "+" + number,
                        "-1",
                        "=",
                        "E",
                        "R",
                        "M",
                        "V"));
                beside(label, edge, drawing.y(chance.of(0.7) ? 0 : 56) + chance.normal(0.2 * square), right);
            }
            case 2 -> {
                double left = right ? edge : edge - square;
                int shift = chance.of(0.7) ? 0 : chance.whole(-square, square);
                for (int row = 0; row < 8; row++) {
                    int cell = row * 8 + (right ? 0 : 7);
                    pen.drawImage(
                            drawing.image.getSubimage(drawing.left(cell), drawing.top(cell), square, square),
                            (int) left,
                            drawing.top(cell) + shift,
                            null);
                }
                if (drawing.print) {
                    pen.setStroke(new BasicStroke((float) chance.between(0.02, 0.07) * square));
                    pen.draw(new Rectangle2D.Double(left, drawing.margin + shift, square, 8 * square));
                }
            }
            case 3 -> {
                double width = chance.between(0.12, 0.45) * square;
                double left = right ? edge : edge - width;
                double split = chance.between(0.05, 0.95) * 8 * square;
                pen.setColor(new Color(Colours.grey(chance.whole(0, 90))));
                pen.fill(new Rectangle2D.Double(left, drawing.margin, width, 8 * square));
                pen.setColor(Color.WHITE);
                pen.fill(new Rectangle2D.Double(
                        left, drawing.margin + (drawing.blackView ? 0 : 8 * square - split), width, split));
            }
            default -> icons(edge, right);
        }
        // What now lies over the coordinates beside the board hides them.
        drawing.coordinatesKnown = false;
    }

    private void icons(double edge, boolean right) {
        double size = chance.between(0.2, 0.5) * drawing.square;
        boolean beside = chance.of(0.5);
        for (int i = chance.whole(1, 4); i > 0; i--) {
            double along = drawing.y(chance.of(0.5) ? 0 : 56) + chance.normal(0.7 * drawing.square);
            double out = edge + (right ? size : -size) / 2;
            boolean plain = drawing.print || chance.of(0.4);
            Shape icon = plain
                    ? chance.pick(
                            List.of(Outlines.STAR, Outlines.star(8, 0.7), Outlines.cross(0.2), Outlines.star(3, 0.2)))
                    : chance.pick(List.of(Outlines.DISC, Outlines.BOX));
            pen.setColor(
                    plain
                            ? ink()
                            : Color.getHSBColor((float) chance.between(0, 1), (float) chance.between(0.4, 1), 0.7f));
            pen.fill(Outlines.placed(icon, beside ? out : along, beside ? along : out, size));
        }
    }

    private void beside(String text, double edge, double y, boolean right) {
        double half = pen.getFontMetrics().stringWidth(text) / 2.0;
        Lettering.centred(pen, text, right ? edge + half : edge - half, y);
    }

    private Color ink() {
        return Colours.brightness(drawing.page) > 110 ? Color.BLACK : Color.LIGHT_GRAY;
    }
}
