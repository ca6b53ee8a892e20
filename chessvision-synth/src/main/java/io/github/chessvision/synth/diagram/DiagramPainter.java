package io.github.chessvision.synth.diagram;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.synth.diagram.DiagramArt.PrintFont;
import io.github.chessvision.synth.faults.Chance;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;

/** Draws clean diagrams in the styles of screens and of print. Thread-safe. */
public record DiagramPainter(DiagramArt art) {
    /** A font's tiles cannot show these, as each has its piece and its square in one. */
    private static final Set<Alteration> NEED_LOOSE_PIECES =
            Set.of(Alteration.DARK_CORNER, Alteration.DRAGGED, Alteration.UNREADABLE);

    /**
     * What to draw.
     *
     * @param square the side of a square, in pixels
     * @param marked whether highlights, arrows and the like may be drawn
     */
    public record Order(boolean print, boolean blackView, Numbering numbering, boolean marked, int square) {}

    public Drawing paint(Placement placement, Order order, Chance chance) {
        return paint(placement, order, Set.of(), chance);
    }

    public Drawing paint(Placement placement, Order order, Set<Alteration> alterations, Chance chance) {
        Drawing drawing = new Drawing(placement, order.blackView(), order.print(), order.square());
        Graphics2D pen = Drawing.pen(drawing.image);
        surround(drawing, pen, order.numbering() == Numbering.NONE, chance);
        int size = order.square();
        Marks marks = new Marks(drawing, pen, chance);
        boolean wholeTiles = order.print()
                && Collections.disjoint(alterations, NEED_LOOSE_PIECES)
                && chance.of(art.varied ? 0.2 : 0.7);
        boolean stark = art.varied && !order.print() && chance.of(0.04);
        IntFunction<Sprite> squares;
        if (wholeTiles) {
            PrintFont font = chance.pick(art.fonts);
            squares = cell -> (SquarePatterns.isLight(cell) ? font.light() : font.dark())
                    .get(drawing.cells.label(cell))
                    .resized(size);
        } else if (stark) {
            squares = SquarePatterns.stark(size, chance);
        } else {
            squares = order.print() ? SquarePatterns.print(size, chance) : SquarePatterns.screen(art, size, chance);
        }
        int swap = alterations.contains(Alteration.DARK_CORNER) ? 1 : 0;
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
        if (art.varied && !order.print() && chance.of(0.04)) {
            grout(drawing, pen, chance);
        }
        if (order.numbering() != Numbering.NONE) {
            CoordinateLabels.draw(drawing, order.numbering(), pen, chance);
        }
        if (order.marked() && !order.print()) {
            marks.under();
        }
        if (art.varied && order.marked() && !order.print() && chance.of(0.2)) {
            marks.moreHighlights();
        }
        Covers covers = new Covers(drawing, pen, chance);
        List<Sprite> pieces = wholeTiles ? List.of() : pieces(drawing, stark, chance);
        int lifted = alterations.contains(Alteration.DRAGGED) ? drawing.anyCell(false, chance) : -1;
        if (alterations.contains(Alteration.UNREADABLE)) {
            covers.unreadablePieces();
        } else if (!wholeTiles) {
            setUp(drawing, pieces, lifted, chance);
        }
        if (order.marked() && (!order.print() || chance.of(0.4))) {
            marks.over();
        }
        if (alterations.contains(Alteration.MARKED)) {
            TeachingMarks.draw(drawing, pen, chance);
        }
        if (alterations.contains(Alteration.SIGNED)) {
            new Margins(drawing, pen, chance).turnSign();
        } else if (art.varied && chance.of(order.numbering() == Numbering.NONE ? 0.5 : 0.1)) {
            new Margins(drawing, pen, chance).neighbours();
        }
        if (lifted >= 0 && drawing.cells.label(lifted) != Placement.EMPTY) {
            covers.dragged(pieces.get(drawing.cells.label(lifted) - 1));
        }
        if (alterations.contains(Alteration.COVERED)) {
            covers.box(pieces);
        }
        if (alterations.contains(Alteration.CUT_OFF)) {
            covers.cutOff();
        }
        drawing.negative = alterations.contains(Alteration.INVERTED);
        return drawing;
    }

    /** Sets the squares apart, as tiles with round corners. */
    private static void grout(Drawing drawing, Graphics2D pen, Chance chance) {
        pen.setColor(new Color(chance.of(0.5) ? drawing.page : Colours.grey(chance.whole(150, 255))));
        pen.setStroke(new BasicStroke((float) chance.between(0.03, 0.09) * drawing.square));
        int corner = chance.whole(0, drawing.square / 4);
        for (int cell = 0; cell < 64; cell++) {
            pen.drawRoundRect(drawing.left(cell), drawing.top(cell), drawing.square, drawing.square, corner, corner);
        }
    }

    private List<Sprite> pieces(Drawing drawing, boolean onBlack, Chance chance) {
        if (art.varied && !drawing.print && !onBlack && chance.of(0.07)) {
            return PieceDesigner.tall(art, drawing.square, chance);
        }
        List<Sprite> pieces = PieceDesigner.design(art, drawing.print, drawing.square, chance);
        if (onBlack || (drawing.print && chance.of(0.6))) {
            double halo = chance.between(0.02, onBlack ? 0.04 : 0.07) * drawing.square;
            return pieces.stream()
                    .map(piece -> piece.rimmed(Colours.WHITE, halo, 0))
                    .toList();
        }
        return pieces;
    }

    /** Draws the pieces from the top down, since tall ones reach over the square behind; a lifted one is a ghost. */
    private void setUp(Drawing drawing, List<Sprite> pieces, int lifted, Chance chance) {
        // Hand-set type stands a little askew.
        int play = art.varied && chance.of(0.3) ? drawing.square / 16 : 0;
        int excess = pieces.get(0).size - drawing.square;
        int rise = excess == 0 ? 0 : (int) (excess * chance.between(0.75, 1.1));
        for (int cell = 0; cell < 64; cell++) {
            int label = drawing.cells.label(cell);
            if (label != Placement.EMPTY) {
                Sprite piece = pieces.get(label - 1);
                (cell == lifted ? piece.faded(chance.between(0.28, 0.55)) : piece)
                        .drawOn(
                                drawing.image,
                                drawing.left(cell) - excess / 2 + chance.whole(-play, play),
                                drawing.top(cell) - rise + chance.whole(-play, play));
            }
        }
    }

    /** Fills the margin with a page or a window, a frame and perhaps captions. */
    static void surround(Drawing drawing, Graphics2D pen, boolean captioned, Chance chance) {
        int side = drawing.image.getWidth();
        int page = drawing.print || chance.of(0.2)
                ? Colours.WHITE
                : Colours.random(chance, 0.6, 10, chance.of(0.4) ? 60 : 255);
        drawing.page = page;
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
