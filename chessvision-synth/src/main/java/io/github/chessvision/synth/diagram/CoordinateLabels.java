package io.github.chessvision.synth.diagram;

import io.github.chessvision.synth.faults.Chance;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Prints ranks and files inside the edge squares, as sites do, or beside the board, as books do. */
final class CoordinateLabels {
    private CoordinateLabels() {}

    static void draw(Drawing drawing, Numbering numbering, Graphics2D pen, Chance chance) {
        BooleanSupplier blackView = () -> numbering == Numbering.JUMBLED ? chance.of(0.5) : drawing.blackView;
        int square = drawing.square;
        boolean inside = !drawing.print && chance.of(0.65);
        double height = inside ? chance.between(0.18, 0.3) : chance.between(0.25, 0.5);
        pen.setFont(Lettering.font(Math.max(7, height * square), chance));
        // How far the middle of a glyph lies from the middle of its square, outwards and along the edge.
        double outwards = inside ? 0.47 - height / 2 : 0.57 + height / 2 + chance.between(0, 0.12);
        double digitAlong = inside ? (chance.of(0.85) ? -outwards : 0) : 0;
        double letterAlong = inside ? chance.pick(List.of(outwards, outwards, -outwards, -outwards, 0.0)) : 0;
        List<Integer> both = List.of(0, 7);
        boolean allRound = !inside && chance.of(0.3);
        char firstFile = chance.of(0.8) ? 'a' : 'A';
        boolean themed = inside && chance.of(0.75);
        for (int column : allRound ? both : List.of(chance.of(inside ? 0.6 : 0.9) ? 0 : 7)) {
            for (int row = 0; row < 8; row++) {
                int rank = blackView.getAsBoolean() ? row + 1 : 8 - row;
                drawing.digits[row * 8 + column] = rank;
                glyph(
                        drawing,
                        pen,
                        (char) ('0' + rank),
                        row * 8 + column,
                        column == 0 ? -outwards : outwards,
                        digitAlong,
                        themed);
            }
        }
        for (int row : allRound ? both : List.of(chance.of(0.95) ? 7 : 0)) {
            for (int column = 0; column < 8; column++) {
                int file = blackView.getAsBoolean() ? 7 - column : column;
                drawing.letters[row * 8 + column] = file + 1;
                glyph(
                        drawing,
                        pen,
                        (char) (firstFile + file),
                        row * 8 + column,
                        letterAlong,
                        row == 0 ? -outwards : outwards,
                        themed);
            }
        }
    }

    /** A themed glyph takes the colour of the other squares; any other is black or white, whichever shows. */
    private static void glyph(
            Drawing drawing, Graphics2D pen, char glyph, int cell, double dx, double dy, boolean themed) {
        double x = drawing.left(cell) + (0.5 + dx) * drawing.square;
        double y = drawing.top(cell) + (0.5 + dy) * drawing.square;
        int edge = drawing.image.getWidth() - 1;
        int behind = drawing.image.getRGB((int) Math.max(0, Math.min(edge, x)), (int) Math.max(0, Math.min(edge, y)));
        int other = SquarePatterns.isLight(cell) ? 28 : 27;
        int themeColour = drawing.image.getRGB(drawing.left(other) + 4, drawing.top(other) + 4);
        boolean shows = Math.abs(Colours.brightness(themeColour) - Colours.brightness(behind)) > 25;
        pen.setColor(
                new Color(themed && shows ? themeColour : Colours.grey(Colours.brightness(behind) > 130 ? 30 : 230)));
        Lettering.centred(pen, String.valueOf(glyph), x, y);
    }
}
