package io.github.chessvision.synth.scene;

import io.github.chessvision.synth.scene.Lighting.Lamp;
import java.util.List;

/** Draws one solid on the film: diffuse light by the vertex, highlights by the sample. */
final class Rasteriser {
    /** What the solids of one picture share; {@code bounce} is the light that comes back up from the board. */
    record Shot(Camera camera, Lighting lighting, List<Shadows> shadows, Vec bounce, Film film) {}

    private static final float NEAREST = 0.5f;
    /** Less light leaves a varnished or plastic surface at a grazing angle. Matched to photos by eye. */
    private static final double RIM_SHADE = 0.4;
    /** Values kept for a vertex: diffuse red, green and blue, the normal, and how open it is to reflections. */
    private static final int SHADE = 7;

    private final Shot shot;
    private final Solid solid;
    private final int number;
    private final Mesh mesh;
    private final Transform normalFrame;
    private final Reflections highlights;
    private final int[] lampBits;
    private final float[] screen;
    private final float[] shades;
    private final float viewX;
    private final float viewY;
    private final float viewZ;
    private final float gloss;
    private final float falloff;
    private final int flags;
    private final float metal;
    private final float clarity;

    private Rasteriser(Shot shot, Solid solid, int number) {
        this.shot = shot;
        this.solid = solid;
        this.number = number;
        mesh = solid.mesh();
        Transform frame = solid.frame();
        normalFrame = frame.forNormals();
        highlights = new Reflections(shot.lighting(), solid.material().roughness());
        lampBits = shot.lighting().lamps.stream()
                .map(Lamp::direction)
                .map(to -> new Vec(to.dot(normalFrame.x()), to.dot(normalFrame.y()), to.dot(normalFrame.z())))
                .mapToInt(local -> SelfShadow.around(local.unit()))
                .toArray();
        screen = new float[mesh.positions.length];
        shades = new float[SHADE * mesh.parts.length];
        Vec view = shot.camera()
                .eye()
                .minus(frame.map(Vec.UP.times(mesh.height / 2)))
                .unit();
        viewX = (float) view.x();
        viewY = (float) view.y();
        viewZ = (float) view.z();
        gloss = (float) solid.material().gloss();
        falloff = shot.lighting().falloff(frame.origin().x(), frame.origin().z());
        flags = solid.hides() ? Film.HIDES : 0;
        metal = (float) solid.material().metal();
        clarity = (float) solid.material().clarity();
    }

    /** Draws the solid that has this number in the shadows. */
    static void draw(Shot shot, Solid solid, int number) {
        Rasteriser rasteriser = new Rasteriser(shot, solid, number);
        rasteriser.project();
        int[] triangles = solid.mesh().triangles;
        for (int i = 0; i < triangles.length; i += 3) {
            rasteriser.triangle(triangles[i], triangles[i + 1], triangles[i + 2]);
        }
    }

    private float[] row(Vec axis) {
        Transform frame = solid.frame();
        return new float[] {
            (float) axis.dot(frame.x()),
            (float) axis.dot(frame.y()),
            (float) axis.dot(frame.z()),
            (float) axis.dot(frame.origin().minus(shot.camera().eye()))
        };
    }

    private void project() {
        Camera camera = shot.camera();
        float[] across = row(camera.right().times(2 * camera.focal()));
        float[] down = row(camera.down().times(2 * camera.focal()));
        float[] deep = row(camera.forward());
        // Sample centres fall on whole numbers.
        float left = (float) (2 * camera.principal().x() - 0.5);
        float top = (float) (2 * camera.principal().y() - 0.5);
        for (int i = 0; i < screen.length; i += 3) {
            float x = mesh.positions[i];
            float y = mesh.positions[i + 1];
            float z = mesh.positions[i + 2];
            float depth = deep[0] * x + deep[1] * y + deep[2] * z + deep[3];
            float nearness = depth < NEAREST ? Float.NaN : 1 / depth;
            screen[i] = left + nearness * (across[0] * x + across[1] * y + across[2] * z + across[3]);
            screen[i + 1] = top + nearness * (down[0] * x + down[1] * y + down[2] * z + down[3]);
            screen[i + 2] = nearness;
        }
    }

    private void triangle(int a, int b, int c) {
        float ax = screen[3 * a];
        float ay = screen[3 * a + 1];
        float bx = screen[3 * b] - ax;
        float by = screen[3 * b + 1] - ay;
        float cx = screen[3 * c] - ax;
        float cy = screen[3 * c + 1] - ay;
        float area = bx * cy - by * cx;
        if (!(area < 0)) {
            return;
        }
        Film film = shot.film();
        int left = Math.max(0, (int) (ax + Math.min(0, Math.min(bx, cx)) + 1));
        int right = Math.min(film.width - 1, (int) (ax + Math.max(0, Math.max(bx, cx))));
        int top = Math.max(0, (int) (ay + Math.min(0, Math.min(by, cy)) + 1));
        int bottom = Math.min(film.height - 1, (int) (ay + Math.max(0, Math.max(by, cy))));
        float perArea = 1 / area;
        for (int y = top; y <= bottom; y++) {
            boolean entered = false;
            for (int x = left; x <= right; x++) {
                float u = ((x - ax) * cy - (y - ay) * cx) * perArea;
                float v = (bx * (y - ay) - by * (x - ax)) * perArea;
                float w = 1 - u - v;
                if (u >= 0 && v >= 0 && w >= -1e-5f) {
                    entered = true;
                    float nearness = w * screen[3 * a + 2] + u * screen[3 * b + 2] + v * screen[3 * c + 2];
                    if (film.shows(x, y, nearness)) {
                        film.set(x, y, nearness, flags | sample(shaded(a), shaded(b), shaded(c), w, u, v));
                    }
                } else if (entered) {
                    break;
                }
            }
        }
    }

    private int sample(int a, int b, int c, float w, float u, float v) {
        float[] s = shades;
        float x = w * s[a + 3] + u * s[b + 3] + v * s[c + 3];
        float y = w * s[a + 4] + u * s[b + 4] + v * s[c + 4];
        float z = w * s[a + 5] + u * s[b + 5] + v * s[c + 5];
        float facing = x * viewX + y * viewY + z * viewZ;
        float twice = 2 * facing / (x * x + y * y + z * z + 1e-6f);
        float mirrorX = twice * x - viewX;
        float mirrorY = twice * y - viewY;
        float mirrored =
                highlights.towards(mirrorX, mirrorY, twice * z - viewZ) * (w * s[a + 6] + u * s[b + 6] + v * s[c + 6]);
        float shine = mirrored * Reflections.fresnel(gloss, facing);
        float gain = 1;
        if (metal > 0) {
            // A room has bright and dark parts, which metal shows as streaks.
            float streaks = 1 + 0.7f * (float) Lighting.wave(0.9 * mirrorX + 1.3 * mirrorY + 0.1 * number);
            gain += metal * (Math.min(4, mirrored * streaks * 1.3f) - 1);
        }
        // Glass is clear where it faces the eye, and shows at its edges.
        int through = (int) (63 * clarity * Math.max(0, Math.min(1, facing - shine)));
        return through << Film.CLARITY_SHIFT
                | shot.lighting()
                        .develop(
                                gain * (w * s[a] + u * s[b] + v * s[c]) + shine,
                                gain * (w * s[a + 1] + u * s[b + 1] + v * s[c + 1]) + shine,
                                gain * (w * s[a + 2] + u * s[b + 2] + v * s[c + 2]) + shine * 1.08f);
    }

    /** Returns where a vertex's values start. Most vertices never show, so each is lit when first needed. */
    private int shaded(int vertex) {
        if (shades[SHADE * vertex + 6] == 0) {
            light(vertex);
        }
        return SHADE * vertex;
    }

    private void light(int vertex) {
        int i = 3 * vertex;
        Vec local = new Vec(mesh.positions[i], mesh.positions[i + 1], mesh.positions[i + 2]);
        Vec point = solid.frame().map(local);
        Vec normal = normalFrame
                .map(new Vec(mesh.normals[i], mesh.normals[i + 1], mesh.normals[i + 2]))
                .unit();
        Surface material = solid.material();
        Mesh.Part part = mesh.parts[vertex];
        double open = mesh.shadow.openness()[vertex] * (part == Mesh.Part.DARK ? 0.4 : 1);
        double up = 0.5 + 0.5 * normal.y();
        double low = Math.min(1, 0.72 + 0.4 * Math.max(0, point.y()));
        double fromSky = open * up * low;
        double fromBoard = open * (1 - up) * low;
        Lighting lighting = shot.lighting();
        double red = lighting.sky.x() * fromSky + shot.bounce().x() * fromBoard;
        double green = lighting.sky.y() * fromSky + shot.bounce().y() * fromBoard;
        double blue = lighting.sky.z() * fromSky + shot.bounce().z() * fromBoard;
        for (int k = 0; k < lampBits.length; k++) {
            Lamp lamp = lighting.lamps.get(k);
            double wrap = 0.1 + 0.6 * lamp.size();
            double strength = (normal.dot(lamp.direction()) + wrap) / (1 + wrap);
            if (strength > 0 && part != Mesh.Part.DARK) {
                int blocked = Integer.bitCount(mesh.shadow.blocked()[vertex] & lampBits[k]);
                strength *= (1 - blocked / (Integer.bitCount(lampBits[k]) + 0.2))
                        * shot.shadows()
                                .get(k)
                                .onSolid((float) point.x(), (float) point.y(), (float) point.z(), number);
                red += strength * lamp.colour().x();
                green += strength * lamp.colour().y();
                blue += strength * lamp.colour().z();
            }
        }
        Vec colour = part == Mesh.Part.TIP ? material.tip() : material.body();
        double figure = material.grain() == 0
                ? 0
                : Lighting.wave(7 * local.x() + 0.9 * local.y() + 0.37 * number + 0.4 * Lighting.wave(5 * local.z()));
        red += material.glow() * (lighting.average.x() * low - red);
        green += material.glow() * (lighting.average.y() * low - green);
        blue += material.glow() * (lighting.average.z() * low - blue);
        boolean carved = material.ornament() != 0
                && Lighting.wave(4.3 * local.y() / mesh.height) > 0.1
                && Lighting.wave(6 * local.x()) * Lighting.wave(6 * local.z()) > -0.1;
        double grazing = 1 - Math.max(0, normal.x() * viewX + normal.y() * viewY + normal.z() * viewZ);
        double gain = falloff
                * (1 + material.grain() * figure)
                * (1 - RIM_SHADE * (1 - material.glow()) * grazing * grazing)
                * (carved ? 1 + material.ornament() : 1);
        // Light that a pale piece scatters within itself fills its hollows with its own colour.
        double scatter = lighting.sky.y() * (0.1 + 0.3 * (1 - open)) + 0.04;
        int at = SHADE * vertex;
        shades[at] = (float) (gain * colour.x() * (red + scatter * colour.x()));
        shades[at + 1] = (float) (gain * colour.y() * (green + scatter * colour.y()));
        shades[at + 2] = (float) (gain * colour.z() * (blue + scatter * colour.z()));
        shades[at + 3] = (float) normal.x();
        shades[at + 4] = (float) normal.y();
        shades[at + 5] = (float) normal.z();
        shades[at + 6] = (float) (open * open + 1e-3);
    }
}
