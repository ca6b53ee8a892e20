package io.github.chessvision.synth.diagram;

import io.github.chessvision.synth.faults.Chance;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** What sites and authors draw on a board besides the pieces. */
record Marks(Drawing drawing, Graphics2D pen, Chance chance) {
    private static final List<Integer> COLOURS =
            List.of(0xFFFF33, 0xFFFF00, 0x9BC700, 0x14551E, 0x00A5FF, 0xFFAA00, 0xEB6150, 0x15781B, 0x003088);

    /** Draws what lies under the pieces: the last move, a check, a selected piece's moves. */
    void under() {
        int square = drawing.square;
        if (chance.of(0.45)) {
            pen.setColor(Colours.translucent(colour(), chance.between(0.35, 0.7)));
            boolean outlined = chance.of(0.12);
            pen.setStroke(new BasicStroke(square / 14f));
            for (int cell : new int[] {cell(true), cell(false)}) {
                drawing.highlighted |= 1L << cell;
                if (outlined) {
                    pen.drawRect(drawing.left(cell) + 1, drawing.top(cell) + 1, square - 3, square - 3);
                } else {
                    pen.fillRect(drawing.left(cell), drawing.top(cell), square, square);
                }
            }
        }
        if (chance.of(0.1)) {
            int cell = cell(false);
            Color[] glow = {Color.RED, new Color(255, 0, 0, 0)};
            pen.setPaint(new RadialGradientPaint(x(cell), y(cell), 0.62f * square, new float[] {0.25f, 1}, glow));
            pen.fillRect(drawing.left(cell), drawing.top(cell), square, square);
        }
        if (chance.of(0.12)) {
            pen.setColor(Colours.translucent(chance.of(0.5) ? 0 : colour(), chance.between(0.12, 0.6)));
            double radius = chance.between(0.1, 0.18);
            for (int i = chance.whole(1, 9); i > 0; i--) {
                pen.fill(circle(cell(true), 0, radius));
            }
        }
    }

    /** Draws further highlights: a move in a thin or broken outline, a premove, or the squares of a lesson. */
    void moreHighlights() {
        int square = drawing.square;
        boolean outlined = chance.of(0.55);
        int colour = outlined && chance.of(0.4)
                ? Colours.grey(chance.whole(0, 70))
                : !outlined && chance.of(0.4) ? chance.pick(List.of(0x141E55, 0xF42A32)) : colour();
        pen.setColor(Colours.translucent(
                colour, outlined ? chance.between(0.75, 1) : Math.min(1, chance.between(0.35, 1.3))));
        float width = (float) chance.scale(0.03, 0.12) * square;
        float[] dashes = chance.of(0.15) ? new float[] {square / 6f} : null;
        pen.setStroke(new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 2, dashes, 0));
        double inset = outlined ? width / 2 + chance.between(0, 0.05) * square : 0;
        for (int i = chance.of(0.8) ? 2 : chance.whole(1, 8); i > 0; i--) {
            int cell = cell(i % 2 == 0);
            drawing.highlighted |= 1L << cell;
            Shape box = Outlines.placed(Outlines.BOX, x(cell), y(cell), square - 2 * inset);
            if (outlined) {
                pen.draw(box);
            } else {
                pen.fill(box);
            }
        }
    }

    /** Draws what lies over the pieces: arrows, rings, symbols, a move's badge, the mouse pointer. */
    void over() {
        for (int i = chance.of(0.2) ? chance.whole(1, 4) : 0; i > 0; i--) {
            arrow(cell(false), chance.whole(0, 63));
        }
        for (int i = chance.of(0.08) ? chance.whole(1, 3) : 0; i > 0; i--) {
            pen.setColor(drawing.print ? Color.BLACK : Colours.translucent(colour(), 0.7));
            pen.setStroke(new BasicStroke((float) chance.between(0.03, 0.08) * drawing.square));
            pen.draw(circle(chance.whole(0, 63), 0, 0.46));
        }
        if (chance.of(0.08)) {
            pen.setFont(Lettering.font(chance.between(0.4, 0.8) * drawing.square, chance));
            pen.setColor(drawing.print ? Color.BLACK : new Color(colour()));
            String symbol = chance.pick(List.of("x", "X", "+", "*", "\u2022", "o", "1", "2", "?", "\u00D7"));
            for (int i = chance.whole(1, 8); i > 0; i--) {
                int cell = cell(true);
                Lettering.centred(pen, symbol, x(cell), y(cell));
            }
        }
        if (!drawing.print && chance.of(0.08)) {
            Ellipse2D badge = circle(cell(false), 0.42, chance.between(0.15, 0.22));
            pen.setColor(new Color(colour()));
            pen.fill(badge);
            pen.setColor(Color.WHITE);
            pen.setFont(Lettering.font(0.28 * drawing.square, chance));
            Lettering.centred(pen, chance.pick(List.of("!", "??", "?!", "*")), badge.getCenterX(), badge.getCenterY());
        }
        if (!drawing.print && chance.of(0.12)) {
            pointer();
        }
    }

    private void arrow(int from, int to) {
        if (from == to) {
            return;
        }
        boolean thin = drawing.print || chance.of(0.25);
        double width = drawing.square * (thin ? chance.between(0.025, 0.08) : chance.between(0.12, 0.24));
        double length = Math.hypot(x(to) - x(from), y(to) - y(from));
        double start = drawing.square * chance.between(0, 0.4);
        double head = Math.max(2.2 * width, 0.22 * drawing.square);
        Graphics2D turned = (Graphics2D) pen.create();
        turned.translate(x(from), y(from));
        turned.rotate(Math.atan2(y(to) - y(from), x(to) - x(from)));
        turned.setColor(
                drawing.print ? Color.BLACK : Colours.translucent(colour(), chance.between(0.45, thin ? 1 : 0.8)));
        if (thin && chance.of(0.3)) {
            float[] dashes = {drawing.square / 7f};
            turned.setStroke(
                    new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, dashes, 0));
            turned.draw(new Line2D.Double(start, 0, length - head, 0));
        } else {
            turned.fill(new Rectangle2D.Double(start, -width / 2, length - head - start, width));
        }
        turned.fill(Outlines.polygon(length, 0, length - head, 0.6 * head, length - head, -0.6 * head));
    }

    private void pointer() {
        Path2D pointer = Outlines.polygon(0, 0, 0, 0.85, 0.2, 0.68, 0.35, 1, 0.48, 0.94, 0.34, 0.62, 0.6, 0.62);
        int cell = chance.whole(0, 63);
        double size = drawing.square * chance.between(0.25, 0.55);
        pointer.transform(
                new AffineTransform(size, 0, 0, size, x(cell) + chance.normal(size), y(cell) + chance.normal(size)));
        boolean white = chance.of(0.6);
        pen.setColor(white ? Color.WHITE : Color.BLACK);
        pen.fill(pointer);
        pen.setColor(white ? Color.BLACK : Color.WHITE);
        pen.setStroke(new BasicStroke(0.8f));
        pen.draw(pointer);
    }

    /** Returns a circle moved towards the cell's upper right; lengths are in squares. */
    private Ellipse2D circle(int cell, double moved, double radius) {
        int square = drawing.square;
        return new Ellipse2D.Double(
                x(cell) + (moved - radius) * square,
                y(cell) - (moved + radius) * square,
                2 * radius * square,
                2 * radius * square);
    }

    private int cell(boolean empty) {
        return drawing.anyCell(empty, chance);
    }

    private int colour() {
        return colour(chance);
    }

    static int colour(Chance chance) {
        return chance.of(0.75) ? chance.pick(COLOURS) : Color.HSBtoRGB((float) chance.between(0, 1), 0.8f, 0.95f);
    }

    private float x(int cell) {
        return drawing.x(cell);
    }

    private float y(int cell) {
        return drawing.y(cell);
    }
}
