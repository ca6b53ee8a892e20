package io.github.chessvision.synth.diagram;

import io.github.chessvision.synth.faults.Chance;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** Draws what surrounds diagrams, and what looks like one but is not: text, panels, grids, other games' boards. */
record PageClutter(Graphics2D pen, boolean print, List<BufferedImage> textures, Chance chance) {
    void fill(Rectangle area) {
        Graphics2D clipped = (Graphics2D) pen.create();
        clipped.clip(area);
        new PageClutter(clipped, print, textures, chance).draw(area);
    }

    private void draw(Rectangle area) {
        int ground = print ? Colours.WHITE : Colours.random(chance, 0.6, 0, 255);
        pen.setColor(new Color(ground));
        pen.fill(area);
        double kind = chance.between(0, 1);
        if (kind < 0.2) {
            pen.drawImage(chance.pick(textures), area.x, area.y, area.width, area.height, null);
        }
        pen.setColor(Colours.brightness(ground) > 110 ? Color.BLACK : Color.WHITE);
        if (kind > 0.5) {
            double height = chance.scale(4, 24);
            pen.setFont(Lettering.font(height, chance));
            for (double y = area.y + height; y < area.getMaxY(); y += 1.3 * height) {
                pen.drawString(Lettering.words((int) (area.width / height / 2), chance), area.x + 3, (int) y);
            }
        } else if (kind > 0.15 && kind < 0.45) {
            grid(area);
        }
    }

    /** Draws a table, keyboard, crossword, go board, or a chequerboard that is not 8 x 8. */
    private void grid(Rectangle area) {
        int style = chance.whole(0, 5);
        boolean chequered = style < 2;
        int columns = chequered ? chance.pick(List.of(4, 5, 6, 9, 9, 10, 10, 10, 11, 12, 16)) : chance.whole(5, 19);
        int rows = chance.of(0.6) ? columns : chequered ? chance.pick(List.of(4, 6, 10, 13)) : chance.whole(4, 19);
        double side = Math.min((double) area.width / columns, (double) area.height / rows) * 0.92;
        double width = !chequered && chance.of(0.4) ? 0.95 * area.width / columns : side;
        Color ink = pen.getColor();
        Color fill = chance.of(0.5) ? ink : new Color(Colours.random(chance, 0.7, 30, 200));
        // A net cannot count squares, so bare chequering would teach it to miss empty boards.
        double counters = !chequered && chance.of(0.5) ? 0 : chance.between(0.1, 0.6);
        double written = chance.of(0.5) ? 0 : chance.between(0.3, 1);
        pen.setStroke(new BasicStroke((float) chance.scale(0.5, 2.5)));
        pen.setFont(Lettering.font(Math.max(4, 0.6 * side), chance));
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                double stagger = style == 5 ? row % 2 * width / 2 : 0;
                Rectangle2D cell = new Rectangle2D.Double(
                        area.x + 4 + column * width + stagger, area.y + 4 + row * side, width, side);
                pen.setColor(fill);
                if (chequered ? (row + column) % 2 == 1 : style == 2 ? chance.of(0.28) : style == 5) {
                    double gap = style == 5 ? 0.12 * side : 0;
                    pen.fill(new Rectangle2D.Double(cell.getX(), cell.getY(), width - gap, side - gap));
                }
                pen.setColor(ink);
                if (!chequered) {
                    pen.draw(cell);
                }
                if (!chequered && chance.of(written)) {
                    Lettering.centred(
                            pen, Integer.toString(chance.whole(1, 31), 36), cell.getCenterX(), cell.getCenterY());
                } else if (chance.of(counters)) {
                    double shift = style == 3 ? -0.4 : 0.1;
                    pen.setColor(chance.of(0.5) ? Color.WHITE : Color.DARK_GRAY);
                    pen.fill(new Ellipse2D.Double(
                            cell.getX() + shift * side, cell.getY() + shift * side, 0.8 * side, 0.8 * side));
                }
            }
        }
    }
}
