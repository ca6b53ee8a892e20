package io.github.chessvision.synth.diagram;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.synth.faults.Chance;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** What hides squares: boxes, dialogs, menus, a dragged piece, a bar, and the picture's edge. */
record Covers(Drawing drawing, Graphics2D pen, Chance chance) {
    /** Lays a box, a dialog, a webcam's picture or a promotion menu over the board. */
    void box(List<Sprite> pieces) {
        if (!drawing.print && chance.of(0.2)) {
            promotionMenu(pieces);
            return;
        }
        int square = drawing.square;
        boolean dialog = chance.of(0.35);
        double width = square * (dialog ? chance.between(3, 6) : chance.scale(1.3, 5));
        double height = square * (dialog ? chance.between(1.5, 5.5) : chance.scale(1.2, 4));
        double middle = drawing.image.getWidth() / 2.0;
        double left = middle - width / 2 + (dialog ? chance.normal(0.2) : chance.between(-3.5, 3.5)) * square;
        double top = middle - height / 2 + (dialog ? chance.normal(0.4) : chance.between(-3.5, 3.5)) * square;
        if (!dialog && chance.of(0.25)) {
            left = drawing.margin + square * Math.rint((left - drawing.margin) / square);
            top = drawing.margin + square * Math.rint((top - drawing.margin) / square);
            width = square * Math.ceil(width / square);
            height = square * Math.ceil(height / square);
        }
        double corner = chance.of(0.5) ? 0 : chance.scale(0.1, chance.of(0.1) ? 4 : 0.6) * square;
        if (dialog && chance.of(0.25)) {
            dim();
        }
        panel(
                new RoundRectangle2D.Double(left, top, width, height, corner, corner),
                anyColour(),
                dialog || chance.of(0.6));
    }

    private int anyColour() {
        return chance.of(0.25)
                ? Colours.WHITE
                : Colours.random(chance, chance.of(0.5) ? 0.1 : 0.9, 5, chance.of(0.4) ? 70 : 255);
    }

    private void dim() {
        pen.setColor(Colours.translucent(0, chance.between(0.2, 0.55)));
        pen.fillRect(0, 0, drawing.image.getWidth(), drawing.image.getHeight());
    }

    private void panel(Shape shape, int colour, boolean filled) {
        pen.setColor(new Color(colour));
        pen.fill(shape);
        if (chance.of(0.3)) {
            pen.setColor(new Color(Colours.grey(chance.whole(0, 200))));
            pen.setStroke(new BasicStroke((float) chance.between(0.7, 2.5)));
            pen.draw(shape);
        }
        if (filled) {
            Graphics2D inside = (Graphics2D) pen.create();
            inside.clip(shape);
            contents(inside, shape.getBounds(), colour);
        }
        drawing.cover(shape);
    }

    /** Draws blots as of a picture, or lines of text and buttons. */
    private void contents(Graphics2D inside, Rectangle area, int ground) {
        int square = drawing.square;
        if (chance.of(0.3)) {
            for (int i = chance.whole(3, 14); i > 0; i--) {
                inside.setColor(Colours.translucent(Colours.random(chance, 0.7, 10, 240), chance.between(0.4, 1)));
                inside.fill(Outlines.placed(
                        chance.pick(List.of(Outlines.DISC, Outlines.BOX, Outlines.UP)),
                        chance.between(area.x, area.getMaxX()),
                        chance.between(area.y, area.getMaxY()),
                        chance.scale(0.3, 2.5) * square));
            }
            return;
        }
        for (double y = area.y + chance.between(0.2, 0.8) * square; y < area.getMaxY(); ) {
            double height = chance.scale(0.2, 0.6) * square;
            if (chance.of(0.25)) {
                double width = chance.between(0.3, 0.9) * area.width;
                inside.setColor(new Color(Colours.random(chance, 0.8, 40, 220)));
                inside.fill(new RoundRectangle2D.Double(
                        area.getCenterX() - width / 2, y - height, width, 2 * height, 6, 6));
            }
            inside.setColor(Colours.brightness(ground) > 120 ? Color.BLACK : Color.WHITE);
            inside.setFont(Lettering.font(height, chance));
            Lettering.centred(inside, Lettering.words(chance.whole(1, 5), chance), area.getCenterX(), y);
            y += height * chance.between(1.4, 4);
        }
    }

    private void promotionMenu(List<Sprite> pieces) {
        int square = drawing.square;
        boolean upright = chance.of(0.75);
        int first =
                upright ? chance.whole(0, 7) + (chance.of(0.7) ? 0 : 32) : 8 * chance.whole(0, 4) + chance.whole(0, 4);
        int left = drawing.left(first) + (upright ? 0 : chance.whole(0, square / 2));
        int top = drawing.top(first) + (upright ? 0 : chance.whole(0, square / 2));
        Rectangle area = new Rectangle(left, top, upright ? square : 4 * square, upright ? 4 * square : square);
        boolean discs = chance.of(0.35);
        if (discs) {
            dim();
            drawing.cover(area);
        } else {
            area.height += upright && chance.of(0.5) ? square / 2 : 0;
            panel(area, chance.of(0.6) ? Colours.WHITE : anyColour(), false);
        }
        Side side = chance.of(0.5) ? Side.WHITE : Side.BLACK;
        List<PieceType> choices = chance.of(0.6)
                ? List.of(PieceType.QUEEN, PieceType.KNIGHT, PieceType.ROOK, PieceType.BISHOP)
                : List.of(PieceType.QUEEN, PieceType.ROOK, PieceType.BISHOP, PieceType.KNIGHT);
        pen.setColor(new Color(Colours.grey(chance.whole(150, 220))));
        for (int i = 0; i < 4; i++) {
            int x = left + (upright ? 0 : i * square);
            int y = top + (upright ? (first < 8 ? i : 3 - i) * square : 0);
            if (discs) {
                pen.fillOval(x, y, square, square);
            }
            pieces.get(Piece.of(side, choices.get(i)).ordinal()).resized(square).drawOn(drawing.image, x, y);
        }
    }

    /** Draws a piece that is held over the board, somewhere between squares. */
    void dragged(Sprite piece) {
        int square = drawing.square;
        int cell = drawing.anyCell(chance.of(0.85), chance);
        double angle = chance.between(0, 2 * Math.PI);
        double reach = chance.between(0.2, 0.55) * square;
        int x = (int) (drawing.x(cell) + reach * Math.cos(angle));
        int y = (int) (drawing.y(cell) + reach * Math.sin(angle));
        Sprite held = piece.resized((int) (piece.size * (chance.of(0.7) ? 1 : chance.between(1, 1.4))));
        held.drawOn(drawing.image, x - held.size / 2, y - held.size / 2);
        drawing.cover(Outlines.placed(Outlines.BOX, x, y, 0.7 * held.size));
        drawing.covered[cell] = 1;
    }

    /** Takes ranks or files off one side: the picture ends there, or a bar or the bare page lies there. */
    void cutOff() {
        int side = drawing.image.getWidth();
        double squares = chance.of(0.5) ? (chance.of(0.75) ? 1 : 2) : chance.between(0.5, chance.of(0.7) ? 1.5 : 3);
        int depth = drawing.margin + (int) (squares * drawing.square);
        boolean ranks = chance.of(0.8);
        boolean far = chance.of(0.55);
        int start = far ? side - depth : 0;
        Rectangle lost =
                ranks ? new Rectangle(-9, start, side + 18, depth) : new Rectangle(start, -9, depth, side + 18);
        if (chance.of(0.55)) {
            int rest = far ? 0 : depth;
            drawing.shown =
                    ranks ? new Rectangle(0, rest, side, side - depth) : new Rectangle(rest, 0, side - depth, side);
            drawing.cover(lost);
        } else {
            panel(lost, chance.of(0.5) ? drawing.page : anyColour(), chance.of(0.5));
        }
    }

    /** Draws letters or counters where the pieces stand. No reader can be sure what they mean. */
    void unreadablePieces() {
        boolean counters = chance.of(0.25);
        boolean onDiscs = counters || chance.of(0.15);
        double disc = chance.between(0.76, 0.92) * drawing.square;
        double height = chance.scale(onDiscs ? 0.35 : 0.14, onDiscs ? 0.6 : 0.8) * drawing.square;
        pen.setFont(Lettering.font(Math.max(5, height), chance));
        String letters = chance.pick(List.of("PNBRQKpnbrqk", "PNBRQKpnbrqk", "PNBRQKPNBRQK", "BSLTDKbsltdk"));
        boolean bySide = chance.of(0.5);
        Color dark = chance.of(0.7) ? Color.BLACK : new Color(Colours.random(chance, 1, 40, 100));
        for (int cell = 0; cell < 64; cell++) {
            int label = drawing.cells.label(cell);
            if (label == Placement.EMPTY) {
                continue;
            }
            boolean white = Piece.ofLabel(label).side() == Side.WHITE;
            if (onDiscs) {
                Shape counter = Outlines.placed(Outlines.DISC, drawing.x(cell), drawing.y(cell), disc);
                pen.setColor(white ? Color.WHITE : dark);
                pen.fill(counter);
                pen.setColor(Color.GRAY);
                pen.setStroke(new BasicStroke(1));
                pen.draw(counter);
            }
            boolean onLight =
                    Colours.brightness(drawing.image.getRGB((int) drawing.x(cell), (int) drawing.y(cell))) > 120;
            boolean inSideColour = bySide && !onDiscs && !drawing.print;
            pen.setColor((inSideColour ? white : !onLight) ? Color.WHITE : dark);
            if (!counters) {
                Lettering.centred(pen, letters.substring(label - 1, label), drawing.x(cell), drawing.y(cell));
            }
            drawing.covered[cell] = 1;
        }
    }
}
