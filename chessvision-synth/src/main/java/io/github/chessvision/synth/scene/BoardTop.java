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
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.random.RandomGenerator;

/** A random board of vinyl, card, wood or stone, painted as seen from above. Its squares span 0 to 8. */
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
    private static final int[] BRIGHT = {0xD83028, 0xE8C030, 0xE89040, 0x9CC8E0, 0xB8B8BC, 0xC8A848, 0xA8D0A0};
    private static final int[] PAVING_LIGHT = {0xD8D8D4, 0xB8B4AC, 0xE8E8E4, 0xC8BCA4, 0xA4A4A0};
    private static final int[] PAVING_DARK = {0x505054, 0x303034, 0x68645C, 0x784840, 0x202024, 0x3C6030};
    private static final String[] FONTS = {Font.SANS_SERIF, Font.SERIF, Font.MONOSPACED};

    /** Whether the squares are slabs in the ground, as in a park. */
    final boolean paved;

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
        int make = random.nextInt(100);
        boolean wooden = make < 45;
        paved = make >= 94;
        boolean marbled = make >= 86;
        border = paved || random.nextInt(7) == 0
                ? random.nextDouble(0.02, 0.12)
                : random.nextDouble(0.25, wooden ? 1.3 : 0.75);
        thickness = wooden || (!paved && random.nextInt(4) == 0)
                ? random.nextDouble(0.12, 0.7)
                : random.nextDouble(0.005, 0.05);
        gloss = paved ? 0.003 : random.nextDouble(0.005, random.nextInt(5) == 0 ? 0.1 : 0.05);
        ripple = wooden || marbled ? 0.004 : 0.12 * Math.pow(random.nextDouble(), 2);
        int light = Palette.near(random, paved ? PAVING_LIGHT : wooden ? WOOD_LIGHT : PRINTED_LIGHT);
        int dark = Palette.near(random, paved ? PAVING_DARK : wooden ? WOOD_DARK : PRINTED_DARK);
        if (!wooden && !paved && random.nextInt(10) == 0) {
            light = Palette.near(random, BRIGHT);
            dark = Palette.scale(Palette.any(random), random.nextInt(40, 110));
        } else if (random.nextInt(paved ? 2 : 10) == 0) {
            // Weathered stone, and two woods that are much alike.
            dark = Palette.mix(dark, light, random.nextInt(60, 170));
        }
        // A computer game's board is flat and grey.
        boolean flat = !wooden && !marbled && random.nextInt(14) == 0;
        if (flat) {
            light = 0x010101 * random.nextInt(190, 256);
            dark = 0x010101 * random.nextInt(110);
        }
        boolean lightFrame = random.nextInt(100) < (wooden ? 25 : 70);
        int frame = lightFrame ? light : random.nextBoolean() ? dark : Palette.near(random, WOOD_DARK);
        edgeColour = Palette.scale(frame, 170);
        meanColour = Palette.linear(light).towards(Palette.linear(dark), 0.5);
        scale = (float) resolution;
        offset = (float) ((border + 0.15) * resolution);
        side = (int) (8 * resolution + 2 * offset) + 1;
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB_PRE);
        texels = Pictures.data(image);
        double grain = wooden || marbled || random.nextInt(6) == 0
                ? random.nextDouble(0.4, marbled || random.nextInt(6) == 0 ? 3 : 1.8)
                : random.nextDouble(0.12);
        inlay(
                new int[] {light, dark, frame},
                marbled ? props.stone(random) : props.wood(random),
                flat ? 0 : grain,
                random);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.translate(offset, offset);
        graphics.scale(scale, scale);
        Color ink = new Color(lightFrame ? Palette.scale(dark, random.nextInt(120, 256)) : light);
        rule(graphics, ink, light, wooden || paved, random);
        if (border > 0.3 && random.nextInt(100) < (wooden ? 50 : 85)) {
            graphics.setColor(ink);
            letter(graphics, random);
        }
        new Ornaments(graphics, dark, light, random).decorate(border, wooden);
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
