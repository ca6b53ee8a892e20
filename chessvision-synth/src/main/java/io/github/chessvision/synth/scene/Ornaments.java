package io.github.chessvision.synth.scene;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.random.RandomGenerator;

/** Decorates a board: makers' marks, patterns and pictures in the squares, and carving round the frame. */
record Ornaments(Graphics2D graphics, int dark, int light, RandomGenerator random) {
    void decorate(double border, boolean wooden) {
        graphics.setStroke(new BasicStroke(random.nextFloat(0.015f, 0.05f)));
        graphics.setColor(new Color(Palette.scale(dark, random.nextInt(120, 256))));
        if (random.nextInt(wooden ? 20 : 7) == 0) {
            boolean inCorner = random.nextInt(3) > 0;
            double x = inCorner ? 7 * random.nextInt(2) : random.nextInt(8);
            stamp(emblem(), x + 0.5, 7 * random.nextInt(2) + 0.5, random.nextDouble(0.25, 0.42));
        }
        if (random.nextInt(14) == 0) {
            squares();
        }
        if (border > 0.25 && random.nextInt(wooden ? 4 : 14) == 0) {
            frame(border);
        }
    }

    /** Puts one pattern in every square or in those of one colour, or another picture in each. */
    private void squares() {
        Shape emblem = emblem();
        boolean alike = random.nextInt(3) > 0;
        int skipped = random.nextInt(3);
        double size = random.nextDouble(0.2, 0.47);
        int colour = random.nextBoolean() ? Palette.mix(dark, light, random.nextInt(256)) : Palette.any(random);
        graphics.setColor(new Color(random.nextInt(90, 256) << 24 | colour, true));
        for (int row = 0; row < 8; row++) {
            for (int column = 0; column < 8; column++) {
                if ((row + column) % 2 != skipped) {
                    stamp(alike ? emblem : emblem(), column + 0.5, row + 0.5, size);
                }
            }
        }
    }

    private void frame(double border) {
        Shape emblem = emblem();
        double width = border * random.nextDouble(0.4, 1);
        graphics.setColor(new Color(random.nextBoolean() ? light : 0x20140C));
        for (double along = -border / 2; along < 8 + border / 2; along += width) {
            for (double across : new double[] {-border / 2, 8 + border / 2}) {
                stamp(emblem, along, across, 0.45 * width);
                stamp(emblem, across, along, 0.45 * width);
            }
        }
    }

    /** Returns a star, a rosette or a scroll, of radius 1. */
    private Shape emblem() {
        Path2D emblem = new Path2D.Double();
        int points = 4 * random.nextInt(2, 7);
        double inner = random.nextDouble(0.1, 1);
        double scatter = random.nextInt(3) == 0 ? 0.6 : 0;
        emblem.moveTo(0, 1);
        for (int point = 1; point < points; point += 2) {
            Vec dip = Vec.direction(2 * Math.PI * point / points + 3 * scatter * random.nextGaussian(), 0)
                    .times(2 * inner - 1);
            Vec tip = Vec.direction(2 * Math.PI * (point + 1) / points, 0).times(1 - scatter * random.nextDouble());
            emblem.quadTo(dip.x(), dip.z(), tip.x(), tip.z());
        }
        return emblem;
    }

    private void stamp(Shape emblem, double x, double z, double size) {
        graphics.draw(new AffineTransform(size, 0, 0, size, x, z).createTransformedShape(emblem));
    }
}
