package io.github.chessvision.synth.scene;

import io.github.chessvision.synth.scene.Lighting.Lamp;
import io.github.chessvision.synth.scene.Mesh.Slice;
import java.util.List;

/**
 * The shadows of one light on the plane of the board. Solids cast them as stacks of discs, each blurred by its height,
 * which is far cheaper than filtering a shadow map and keeps shadows sharp at the foot.
 */
final class Shadows {
    private static final float CELLS_PER_SQUARE = 14;
    private static final float MARGIN = 6;
    private static final float OVERHEAD = 7;
    private static final int SIDE = (int) ((8 + 2 * MARGIN) * CELLS_PER_SQUARE);

    private final float[] darkness = new float[SIDE * SIDE];
    /** The height, in 16ths, and the number of the highest solid over each cell. */
    private final short[] casters = new short[SIDE * SIDE];

    private final float slopeX;
    private final float slopeZ;

    private Shadows(Vec direction) {
        slopeX = (float) (direction.x() / direction.y());
        slopeZ = (float) (direction.z() / direction.y());
    }

    static Shadows cast(Lamp lamp, List<Solid> solids) {
        Shadows shadows = new Shadows(lamp.direction());
        for (int number = 0; number < solids.size(); number++) {
            Transform frame = solids.get(number).frame();
            double width = Math.min(frame.x().length(), frame.z().length());
            List<Slice> slices = solids.get(number).mesh().slices;
            double covered = 0;
            for (int i = 0; i < slices.size(); i++) {
                Vec from = frame.map(slices.get(i).centre());
                Vec to =
                        frame.map(slices.get(Math.min(i + 1, slices.size() - 1)).centre());
                double radius = slices.get(i).radius() * width;
                double blur = 0.05
                        + Math.max(0, from.y()) * lamp.size() / lamp.direction().y();
                double steps = from.minus(to).length() / lamp.direction().y() / (0.5 * Math.max(radius, blur));
                for (; covered < 1; covered += 1 / Math.max(0.3, steps)) {
                    shadows.disc(from.towards(to, covered), radius, blur, Math.min(1, 1.3 * radius / blur), number);
                }
                covered = Math.min(covered - 1, 2);
            }
        }
        return shadows;
    }

    /** Adds the shadow of something high up and out of the picture: discs on the plane, whose y is their radius. */
    void addFromAbove(List<Vec> discs, double blur) {
        for (Vec disc : discs) {
            Vec above = new Vec(disc.x() + OVERHEAD * slopeX, OVERHEAD, disc.z() + OVERHEAD * slopeZ);
            disc(above, disc.y(), blur, 0.9, 255);
        }
    }

    /** Returns how the solids shut out the sky: tightly at their feet and faintly further out. */
    static Shadows ambient(List<Solid> solids) {
        Shadows shadows = new Shadows(Vec.UP);
        for (Solid solid : solids) {
            Transform frame = solid.frame();
            double width = Math.min(frame.x().length(), frame.z().length());
            for (int i = 0; i < solid.mesh().slices.size(); i += solid.hides() ? 2 : 12) {
                Slice slice = solid.mesh().slices.get(i);
                Vec centre = frame.map(slice.centre());
                double radius = slice.radius() * width;
                double lift = Math.max(0, centre.y() - 0.1);
                shadows.disc(centre, radius * 1.15, 0.4 + 0.4 * lift, Math.min(0.55, 0.6 * radius / (lift + 0.01)), 0);
                if (lift < 0.1) {
                    shadows.disc(centre, radius * 1.04, 0.11, 0.95, 0);
                }
            }
        }
        return shadows;
    }

    private void disc(Vec centre, double radius, double blur, double opacity, int number) {
        float x = cell((float) (centre.x() - centre.y() * slopeX));
        float z = cell((float) (centre.z() - centre.y() * slopeZ));
        float reach = (float) (radius + blur) * CELLS_PER_SQUARE;
        float steepness = 1 / (2 * CELLS_PER_SQUARE * (float) blur);
        float peak = (float) opacity;
        short caster = (short) (Math.max(0, Math.min(127, (int) (centre.y() * 16))) << 8 | (number & 255));
        int right = Math.min(SIDE - 1, (int) (x + reach));
        for (int row = Math.max(0, (int) (z - reach) + 1); row <= Math.min(SIDE - 1, (int) (z + reach)); row++) {
            for (int column = Math.max(0, (int) (x - reach) + 1); column <= right; column++) {
                float t = (reach - (float) Math.sqrt((column - x) * (column - x) + (row - z) * (row - z))) * steepness;
                if (t > 0) {
                    int at = row * SIDE + column;
                    float dark = t >= 1 ? peak : peak * t * t * (3 - 2 * t);
                    darkness[at] = dark > darkness[at] ? dark : darkness[at];
                    casters[at] = t > 0.3f && caster > casters[at] ? caster : casters[at];
                }
            }
        }
    }

    private static float cell(float coordinate) {
        return (coordinate + MARGIN) * CELLS_PER_SQUARE;
    }

    /** Returns the share of the light that reaches a point of the plane. */
    float onGround(float x, float z) {
        float u = cell(x);
        float v = cell(z);
        if (!(u >= 0 && v >= 0 && u < SIDE - 1 && v < SIDE - 1)) {
            return 1;
        }
        int at = ((int) v) * SIDE + (int) u;
        float across = u - (int) u;
        float near = darkness[at] + across * (darkness[at + 1] - darkness[at]);
        float far = darkness[at + SIDE] + across * (darkness[at + SIDE + 1] - darkness[at + SIDE]);
        return 1 - near - (v - (int) v) * (far - near);
    }

    /** Returns the share of the light that other solids let through to a point on solid {@code number}. */
    float onSolid(float x, float y, float z, int number) {
        int column = (int) cell(x - y * slopeX);
        int row = (int) cell(z - y * slopeZ);
        if (column < 0 || row < 0 || column >= SIDE || row >= SIDE) {
            return 1;
        }
        int caster = casters[row * SIDE + column];
        boolean shaded = (caster & 255) != (number & 255) && caster >> 8 > y * 16 + 4;
        return shaded ? 1 - 0.8f * darkness[row * SIDE + column] : 1;
    }
}
