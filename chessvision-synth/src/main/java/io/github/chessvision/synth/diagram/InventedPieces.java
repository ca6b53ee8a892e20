package io.github.chessvision.synth.diagram;

import static io.github.chessvision.synth.diagram.Outlines.symmetric;

import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.synth.diagram.DiagramArt.PieceSet;
import io.github.chessvision.synth.diagram.Emblems.Figure;
import io.github.chessvision.synth.faults.Chance;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;

/** Invents a set of flat pieces: an {@linkplain Emblems emblem} for each kind, on feet of one design. */
final class InventedPieces {
    private static final int SIZE = 72;

    /** The bottom of every piece. Lengths are shares of a square, with x = 0 in its middle. */
    private static final double GROUND = 0.9;

    private final Chance chance;
    private final double rounding;
    private final double footHeight;
    private final int footKind;
    private final double footWidth;
    private final double stemWidth;
    private final float stroke;
    private final boolean jointed;
    private final boolean blackDetailed;

    private InventedPieces(Chance chance) {
        this.chance = chance;
        rounding = chance.of(0.35) ? 0 : chance.between(0.1, 0.5);
        footHeight = chance.of(0.15) ? 0 : chance.of(0.5) ? chance.between(0.07, 0.2) : chance.between(0.2, 0.45);
        footKind = chance.whole(0, 3);
        footWidth = chance.between(0.22, 0.38);
        stemWidth = chance.between(0.06, 0.18);
        stroke = (float) chance.scale(0.022, 0.052);
        jointed = chance.of(0.7);
        blackDetailed = chance.of(0.75);
    }

    static PieceSet set(Chance chance) {
        InventedPieces design = new InventedPieces(chance);
        Emblems emblems = new Emblems(design.rounding, chance);
        List<Sprite> whites = new ArrayList<>();
        List<Sprite> blacks = new ArrayList<>();
        for (PieceType type : PieceType.values()) {
            Figure figure = design.standing(emblems.of(type), type);
            whites.add(design.drawn(figure, true));
            blacks.add(design.drawn(figure, false));
        }
        whites.addAll(blacks);
        return new PieceSet(whites, true, false);
    }

    private Figure standing(Figure emblem, PieceType type) {
        boolean pawn = type == PieceType.PAWN;
        double top = pawn
                ? chance.between(0.16, 0.34)
                : type == PieceType.ROOK ? chance.between(0.1, 0.22) : chance.between(0.06, 0.14);
        double foot = footHeight * (pawn ? 0.85 : 1);
        double height = GROUND - foot - top;
        double width = Math.min(0.86, height * chance.between(0.9, 1.25) + 0.25 * foot);
        AffineTransform fit = new AffineTransform(width, 0, 0, height, 0, top);
        Figure figure = new Figure();
        emblem.parts().forEach(part -> figure.parts().add(fit.createTransformedShape(part)));
        emblem.lines().forEach(line -> figure.lines().add(fit.createTransformedShape(line)));
        if (foot > 0) {
            addFoot(figure, GROUND - foot - 0.01, footWidth * (pawn ? 0.85 : 1));
        }
        return figure;
    }

    private void addFoot(Figure figure, double top, double width) {
        double height = GROUND - top;
        if (height < 0.2) {
            figure.parts().add(symmetric(rounding / 2, width * (footKind < 2 ? 1 : 0.7), top, width, GROUND));
            if (footKind == 0) {
                figure.lines().add(new Line2D.Double(-0.8 * width, top + height / 2, 0.8 * width, top + height / 2));
            }
            return;
        }
        double plinth = GROUND - 0.09;
        figure.parts()
                .add(
                        switch (footKind) {
                            case 0 -> symmetric(0, stemWidth, top, stemWidth, plinth);
                            case 1 -> symmetric(rounding / 2, stemWidth, top, 0.9 * width, plinth + 0.02);
                            default ->
                                symmetric(
                                        rounding / 2,
                                        1.3 * stemWidth,
                                        top,
                                        stemWidth,
                                        top + height / 2,
                                        0.8 * width,
                                        plinth + 0.02);
                        });
        if (footKind % 2 == 0) {
            figure.parts().add(symmetric(rounding, stemWidth + 0.11, top, stemWidth + 0.11, top + 0.07));
        }
        figure.parts().add(symmetric(rounding / 2, 0.92 * width, plinth, width, GROUND));
    }

    private Sprite drawn(Figure figure, boolean white) {
        boolean outlined = jointed && (white || (blackDetailed && footKind == 0));
        BufferedImage image = new BufferedImage(SIZE, SIZE, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D pen = Drawing.pen(image);
        pen.scale(SIZE, SIZE);
        pen.translate(0.5, 0);
        pen.setColor(Color.BLACK);
        pen.setStroke(new BasicStroke(
                white ? 1.6f * stroke : outlined ? 0.07f : 0.5f * stroke,
                BasicStroke.CAP_ROUND,
                BasicStroke.JOIN_ROUND));
        if (!jointed || !white) {
            figure.parts().forEach(pen::draw);
        }
        pen.setStroke(new BasicStroke(white ? stroke : 0.03f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        for (Shape part : figure.parts()) {
            pen.setColor(white ? Color.WHITE : Color.BLACK);
            pen.fill(part);
            if (outlined) {
                pen.setColor(white ? Color.BLACK : Color.WHITE);
                pen.draw(part);
            }
        }
        pen.setColor(white ? Color.BLACK : Color.WHITE);
        if (white || blackDetailed) {
            figure.lines().forEach(pen::draw);
        }
        return Sprite.cut(image, 0, 0, SIZE);
    }
}
