package io.github.chessvision.synth.scene;

import io.github.chessvision.synth.scene.Lighting.Lamp;
import java.util.List;
import java.util.random.RandomGenerator;

/** The flat part of a scene as one camera sees it: the board, the table under it and the floor beyond. */
final class Ground {
    /** Light is computed at every fourth pixel, and interpolated. */
    private static final int STEP = 4;

    private static final int[] TABLES = {0xE8E6E0, 0xD8C4A0, 0xB89468, 0x242428, 0x80807C, 0x6C4830, 0xC8C8CC, 0xD8B498
    };

    private static final int[] LAWNS = {0x486C28, 0x64803C, 0x98907C, 0x787874};

    /** A ray that drops less than this for each unit of depth meets a wall, not the floor. */
    private static final float WALL = 0.06f;

    private final Camera camera;
    private final BoardTop board;
    private final boolean boardShown;
    private final Texture table;
    private final Texture floor;
    private final int tableColour;
    private final int plainness;
    private final float tableCos;
    private final float tableSin;
    private final float tableScale;
    private final float floorScale;
    private final float[] tableEdges = new float[4];
    private final double roughness;
    private final double[] ripples;
    private final int[] colours;

    Ground(
            Props props,
            Camera camera,
            BoardTop board,
            boolean boardShown,
            double chequerChance,
            RandomGenerator random) {
        this.camera = camera;
        this.board = board;
        this.boardShown = boardShown;
        boolean chequered = random.nextDouble() < chequerChance;
        table = chequered
                ? chequers(random)
                : board.paved
                        ? props.stone(random)
                        : random.nextInt(5) < 2 ? props.wood(random) : props.surface(random);
        floor = random.nextDouble() < 2 * chequerChance ? chequers(random) : props.surface(random);
        boolean studio = !chequered && random.nextInt(20) == 0;
        tableColour = studio
                ? 0xFFFFFF
                : random.nextInt(4) == 0 ? Palette.any(random) : Palette.near(random, board.paved ? LAWNS : TABLES);
        plainness = studio ? 256 : chequered || random.nextBoolean() ? 0 : random.nextInt(120, board.paved ? 170 : 250);
        double turn = random.nextBoolean() ? 0.05 * random.nextGaussian() : random.nextDouble(Math.PI);
        tableCos = (float) Math.cos(turn);
        tableSin = (float) Math.sin(turn);
        tableScale = chequered ? random.nextFloat(9, 32) : table.side / random.nextFloat(4, 14);
        floorScale = floor.side / random.nextFloat(5, 16);
        double half = (4 + board.border) * (Math.abs(tableCos) + Math.abs(tableSin));
        for (int edge = 0; edge < 4; edge++) {
            boolean near = random.nextInt(5) < 2 && (boardShown || !chequered);
            tableEdges[edge] = (float) (half + (near ? random.nextDouble(3) : 30));
        }
        roughness = random.nextDouble(0.15, 0.55);
        ripples = random.doubles(4, -0.6, 0.6).toArray();
        colours = paint();
    }

    private static Texture chequers(RandomGenerator random) {
        return Texture.chequered(Palette.near(random, 0xE8E4DC, 0xC8B898), Palette.scale(Palette.any(random), 150));
    }

    /** Returns each pixel's colour before it is lit. */
    private int[] paint() {
        int width = camera.width();
        int[] painted = new int[width * camera.height()];
        float eyeX = (float) camera.eye().x();
        float eyeY = (float) camera.eye().y();
        float eyeZ = (float) camera.eye().z();
        Vec step = camera.right().times(1 / camera.focal());
        float stepX = (float) step.x();
        float stepY = (float) step.y();
        float stepZ = (float) step.z();
        for (int y = 0; y < camera.height(); y++) {
            Vec first = camera.ray(0.5, y + 0.5);
            float firstX = (float) first.x();
            float firstY = (float) first.y();
            float firstZ = (float) first.z();
            for (int x = 0; x < width; x++) {
                float drop = -(firstY + x * stepY);
                if (drop < WALL) {
                    painted[y * width + x] = floor.sample(floorScale * x / 40, floorScale * y / 40);
                    continue;
                }
                float perDrop = 1 / drop;
                float runX = (firstX + x * stepX) * perDrop;
                float runZ = (firstZ + x * stepZ) * perDrop;
                float atX = eyeX + eyeY * runX;
                float atZ = eyeZ + eyeY * runZ;
                int top = boardShown ? board.sample(atX, atZ) : 0;
                int alpha = top >>> 24;
                painted[y * width + x] = alpha == 255
                        ? top
                        : top + (Palette.mix(beside(atX - 4, atZ - 4, runX, runZ), 0, alpha + 1) & 0xFFFFFF);
            }
        }
        return painted;
    }

    /** Follows a ray that passes the board's top, at a point measured from its centre, on down. */
    private int beside(float topX, float topZ, float runX, float runZ) {
        float x = topX + runX * (float) board.thickness;
        float z = topZ + runZ * (float) board.thickness;
        float gap = boardShown ? Math.max(Math.abs(x), Math.abs(z)) - 4 - (float) board.border : 9;
        if (gap < 0 && board.thickness > 0.1) {
            return Math.abs(x) > Math.abs(z) ? board.edgeColour : Palette.scale(board.edgeColour, 210);
        }
        float u = x * tableCos + z * tableSin;
        float v = z * tableCos - x * tableSin;
        if (u > tableEdges[0] || -u > tableEdges[1] || v > tableEdges[2] || -v > tableEdges[3]) {
            return Palette.scale(floor.sample((x + 9 * runX) * floorScale, (z + 9 * runZ) * floorScale), 170);
        }
        int colour = Palette.mix(table.sample(u * tableScale, v * tableScale), tableColour, plainness);
        float shade = gap / (0.02f + 0.8f * (float) board.thickness);
        return shade >= 0 && shade < 1 ? Palette.scale(colour, (int) (256 - 120 * (1 - shade) * (1 - shade))) : colour;
    }

    /** Returns the lit pixels. */
    int[] light(Lighting lighting, List<Shadows> cast, Shadows ambient) {
        int width = camera.width();
        int columns = width / STEP + 2;
        int[] pixels = new int[colours.length];
        Reflections highlights = new Reflections(lighting, roughness);
        float[] above = lightRow(0, columns, lighting, highlights, cast, ambient);
        float[] row = new float[above.length];
        for (int top = 0; top < camera.height(); top += STEP) {
            float[] below = lightRow(top + STEP, columns, lighting, highlights, cast, ambient);
            for (int y = top; y < Math.min(top + STEP, camera.height()); y++) {
                float down = (float) (y - top) / STEP;
                for (int i = 0; i < row.length; i++) {
                    row[i] = above[i] + down * (below[i] - above[i]);
                }
                for (int x = 0; x < width; x++) {
                    int i = x / STEP * 4;
                    float t = x % STEP * (1f / STEP);
                    int colour = colours[y * width + x];
                    int red = colour >> 16 & 255;
                    int green = colour >> 8 & 255;
                    int blue = colour & 255;
                    float glare = row[i + 3] + t * (row[i + 7] - row[i + 3]);
                    pixels[y * width + x] = lighting.develop(
                            red * red * (row[i] + t * (row[i + 4] - row[i])) + glare,
                            green * green * (row[i + 1] + t * (row[i + 5] - row[i + 1])) + glare,
                            blue * blue * (row[i + 2] + t * (row[i + 6] - row[i + 2])) + glare);
                }
            }
            above = below;
        }
        return pixels;
    }

    /** Returns red, green and blue light, and glare, at each step along a row of pixels. */
    private float[] lightRow(
            int y, int columns, Lighting lighting, Reflections highlights, List<Shadows> cast, Shadows ambient) {
        float[] row = new float[4 * columns];
        for (int column = 0; column < columns; column++) {
            Vec ray = camera.ray(column * STEP + 0.5, y + 0.5).unit();
            double distance = camera.eye().y() / Math.max(0.03, -ray.y());
            float x = (float) (camera.eye().x() + distance * ray.x());
            float z = (float) (camera.eye().z() + distance * ray.z());
            double tiltX = board.ripple * Lighting.wave(ripples[0] * x + 0.2 * ripples[1] * z);
            double tiltZ = 0.5 * board.ripple * Lighting.wave(ripples[2] * z + 0.4 * ripples[3] * x);
            float open = ambient.onGround(x, z);
            double red = lighting.sky.x() * open;
            double green = lighting.sky.y() * open;
            double blue = lighting.sky.z() * open;
            float lit = open;
            for (int i = 0; i < cast.size(); i++) {
                Lamp lamp = lighting.lamps.get(i);
                Vec to = lamp.direction();
                float through = cast.get(i).onGround(x, z);
                double strength = through * (0.6 + 0.4 * open) * (to.y() + tiltX * to.x() + tiltZ * to.z());
                red += strength * lamp.colour().x();
                green += strength * lamp.colour().y();
                blue += strength * lamp.colour().z();
                lit *= 0.3f + 0.7f * through;
            }
            double scale = lighting.falloff(x, z) / (255.0 * 255);
            Vec mirrored = new Vec(ray.x() + 2 * tiltX, -ray.y(), ray.z() + 2 * tiltZ).unit();
            float mirror = highlights.towards((float) mirrored.x(), (float) mirrored.y(), (float) mirrored.z());
            row[4 * column] = (float) (red * scale);
            row[4 * column + 1] = (float) (green * scale);
            row[4 * column + 2] = (float) (blue * scale);
            row[4 * column + 3] =
                    Math.min(0.45f, lit * mirror * Reflections.fresnel((float) board.gloss, (float) -ray.y()));
        }
        return row;
    }
}
