package io.github.chessvision.synth.scene;

import io.github.chessvision.synth.Pictures;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.random.RandomGenerator;

/** A random board of vinyl, card or wood, painted as seen from above. Its squares span 0 to 8. */
final class BoardTop {
    private static final int[] PRINTED_LIGHT = {
        0xF0F0EC, 0xE8E2C8, 0xE2D8B0, 0xDCDCE0, 0xE4D494, 0xC8C4AC, 0xEEE8DC, 0xDCC040, 0xF0F0EC, 0xE8E2C8
    };
    private static final int[] PRINTED_DARK = {
        0x246048, 0x2C7040, 0x1C5048, 0x3C7C38, 0x1C1C1E, 0x282828, 0x18181C, 0x54382C, 0x40302C, 0x7C5434, 0x2C4C88,
        0x5C84B0, 0x842C2C, 0x707074, 0x8C8480, 0x582838, 0x24485C
    };
    private static final int[] WOOD_LIGHT = {0xE4CC9C, 0xD8B47C, 0xECDCB8, 0xC8A468, 0xDCB890, 0xE0D8B8, 0xBCA478};
    private static final int[] WOOD_DARK = {
        0x5C3820, 0x7C4828, 0x40241C, 0x98603C, 0x28201C, 0x884028, 0x8C7464, 0x6C5444
    };
    private static final String[] FONTS = {Font.SANS_SERIF, Font.SERIF, Font.MONOSPACED};

    final double border;
    final double thickness;
    final int edgeColour;
    final Vec meanColour;
    final double gloss;
    /** The steepest slope of the ripples in a roll-up board. */
    final double ripple;

    private final int cells;
    private final int side;
    private final float scale;
    private final float offset;
    private final int[] texels;

    /** Paints a board of so many cells a side, at {@code resolution} texels to the unit. */
    BoardTop(Props props, int cells, double resolution, RandomGenerator random) {
        this.cells = cells;
        boolean wooden = random.nextInt(100) < 45;
        border = random.nextInt(7) == 0 ? random.nextDouble(0.02, 0.12) : random.nextDouble(0.25, wooden ? 1.1 : 0.75);
        thickness = wooden ? random.nextDouble(0.12, 0.7) : random.nextDouble(0.005, 0.05);
        gloss = random.nextDouble(0.005, 0.05);
        ripple = wooden ? 0.004 : 0.12 * Math.pow(random.nextDouble(), 2);
        int light = Palette.near(random, wooden ? WOOD_LIGHT : PRINTED_LIGHT);
        int dark = Palette.near(random, wooden ? WOOD_DARK : PRINTED_DARK);
        boolean lightFrame = random.nextInt(100) < (wooden ? 25 : 78);
        int frame = lightFrame ? light : random.nextBoolean() ? dark : Palette.near(random, WOOD_DARK);
        edgeColour = Palette.scale(frame, 170);
        meanColour = Palette.linear(light).towards(Palette.linear(dark), 0.5);
        scale = (float) resolution;
        offset = (float) ((border + 0.15) * resolution);
        side = (int) (8 * resolution + 2 * offset) + 1;
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB_PRE);
        texels = Pictures.data(image);
        double grain = wooden || random.nextInt(6) == 0 ? random.nextDouble(0.4, 1.8) : random.nextDouble(0.12);
        inlay(new int[] {light, dark, frame}, props.wood(random), grain, random);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.translate(offset, offset);
        graphics.scale(scale, scale);
        Color ink = new Color(lightFrame ? Palette.scale(dark, random.nextInt(120, 256)) : light);
        rule(graphics, ink, light, wooden, random);
        if (border > 0.3 && random.nextInt(100) < (wooden ? 50 : 85)) {
            graphics.setColor(ink);
            letter(graphics, random);
        }
        emblems(graphics, dark, light, wooden, random);
        double round = random.nextBoolean() ? 0 : border * random.nextDouble(1.2);
        Area outside = new Area(new Rectangle2D.Double(-3, -3, 14, 14));
        outside.subtract(
                new Area(new RoundRectangle2D.Double(-border, -border, 8 + 2 * border, 8 + 2 * border, round, round)));
        graphics.setComposite(AlphaComposite.Clear);
        graphics.fill(outside);
    }

    /** Fills squares and frame with their colours (light, dark, frame), each with its own cut of the grain. */
    private void inlay(int[] colours, Texture wood, double grain, RandomGenerator random) {
        int parity = random.nextInt(6) == 0 ? 1 : 0;
        int[] cuts = random.ints((cells + 2L) * (cells + 2), 0, 1 << 20).toArray();
        int crossed = random.nextInt(3);
        int contrast = (int) (256 * grain);
        int patchiness = (int) (grain * random.nextDouble(18));
        float pitch = cells / (8 * scale);
        double waveLength = random.nextDouble(1.5, 4) * scale;
        for (int x = 0; x < side; x++) {
            float u = (x + 1 - offset) * pitch;
            float wave = (float) (0.25 * ripple * Math.sin(2 * Math.PI * x / waveLength));
            int column = Math.max(-1, Math.min(cells, (int) (u + 8) - 8));
            int inColumn = (int) Math.min(256, 256 * (u - column) / pitch);
            for (int y = 0; y < side; y++) {
                float v = (y + 1 - offset) * pitch + wave;
                int row = Math.max(-1, Math.min(cells, (int) (v + 8) - 8));
                int inRow = (int) Math.min(256, 256 * (v - row) / pitch);
                int colour = colours[kind(column, row, parity)];
                if (inColumn < 256 && column >= 0) {
                    colour = Palette.mix(colours[kind(column - 1, row, parity)], colour, inColumn);
                } else if (inRow < 256 && row >= 0) {
                    colour = Palette.mix(colours[kind(column, row - 1, parity)], colour, inRow);
                }
                boolean inFrame = kind(column, row, parity) == 2;
                int cut = inFrame ? cuts[0] : cuts[(row + 1) * (cells + 2) + column + 1];
                boolean across =
                        inFrame ? row < 0 || row == cells : crossed == 2 ? (row + column) % 2 == 0 : crossed == 0;
                int figure = wood.grain((across ? x / 2 : y / 2) + cut, (across ? y : x) + (cut >> 10));
                int gain = 256 + ((figure * contrast) >> 8) + ((patchiness * (cut % 256 - 128)) >> 7);
                texels[y * side + x] = 0xFF000000 | Palette.scale(colour, Math.max(90, gain));
            }
        }
    }

    private int kind(int column, int row, int parity) {
        return column < 0 || row < 0 || column >= cells || row >= cells ? 2 : (column + row + parity) & 1;
    }

    /** Draws outlines, grooves, the fold and scratches. */
    private void rule(Graphics2D graphics, Color ink, int light, boolean wooden, RandomGenerator random) {
        graphics.setColor(ink);
        for (int line = random.nextInt(3); line > 0; line--) {
            double gap = line == 1 ? random.nextInt(2) * 0.15 * border : border * random.nextDouble(0.75, 0.95);
            graphics.setStroke(new BasicStroke(random.nextFloat(0.015f, 0.07f)));
            graphics.draw(new Rectangle2D.Double(-gap, -gap, 8 + 2 * gap, 8 + 2 * gap));
        }
        if (random.nextInt(100) < (wooden ? 35 : 12)) {
            int groove = random.nextInt(4) == 0 ? light : 0x20140C;
            graphics.setColor(new Color(random.nextInt(90, 256) << 24 | groove, true));
            graphics.setStroke(new BasicStroke(random.nextFloat(0.015f, 0.07f)));
            for (int i = 0; i <= cells; i++) {
                double at = 8.0 * i / cells;
                graphics.draw(new Line2D.Double(at, 0, at, 8));
                graphics.draw(new Line2D.Double(0, at, 8, at));
            }
        }
        if (random.nextInt(100) < (wooden ? 50 : 22)) {
            graphics.setColor(
                    new Color(random.nextInt(80, 240) << 24 | (random.nextInt(5) == 0 ? light : 0x18100C), true));
            graphics.setStroke(new BasicStroke(random.nextFloat(0.015f, 0.08f)));
            graphics.draw(random.nextInt(4) > 0 ? new Line2D.Double(-2, 4, 10, 4) : new Line2D.Double(4, -2, 4, 10));
        }
        for (int mark = random.nextInt(16) == 0 ? 200 : random.nextInt(-25, 15); mark > 0; mark--) {
            double x = random.nextDouble(8);
            double z = random.nextDouble(8);
            double length = random.nextDouble(0.3);
            graphics.setColor(new Color(random.nextInt(20, 110) << 24 | (random.nextBoolean() ? light : 0), true));
            graphics.setStroke(new BasicStroke(random.nextFloat(0.01f, 0.05f)));
            graphics.draw(
                    new Line2D.Double(x, z, x + length * random.nextGaussian(), z + length * random.nextGaussian()));
        }
    }

    /** Prints a maker's mark on a corner square, or burns a pattern round the frame and into the squares. */
    private void emblems(Graphics2D graphics, int dark, int light, boolean wooden, RandomGenerator random) {
        if (random.nextInt(wooden ? 5 : 9) > 0) {
            return;
        }
        Path2D emblem = new Path2D.Double();
        int rays = 2 * random.nextInt(2, 7);
        double inner = random.nextDouble(0.2, 1);
        for (int point = 0; point <= 2 * rays; point++) {
            Vec at = Vec.direction(Math.PI * point / rays, 0).times(point % 2 == 0 ? 1 : inner);
            emblem.append(new Line2D.Double(at.x(), at.z(), at.x(), at.z()), true);
        }
        graphics.setStroke(new BasicStroke(random.nextFloat(0.02f, 0.05f)));
        graphics.setColor(new Color(Palette.scale(dark, 160)));
        if (!wooden) {
            stamp(graphics, emblem, 0.5 + 7 * random.nextInt(2), 0.5 + 7 * random.nextInt(2), 0.35);
            return;
        }
        double size = random.nextDouble(0.2, 0.45);
        for (int cell = random.nextInt(3) == 0 ? 0 : 64; cell < 64; cell++) {
            stamp(graphics, emblem, cell % 8 + 0.5, Math.floorDiv(cell, 8) + 0.5, size);
        }
        graphics.setColor(new Color(random.nextBoolean() ? light : 0x20140C));
        for (double along = 0; along < 8 && border > 0.25; along += border) {
            for (double across : new double[] {-border / 2, 8 + border / 2}) {
                stamp(graphics, emblem, along, across, 0.42 * border);
                stamp(graphics, emblem, across, along, 0.42 * border);
            }
        }
    }

    private static void stamp(Graphics2D graphics, Path2D emblem, double x, double z, double size) {
        graphics.draw(emblem.createTransformedShape(new AffineTransform(size, 0, 0, size, x, z)));
    }

    /** Prints coordinates. People ignore them, so at times they disagree with the position. */
    private void letter(Graphics2D graphics, RandomGenerator random) {
        Font font = new Font(FONTS[random.nextInt(FONTS.length)], random.nextInt(2), 20);
        double size = Math.min(0.45, border * random.nextDouble(0.5, 0.8)) / 20;
        char firstFile = random.nextBoolean() ? 'a' : 'A';
        double middle = border * random.nextDouble(0.42, 0.55);
        graphics.rotate(random.nextInt(5) == 0 ? random.nextInt(4) * Math.PI / 2 : 0, 4, 4);
        for (int half = random.nextInt(5) == 0 ? 1 : 0; half < 2; half++) {
            graphics.rotate(Math.PI * half, 4, 4);
            for (int i = 0; i < cells; i++) {
                int index = half == 0 ? i : cells - 1 - i;
                double along = (i + 0.5) * 8 / cells;
                glyph(graphics, font, String.valueOf((char) (firstFile + index)), along, 8 + middle, size);
                glyph(graphics, font, Integer.toString(index + 1), -middle, 8 - along, size);
            }
        }
    }

    private static void glyph(Graphics2D graphics, Font font, String text, double x, double z, double size) {
        AffineTransform place = new AffineTransform(size, 0, 0, size, x - 6 * size, z + 7 * size);
        graphics.fill(place.createTransformedShape(
                font.createGlyphVector(graphics.getFontRenderContext(), text).getOutline()));
    }

    /** Returns premultiplied ARGB at a point; clear beyond the board. */
    int sample(float x, float z) {
        int u = (int) ((x * scale + offset - 0.5f) * 256);
        int v = (int) ((z * scale + offset - 0.5f) * 256);
        if (u < 0 || v < 0 || u >> 8 >= side - 1 || v >> 8 >= side - 1) {
            return 0;
        }
        int at = (v >> 8) * side + (u >> 8);
        return Palette.mix(
                Palette.mix(texels[at], texels[at + 1], u & 255),
                Palette.mix(texels[at + side], texels[at + side + 1], u & 255),
                v & 255);
    }
}
