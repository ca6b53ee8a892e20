package io.github.chessvision.synth.diagram;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/** Plane shapes. The constants are one unit across, about the origin. */
final class Outlines {
    static final Shape DISC = oval(0, 0, 0.5, 0.5);
    static final Shape BOX = new Rectangle2D.Double(-0.5, -0.5, 1, 1);
    static final Shape UP = polygon(0, -0.5, 0.5, 0.45, -0.5, 0.45);
    static final Shape DOWN = polygon(0, 0.5, 0.5, -0.45, -0.5, -0.45);
    static final Shape DIAMOND = star(2, 1);
    static final Shape STAR = star(5, 0.4);

    private Outlines() {}

    static Shape oval(double x, double y, double across, double down) {
        return new Ellipse2D.Double(x - across, y - down, 2 * across, 2 * down);
    }

    static Path2D polygon(double... xy) {
        Path2D path = new Path2D.Double();
        path.moveTo(xy[0], xy[1]);
        for (int i = 2; i < xy.length; i += 2) {
            path.lineTo(xy[i], xy[i + 1]);
        }
        path.closePath();
        return path;
    }

    /** Returns a polygon with its corners rounded, from 0 for not at all to 0.5 for no straight side left. */
    static Path2D rounded(double rounding, double... xy) {
        Path2D path = new Path2D.Double();
        for (int i = 0; i < xy.length; i += 2) {
            int before = (i + xy.length - 2) % xy.length;
            int after = (i + 2) % xy.length;
            double x = xy[i] + rounding * (xy[before] - xy[i]);
            double y = xy[i + 1] + rounding * (xy[before + 1] - xy[i + 1]);
            if (i == 0) {
                path.moveTo(x, y);
            } else {
                path.lineTo(x, y);
            }
            path.quadTo(
                    xy[i],
                    xy[i + 1],
                    xy[i] + rounding * (xy[after] - xy[i]),
                    xy[i + 1] + rounding * (xy[after + 1] - xy[i + 1]));
        }
        path.closePath();
        return path;
    }

    /** Returns the rounded polygon through these points and their mirror images about x = 0. */
    static Path2D symmetric(double rounding, double... half) {
        double[] xy = new double[2 * half.length];
        for (int i = 0; i < half.length; i += 2) {
            xy[i] = half[i];
            xy[i + 1] = half[i + 1];
            xy[xy.length - 2 - i] = -half[i];
            xy[xy.length - 1 - i] = half[i + 1];
        }
        return rounded(rounding, xy);
    }

    /** Returns a star whose inner corners lie at a share of the radius. */
    static Shape star(int points, double inner) {
        double[] xy = new double[4 * points];
        for (int i = 0; i < 2 * points; i++) {
            double radius = i % 2 == 0 ? 0.5 : inner / 2;
            xy[2 * i] = radius * Math.sin(Math.PI * i / points);
            xy[2 * i + 1] = -radius * Math.cos(Math.PI * i / points);
        }
        return polygon(xy);
    }

    /** Returns an upright cross with arms of this thickness. */
    static Shape cross(double thickness) {
        double half = thickness / 2;
        return symmetric(0, half, -0.5, half, -half, 0.5, -half, 0.5, half, half, half, half, 0.5);
    }

    static Shape placed(Shape shape, double x, double y, double size) {
        return new AffineTransform(size, 0, 0, size, x, y).createTransformedShape(shape);
    }
}
