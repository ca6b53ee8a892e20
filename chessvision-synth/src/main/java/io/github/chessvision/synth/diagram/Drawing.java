package io.github.chessvision.synth.diagram;

import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.locate.BoardCorners;
import io.github.chessvision.core.locate.BoardKind;
import io.github.chessvision.synth.Pictures;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.SceneBoard;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;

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

    Drawing(Placement placement, boolean blackView, boolean print, int square) {
        this.cells = placement.turned(blackView ? 2 : 0);
        this.blackView = blackView;
        this.print = print;
        this.square = square;
        this.margin = square * 3 / 4;
        this.image = new BufferedImage(8 * square + 2 * margin, 8 * square + 2 * margin, BufferedImage.TYPE_INT_RGB);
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

    void draw(Sprite sprite, int cell) {
        sprite.drawOn(image, left(cell), top(cell));
    }

    /** Returns the board with its true position. */
    SceneBoard board() {
        int turns = blackView ? 2 : 0;
        BoardCorners corners = BoardCorners.of(Homography.scaling(square, square, margin, margin), BoardKind.DIAGRAM);
        return new SceneBoard(corners.turned(turns), Optional.of(cells.turned(turns)), 0);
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
