package io.github.chessvision.synth.diagram;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.synth.Pictures;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.SceneBoard;
import io.github.chessvision.synth.faults.Chance;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A clean diagram with a margin around it, and the truth about each cell, numbered as they are drawn. */
public final class Drawing {
    final BufferedImage image;
    final int square;
    final int margin;
    final Placement cells;
    final boolean blackView;
    final boolean print;
    final int[] digits = new int[64];
    final int[] letters = new int[64];
    long highlighted;
    boolean marksKnown = true;
    boolean coordinatesKnown = true;
    boolean negative;
    int page = Colours.WHITE;

    /** The share of each cell's middle that something hides. */
    final double[] covered = new double[64];

    /** The part of the image that a picture of it shows. */
    Rectangle shown;

    @Nullable
    Side turnSign;

    int signCell = -1;

    Drawing(Placement placement, boolean blackView, boolean print, int square) {
        this.cells = placement.turned(blackView ? 2 : 0);
        this.blackView = blackView;
        this.print = print;
        this.square = square;
        this.margin = square * 3 / 4;
        this.image = new BufferedImage(8 * square + 2 * margin, 8 * square + 2 * margin, BufferedImage.TYPE_INT_RGB);
        this.shown = new Rectangle(image.getWidth(), image.getHeight());
    }

    /** Returns a pen that draws smoothly. */
    static Graphics2D pen(BufferedImage image) {
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        return pen;
    }

    int left(int cell) {
        return margin + cell % 8 * square;
    }

    int top(int cell) {
        return margin + cell / 8 * square;
    }

    float x(int cell) {
        return left(cell) + square / 2f;
    }

    float y(int cell) {
        return top(cell) + square / 2f;
    }

    /** Returns an empty cell or an occupied one; the first if there is none. */
    int anyCell(boolean empty, Chance chance) {
        List<Integer> choices = IntStream.range(0, 64)
                .filter(cell -> (cells.label(cell) == Placement.EMPTY) == empty)
                .boxed()
                .toList();
        return choices.isEmpty() ? 0 : chance.pick(choices);
    }

    /** Notes that a shape hides what lies under it. */
    void cover(Shape shape) {
        for (int cell = 0; cell < 64; cell++) {
            int hidden = 0;
            for (int row = -2; row <= 2; row++) {
                for (int column = -2; column <= 2; column++) {
                    hidden += shape.contains(x(cell) + 0.16 * column * square, y(cell) + 0.16 * row * square) ? 1 : 0;
                }
            }
            covered[cell] = Math.max(covered[cell], hidden / 25.0);
        }
        coordinatesKnown = false;
    }

    void draw(Sprite sprite, int cell) {
        sprite.drawOn(image, left(cell), top(cell));
    }

    /** Returns the board with its true position. */
    SceneBoard board() {
        int turns = blackView ? 2 : 0;
        BoardCorners corners = BoardCorners.of(Homography.scaling(square, square, margin, margin), BoardKind.DIAGRAM);
        return new SceneBoard(
                corners.turned(turns), Optional.of(cells.turned(turns)), blackView ? Long.reverse(hidden()) : hidden());
    }

    /** Returns the picture with its true position. */
    public Scene scene() {
        return new Scene(Pictures.pixels(image), List.of(board()));
    }

    /** Returns what stands in each cell, as drawn. */
    public Placement cells() {
        return cells;
    }

    /** Returns whether it imitates print. */
    public boolean isPrint() {
        return print;
    }

    /** Returns whether the coordinates and highlights are known; on real tiles they are not. */
    public boolean marksKnown() {
        return marksKnown;
    }

    /** Returns whether the coordinates are known, and nothing may lie over them. */
    public boolean coordinatesKnown() {
        return marksKnown && coordinatesKnown;
    }

    /** Returns whether a picture of it is a negative. */
    public boolean isNegative() {
        return negative;
    }

    /** Returns how surely a cell cannot be read: from 0 where a fifth of its middle is covered, to 1 from a half. */
    public double unreadable(int cell) {
        return Math.max(0, Math.min(1, (covered[cell] - 0.2) / 0.3));
    }

    /** Returns a bit for each cell that cannot be read. */
    public long hidden() {
        return IntStream.range(0, 64)
                .filter(cell -> unreadable(cell) > 0.8)
                .mapToLong(cell -> 1L << cell)
                .sum();
    }

    /** Returns the side to move, if a sign beside the board shows it. */
    public Optional<Side> turnSign() {
        return Optional.ofNullable(turnSign);
    }

    /** Returns the cell that the sign stands beside, or -1. */
    public int signCell() {
        return signCell;
    }

    /** Returns the rank printed in or beside a cell, or 0. */
    public int digit(int cell) {
        return digits[cell];
    }

    /** Returns the file printed in or beside a cell, from 1 for a, or 0. */
    public int letter(int cell) {
        return letters[cell];
    }

    public boolean isHighlighted(int cell) {
        return (highlighted >>> cell & 1) != 0;
    }
}
