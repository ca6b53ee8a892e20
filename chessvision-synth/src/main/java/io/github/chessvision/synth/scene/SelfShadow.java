package io.github.chessvision.synth.scene;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What each vertex of a mesh sees of the sky.
 *
 * @param blocked for each vertex, a bit for each of 32 directions in which the mesh itself is in the way
 * @param openness for each vertex, the share of diffuse light that reaches it
 */
@SuppressWarnings("ArrayRecordComponent") // read in the rasteriser's inner loop; never compared
record SelfShadow(int[] blocked, float[] openness) {
    private static final int MAP = 56;
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
    private static final List<Vec> DIRECTIONS = IntStream.range(0, 32)
            .mapToObj(i -> Vec.direction(i * GOLDEN_ANGLE, Math.asin(0.98 - i * 1.3 / 31)))
            .toList();

    static SelfShadow none(int vertices) {
        float[] openness = new float[vertices];
        Arrays.fill(openness, 1);
        return new SelfShadow(new int[vertices], openness);
    }

    /** Returns the bits of the directions that lie within about 30 degrees of one; never none above the horizon. */
    static int around(Vec direction) {
        int bits = 0;
        for (int i = 0; i < DIRECTIONS.size(); i++) {
            bits |= DIRECTIONS.get(i).dot(direction) > 0.86 ? 1 << i : 0;
        }
        return bits;
    }

    static SelfShadow of(float[] positions, float[] normals, int[] triangles, double height) {
        int count = positions.length / 3;
        int[] blocked = new int[count];
        float[] open = new float[count];
        float[] total = new float[count];
        float[] view = new float[positions.length];
        float[] nearest = new float[MAP * MAP];
        double scale = MAP / (1.35 * height);
        for (int bit = 0; bit < DIRECTIONS.size(); bit++) {
            Transform frame = Transform.along(Vec.ZERO, DIRECTIONS.get(bit));
            Vec[] axes = {frame.z(), frame.x(), frame.y()};
            for (int i = 0; i < view.length; i += 3) {
                for (int axis = 0; axis < 3; axis++) {
                    double centred = dot(axes[axis], positions, i) - axes[axis].y() * height / 2;
                    view[i + axis] = (float) (centred * scale + MAP / 2.0);
                }
            }
            Arrays.fill(nearest, 0);
            for (int i = 0; i < triangles.length; i += 3) {
                drawDepth(view, 3 * triangles[i], 3 * triangles[i + 1], 3 * triangles[i + 2], nearest);
            }
            for (int vertex = 0; vertex < count; vertex++) {
                int i = 3 * vertex;
                float facing = (float) dot(axes[2], normals, i);
                if (facing > 0) {
                    // A step out along the normal keeps a surface from shadowing itself.
                    int x = clamp((int) (view[i] + 0.8 * dot(axes[0], normals, i)));
                    int y = clamp((int) (view[i + 1] + 0.8 * dot(axes[1], normals, i)));
                    boolean hit = nearest[y * MAP + x] > view[i + 2] + 1.2f;
                    blocked[vertex] |= hit ? 1 << bit : 0;
                    open[vertex] += hit ? 0 : facing;
                    total[vertex] += facing;
                }
            }
        }
        for (int vertex = 0; vertex < count; vertex++) {
            open[vertex] = (open[vertex] + 0.3f) / (total[vertex] + 0.4f);
        }
        return new SelfShadow(blocked, open);
    }

    private static double dot(Vec axis, float[] values, int at) {
        return axis.x() * values[at] + axis.y() * values[at + 1] + axis.z() * values[at + 2];
    }

    private static int clamp(int cell) {
        return Math.max(0, Math.min(MAP - 1, cell));
    }

    private static void drawDepth(float[] view, int a, int b, int c, float[] nearest) {
        float bx = view[b] - view[a];
        float by = view[b + 1] - view[a + 1];
        float cx = view[c] - view[a];
        float cy = view[c + 1] - view[a + 1];
        float area = bx * cy - by * cx;
        if (area <= 0) {
            return;
        }
        int left = clamp((int) (view[a] + Math.min(0, Math.min(bx, cx)) + 0.5f));
        int right = clamp((int) (view[a] + Math.max(0, Math.max(bx, cx)) - 0.5f));
        int bottom = clamp((int) (view[a + 1] + Math.max(0, Math.max(by, cy)) - 0.5f));
        for (int y = clamp((int) (view[a + 1] + Math.min(0, Math.min(by, cy)) + 0.5f)); y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                float px = x + 0.5f - view[a];
                float py = y + 0.5f - view[a + 1];
                float u = px * cy - py * cx;
                float v = bx * py - by * px;
                if (u >= 0 && v >= 0 && u + v <= area) {
                    float depth = (view[a + 2] * (area - u - v) + view[b + 2] * u + view[c + 2] * v) / area;
                    nearest[y * MAP + x] = Math.max(nearest[y * MAP + x], depth);
                }
            }
        }
    }
}
