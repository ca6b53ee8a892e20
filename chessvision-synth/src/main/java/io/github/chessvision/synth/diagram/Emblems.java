package io.github.chessvision.synth.diagram;

import static io.github.chessvision.synth.diagram.Outlines.oval;
import static io.github.chessvision.synth.diagram.Outlines.placed;
import static io.github.chessvision.synth.diagram.Outlines.rounded;
import static io.github.chessvision.synth.diagram.Outlines.symmetric;

import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.synth.faults.Chance;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;

/**
 * Invents the crowns, mitres, helmets, towers and horses by which flat pieces are known. Each spans x from -0.5 to 0.5,
 * and y from 0 at its top to 1.
 */
record Emblems(double rounding, Chance chance) {
    /** Solid parts, from the back to the front, and the lines drawn on them. */
    record Figure(List<Shape> parts, List<Shape> lines) {
        Figure() {
            this(new ArrayList<>(), new ArrayList<>());
        }

        private void add(Shape part) {
            parts.add(part);
        }

        private void line(double x0, double y0, double x1, double y1) {
            lines.add(new Line2D.Double(x0, y0, x1, y1));
        }
    }

    Figure of(PieceType type) {
        Figure figure = new Figure();
        switch (type) {
            case KING -> king(figure);
            case QUEEN -> queen(figure);
            case ROOK -> rook(figure);
            case BISHOP -> bishop(figure);
            case KNIGHT -> knight(figure);
            case PAWN -> pawn(figure);
        }
        return figure;
    }

    private double any(double least, double most) {
        return chance.between(least, most);
    }

    private void king(Figure figure) {
        double cross = any(0.24, 0.45);
        double width = any(0.3, 0.5);
        double band = width * any(0.5, 0.85);
        figure.add(placed(Outlines.cross(any(0.12, 0.36)), 0, cross / 2, cross));
        double top = cross - 0.04;
        switch (chance.whole(0, 4)) {
            case 0 -> {
                figure.add(oval(0, top + 0.2, 0.13, 0.22));
                for (int side : new int[] {-1, 1}) {
                    figure.add(rounded(
                            0.5,
                            0,
                            1,
                            0,
                            top + 0.12,
                            side * width,
                            top - 0.03,
                            side * 1.15 * width,
                            top + 0.3,
                            side * band,
                            1));
                }
            }
            case 1 -> figure.add(symmetric(0.5, 0.05, top, 1.1 * width, top + any(0, 0.2), width, 0.8, band, 1));
            case 2 -> figure.add(symmetric(rounding / 2, 0.03, top, width, top + any(0, 0.2), band, 1));
            case 3 ->
                figure.add(symmetric(
                        rounding / 3,
                        0.03,
                        top,
                        width / 2,
                        top + any(0.15, 0.35),
                        width,
                        top + any(-0.05, 0.15),
                        band,
                        1));
            default ->
                figure.add(
                        symmetric(rounding, 0.1, top, any(0.15, 0.4), top + 0.15, any(0.1, 0.25), top + 0.3, width, 1));
        }
        if (chance.of(0.4)) {
            figure.line(0, top + 0.1, 0, 0.8);
        } else if (chance.of(0.4)) {
            figure.lines().add(oval(-width / 2, top + 0.27, 0.08, 0.11));
            figure.lines().add(oval(width / 2, top + 0.27, 0.08, 0.11));
        }
        band(figure, band);
    }

    private void band(Figure figure, double width) {
        if (chance.of(0.6)) {
            figure.add(symmetric(rounding / 2, width, any(0.78, 0.9), width, 1));
        }
    }

    private void queen(Figure figure) {
        int points = chance.pick(List.of(3, 3, 4, 4, 5, 5, 5, 6, 7, 9));
        double width = any(0.34, 0.5);
        double band = width * any(0.45, 0.85);
        double ball = chance.of(0.6) ? any(0.04, 0.27 / points + 0.02) : 0;
        double arch = any(0, 0.28);
        double valley = any(0.35, 0.7);
        double[] xy = new double[4 * points + 2];
        for (int i = 0; i < 2 * points - 1; i++) {
            double across = i / (points - 1.0) - 1;
            xy[2 * i] = across * (i % 2 == 0 ? width : (width + band) / 2);
            xy[2 * i + 1] = (i % 2 == 0 ? ball + arch * across * across : valley + 0.3 * arch * across * across);
        }
        System.arraycopy(new double[] {band, 1, -band, 1}, 0, xy, 4 * points - 2, 4);
        figure.add(rounded(ball > 0 ? 0 : rounding / 3, xy));
        for (int i = 0; ball > 0 && i < points; i++) {
            figure.add(oval(xy[4 * i], xy[4 * i + 1], ball, ball));
        }
        band(figure, band);
    }

    private void rook(Figure figure) {
        int merlons = chance.pick(List.of(2, 3, 3, 3, 3, 4, 4, 5));
        double width = any(0.28, 0.46);
        double notch = any(0.12, 0.33);
        double head = notch + any(0.08, 0.25);
        double neck = width * (chance.of(0.3) ? 1 : any(0.55, 0.9));
        double bottom = chance.of(0.5) ? neck : any(neck, 0.46);
        double gap = 2 * width / (2 * merlons - 1) * any(0.7, 1.2);
        double merlon = (2 * width - (merlons - 1) * gap) / merlons;
        double[] xy = new double[8 * merlons + 12];
        for (int i = 0; i < merlons; i++) {
            double x = i * (merlon + gap) - width;
            double[] corners = {x, notch, x, 0, x + merlon, 0, x + merlon, notch};
            System.arraycopy(corners, 0, xy, 8 * i, 8);
        }
        double[] tower = {width, head, neck, head + 0.06, bottom, 1, -bottom, 1, -neck, head + 0.06, -width, head};
        System.arraycopy(tower, 0, xy, 8 * merlons, 12);
        figure.add(rounded(rounding / 4, xy));
        if (chance.of(0.25)) {
            for (int row = 0; head + 0.16 * row < 0.85; row++) {
                double y = head + 0.16 * row;
                figure.line(-neck, y, neck, y);
                figure.line((row % 2 - 0.5) * neck * 0.7, y, (row % 2 - 0.5) * neck * 0.7, y + 0.16);
            }
        } else if (chance.of(0.25)) {
            figure.lines().add(symmetric(rounding, 0.04, any(0.5, 0.65), 0.08, any(0.75, 0.98)));
        } else if (chance.of(0.6)) {
            figure.line(-neck, head, neck, head);
        }
    }

    private void bishop(Figure figure) {
        double kind = any(0, 1);
        if (kind < 0.3) {
            helmet(figure);
            return;
        }
        double ball = chance.of(0.6) ? any(0.05, 0.1) : 0;
        double width = any(0.22, 0.42);
        double belly = any(0.4, 0.75);
        double neck = width * any(0.4, 0.95);
        if (kind < 0.42) {
            // A mitre seen from the side, or a jester's cap.
            double spread = any(0.1, 0.4);
            figure.add(symmetric(rounding / 3, 0, any(0.3, 0.55), spread, ball, width, belly, neck, 1));
            figure.add(oval(spread, ball, ball, ball));
            figure.add(oval(-spread, ball, ball, ball));
        } else {
            figure.add(symmetric(
                    chance.of(0.8) ? 0.5 : 0.05, 0, ball, 0.01, ball, 1.2 * width, belly, neck, 1, 0.9 * neck, 1));
            figure.add(oval(0, ball, ball, ball));
        }
        double mark = any(0, 1);
        if (mark < 0.45) {
            double arm = any(0.08, 0.15);
            figure.line(0, belly - 1.4 * arm, 0, belly + 1.6 * arm);
            figure.line(-arm, belly, arm, belly);
        } else if (mark < 0.85) {
            figure.line(any(0.3, 0.7) * width, belly * any(0.4, 0.6), any(-0.05, 0.03), belly + 0.05);
        } else if (mark < 0.93) {
            figure.lines().add(placed(Outlines.DIAMOND, 0, belly, 0.22));
        }
        band(figure, neck + 0.05);
    }

    /** In many countries the bishop is a runner or an officer, drawn as a helmet or a head in a hat. */
    private void helmet(Figure figure) {
        double radius = any(0.24, 0.38);
        double middle = any(0.4, 0.52);
        if (chance.of(0.7)) {
            double reach = any(0.3, 0.52);
            double end = any(0.25, 0.85);
            figure.add(rounded(
                    0.5,
                    any(-0.25, 0),
                    0.25,
                    any(-0.2, 0.1),
                    -0.05,
                    reach,
                    any(0, 0.15),
                    reach + 0.04,
                    end,
                    0.2,
                    end - 0.1));
        }
        double shoulders = any(0.2, 0.42);
        figure.add(symmetric(rounding, any(0.12, 0.22), 0.62, shoulders, 1, 0.05, 1));
        figure.add(oval(0, middle, radius, any(0.27, 0.38)));
        double beak = -radius - any(0, 0.17);
        double eye = middle + any(-0.14, 0.04);
        if (chance.of(0.75)) {
            figure.add(rounded(
                    rounding,
                    any(0, 0.2),
                    middle,
                    -0.7 * radius,
                    eye - any(0.1, 0.25),
                    beak,
                    eye + any(-0.1, 0.12),
                    -0.7 * radius,
                    eye + any(0.15, 0.32)));
        }
        for (int i = chance.whole(1, 3); i > 0; i--) {
            figure.line(-radius, eye + 0.1 * (i - 1), any(-0.05, 0.2), middle + any(-0.03, 0.1));
        }
    }

    private void knight(Figure figure) {
        double nose = any(0.35, 0.62);
        double back = any(0.3, 0.48);
        double[] xy = {
            back * any(0.7, 1),
            1,
            back,
            0.5,
            0.7 * back,
            0.2,
            0.05,
            0.1,
            any(-0.12, 0.04),
            -0.04,
            -0.14,
            0.13,
            -0.26,
            0.2,
            -0.48,
            nose - 0.06,
            -0.46,
            nose + 0.06,
            -0.34,
            nose + 0.11,
            -0.16,
            0.5 * nose + 0.22,
            any(-0.08, 0.05),
            0.45,
            any(-0.3, -0.1),
            0.75,
            any(-0.38, -0.2),
            1
        };
        for (int i = 2; i < xy.length - 2; i++) {
            xy[i] += chance.normal(0.018);
        }
        figure.add(rounded(0.7 * rounding, xy));
        if (chance.of(0.8)) {
            figure.lines().add(oval(-0.17, 0.28, 0.02, 0.015));
        }
        boolean mane = chance.of(0.4);
        for (int i = 0; mane && i < 5; i++) {
            double x = back * Math.min(0.9, 0.5 + 0.16 * i);
            figure.line(x, 0.22 + 0.14 * i, x - 0.12, 0.27 + 0.14 * i);
        }
    }

    private void pawn(Figure figure) {
        double head = any(0.14, 0.3);
        double width = any(0.22, 0.42);
        double neck = any(0.05, 0.14);
        double kind = any(0, 1);
        if (kind < 0.1) {
            figure.add(oval(0, 0.55, width, 0.45));
            return;
        }
        if (kind < 0.45) {
            figure.add(symmetric(rounding / 3, neck, head, any(neck, width / 2 + 0.05), 0.65, width, 1));
        } else if (kind < 0.7) {
            figure.add(symmetric(0.5, neck, 1.6 * head, width, any(0.5, 0.75), width, 1, 0.9 * width, 1));
        } else {
            figure.add(symmetric(0, neck, head, any(neck, width), 1));
        }
        if (chance.of(0.5)) {
            figure.add(oval(0, 2 * head + 0.05, head * any(0.9, 1.5), any(0.04, 0.14)));
        }
        figure.add(placed(chance.of(0.87) ? Outlines.DISC : Outlines.DIAMOND, 0, head, 2 * head));
    }
}
