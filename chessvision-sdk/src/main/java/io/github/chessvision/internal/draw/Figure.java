package io.github.chessvision.internal.draw;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.util.List;
import java.util.Locale;

/** A filled and outlined shape. Drawings are lists of these, so that one drawing serves for SVG and for pixels. */
public record Figure(Shape shape, Color fill, Color line, double lineWidth) {
    /** The side of a square in the units of every drawing. */
    public static final int SQUARE = 100;

    static final Color CLEAR = new Color(0, true);

    /** The SVG command for each of {@link PathIterator}'s segment types, and how many points it takes. */
    private static final String COMMANDS = "MLQCZ";

    private static final int[] POINTS = {1, 1, 2, 3, 0};

    public static Figure filled(Shape shape, Color fill) {
        return new Figure(shape, fill, CLEAR, 0);
    }

    public static Figure stroked(Shape shape, Color line, double width) {
        return new Figure(shape, CLEAR, line, width);
    }

    /** Returns the shape of SVG path data that has only absolute M, L, Q, C and Z, each with its letter. */
    public static Shape path(String data) {
        Path2D path = new Path2D.Double();
        for (String command : data.split(" (?=[A-Z])", -1)) {
            double[] n = command.length() == 1
                    ? new double[0]
                    : List.of(command.substring(1).split(" ", -1)).stream()
                            .mapToDouble(Double::parseDouble)
                            .toArray();
            switch (command.charAt(0)) {
                case 'M' -> path.moveTo(n[0], n[1]);
                case 'L' -> path.lineTo(n[0], n[1]);
                case 'Q' -> path.quadTo(n[0], n[1], n[2], n[3]);
                case 'C' -> path.curveTo(n[0], n[1], n[2], n[3], n[4], n[5]);
                default -> path.closePath();
            }
        }
        return path;
    }

    public Figure placed(double x, double y, double scale) {
        Shape moved = new AffineTransform(scale, 0, 0, scale, x, y).createTransformedShape(shape);
        return new Figure(moved, fill, line, lineWidth * scale);
    }

    public void paint(Graphics2D graphics) {
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        if (fill.getAlpha() > 0) {
            graphics.setColor(fill);
            graphics.fill(shape);
        }
        if (lineWidth > 0) {
            graphics.setColor(line);
            graphics.setStroke(new BasicStroke((float) lineWidth, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            graphics.draw(shape);
        }
    }

    /** Returns an SVG document of figures that lie within a square of this side. */
    public static String svg(List<Figure> figures, int side) {
        StringBuilder svg = new StringBuilder("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 " + side + " "
                + side + "\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n");
        for (Figure figure : figures) {
            svg.append("<path d=\"").append(figure.pathData()).append('"').append(paintOf("fill", figure.fill));
            if (figure.lineWidth > 0) {
                svg.append(paintOf("stroke", figure.line)).append(" stroke-width=\"" + number(figure.lineWidth) + '"');
            }
            svg.append("/>\n");
        }
        return svg.append("</svg>\n").toString();
    }

    private String pathData() {
        StringBuilder data = new StringBuilder();
        double[] coordinates = new double[6];
        for (PathIterator segments = shape.getPathIterator(null); !segments.isDone(); segments.next()) {
            int type = segments.currentSegment(coordinates);
            data.append(COMMANDS.charAt(type));
            for (int i = 0; i < 2 * POINTS[type]; i++) {
                data.append(i > 0 ? " " : "").append(number(coordinates[i]));
            }
        }
        return data.toString();
    }

    private static String paintOf(String attribute, Color colour) {
        if (colour.getAlpha() == 0) {
            return " " + attribute + "=\"none\"";
        }
        String solid = String.format(Locale.ROOT, " %s=\"#%06x\"", attribute, colour.getRGB() & 0xFFFFFF);
        return colour.getAlpha() == 255
                ? solid
                : solid + " " + attribute + "-opacity=\"" + number(colour.getAlpha() / 255.0) + '"';
    }

    private static String number(double value) {
        long hundredths = Math.round(value * 100);
        return hundredths % 100 == 0 ? Long.toString(hundredths / 100) : Double.toString(hundredths / 100.0);
    }
}
