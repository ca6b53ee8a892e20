package io.github.chessvision.synth.diagram;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.synth.diagram.DiagramArt.PrintFont;
import io.github.chessvision.synth.faults.Chance;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.IntFunction;

/** Draws clean diagrams in the styles of screens and of print. Thread-safe. */
public record DiagramPainter(DiagramArt art) {
    /**
     * What to draw.
     *
     * @param square the side of a square, in pixels
     * @param marked whether highlights, arrows and the like may be drawn
     */
    public record Order(boolean print, boolean blackView, Numbering numbering, boolean marked, int square) {}

    public Drawing paint(Placement placement, Order order, Chance chance) {
        Drawing drawing = new Drawing(placement, order.blackView(), order.print(), order.square());
        Graphics2D pen = Drawing.pen(drawing.image);
        surround(drawing, pen, order.numbering() == Numbering.NONE, chance);
        int size = order.square();
        Marks marks = new Marks(drawing, pen, chance);
        boolean wholeTiles = order.print() && chance.of(art.varied ? 0.25 : 0.7);
        IntFunction<Sprite> squares;
        if (wholeTiles) {
            PrintFont font = chance.pick(art.fonts);
            squares = cell -> (SquarePatterns.isLight(cell) ? font.light() : font.dark())
                    .get(drawing.cells.label(cell))
                    .resized(size);
        } else {
            squares = order.print() ? SquarePatterns.print(size, chance) : SquarePatterns.screen(art, size, chance);
        }
        // Some diagrams have their colours the wrong way round.
        int swap = !wholeTiles && art.varied && chance.of(0.1) ? 1 : 0;
        for (int cell = 0; cell < 64; cell++) {
            drawing.draw(squares.apply(cell ^ swap), cell);
        }
        if (chance.of(0.1)) {
            pen.setColor(Colours.translucent(0, chance.between(0.3, 1)));
            pen.setStroke(new BasicStroke((float) chance.between(0.6, 1.6)));
            for (int cell = 0; cell < 64; cell++) {
                pen.drawRect(drawing.left(cell), drawing.top(cell), size, size);
            }
        }
        if (order.numbering() != Numbering.NONE) {
            CoordinateLabels.draw(drawing, order.numbering(), pen, chance);
        }
        if (order.marked() && !order.print()) {
            marks.under();
        }
        if (!wholeTiles) {
            pieces(drawing, chance);
        }
        if (order.marked() && (!order.print() || chance.of(0.4))) {
            marks.over();
        }
        return drawing;
    }

    private void pieces(Drawing drawing, Chance chance) {
        List<Sprite> pieces = PieceDesigner.design(art, drawing.print, drawing.square, chance);
        if (drawing.print && chance.of(0.6)) {
            double halo = chance.between(0.02, 0.07) * drawing.square;
            pieces = pieces.stream()
                    .map(piece -> piece.rimmed(Colours.WHITE, halo, 0))
                    .toList();
        }
        // Hand-set type stands a little askew.
        int play = art.varied && chance.of(0.3) ? drawing.square / 16 : 0;
        for (int cell = 0; cell < 64; cell++) {
            int label = drawing.cells.label(cell);
            if (label != Placement.EMPTY) {
                pieces.get(label - 1)
                        .drawOn(
                                drawing.image,
                                drawing.left(cell) + chance.whole(-play, play),
                                drawing.top(cell) + chance.whole(-play, play));
            }
        }
    }

    /** Fills the margin with a page or a window, a frame and perhaps captions. */
    static void surround(Drawing drawing, Graphics2D pen, boolean captioned, Chance chance) {
        int side = drawing.image.getWidth();
        int page = drawing.print || chance.of(0.2)
                ? Colours.WHITE
                : Colours.random(chance, 0.6, 10, chance.of(0.4) ? 60 : 255);
        pen.setColor(new Color(page));
        pen.fillRect(0, 0, side, side);
        Color ink = Colours.brightness(page) > 128 ? Color.BLACK : Color.LIGHT_GRAY;
        if (captioned && chance.of(0.4)) {
            pen.setColor(ink);
            pen.setFont(Lettering.font(chance.between(0.25, 0.5) * drawing.square, chance));
            for (double y : new double[] {0.4 * drawing.margin, side - 0.4 * drawing.margin}) {
                Lettering.centred(pen, Lettering.words(chance.whole(0, 6), chance), chance.between(0.2, 0.8) * side, y);
            }
        }
        pen.setColor(drawing.print ? ink : new Color(Colours.random(chance, 0.7, 0, 200)));
        double gap = chance.of(0.7) ? 0 : chance.between(0, 0.08) * drawing.square;
        for (int frames = chance.of(drawing.print ? 0.9 : 0.3) ? (chance.of(0.25) ? 2 : 1) : 0; frames > 0; frames--) {
            double width = chance.scale(0.02, captioned && chance.of(0.2) ? 0.4 : 0.08) * drawing.square;
            double inset = drawing.margin - gap - width / 2;
            pen.setStroke(new BasicStroke((float) width));
            pen.draw(new Rectangle2D.Double(inset, inset, side - 2 * inset, side - 2 * inset));
            gap += width + chance.between(0.03, 0.08) * drawing.square;
        }
    }
}
