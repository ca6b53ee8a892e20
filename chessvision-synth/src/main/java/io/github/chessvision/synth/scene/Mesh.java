package io.github.chessvision.synth.scene;

import java.util.ArrayList;
import java.util.List;

/** Triangles with smooth normals and precomputed self-shadowing. Stands on y = 0, around the y axis. Immutable. */
final class Mesh {
    /** Which of a material's colours a vertex takes. */
    enum Part {
        BODY,
        TIP,
        DARK
    }

    /** A disc that stands in for one level of the mesh when it casts a shadow. */
    record Slice(Vec centre, double radius) {}

    private static final int SLICES = 12;

    final float[] positions;
    final float[] normals;
    final Part[] parts;
    final int[] triangles;
    final SelfShadow shadow;
    final double height;
    final List<Slice> slices = new ArrayList<>();

    Mesh(float[] positions, float[] normals, Part[] parts, int[] triangles, boolean convex) {
        this(
                positions,
                normals,
                parts,
                triangles,
                convex ? SelfShadow.none(parts.length) : SelfShadow.of(positions, normals, triangles, top(positions)));
    }

    Mesh(float[] positions, float[] normals, Part[] parts, int[] triangles, SelfShadow shadow) {
        this.positions = positions;
        this.normals = normals;
        this.parts = parts;
        this.triangles = triangles;
        this.shadow = shadow;
        height = top(positions);
        for (int level = 0; level < SLICES; level++) {
            slices.add(slice(height * (level + 0.3) / (SLICES - 0.4)));
        }
    }

    private static double top(float[] positions) {
        double top = 0;
        for (int i = 1; i < positions.length; i += 3) {
            top = Math.max(top, positions[i]);
        }
        return top;
    }

    /** Returns the radius that the mesh needs on a square: that of its base, or most of an overhang. */
    double footprint() {
        double widest = slices.stream()
                .mapToDouble(slice -> slice.radius()
                        + slice.centre().minus(Vec.UP.times(slice.centre().y())).length())
                .max()
                .orElseThrow();
        return Math.max(slices.get(0).radius(), 0.7 * widest);
    }

    private Slice slice(double y) {
        double halfWidth = 0;
        double back = 0;
        double front = 0;
        for (int corner = 0; corner < triangles.length; corner++) {
            int a = 3 * triangles[corner];
            int b = 3 * triangles[corner % 3 == 2 ? corner - 2 : corner + 1];
            if (positions[a + 1] <= y && positions[b + 1] > y) {
                double share = (y - positions[a + 1]) / (positions[b + 1] - positions[a + 1]);
                double z = positions[a + 2] + share * (positions[b + 2] - positions[a + 2]);
                halfWidth = Math.max(halfWidth, Math.abs(positions[a] + share * (positions[b] - positions[a])));
                back = Math.min(back, z);
                front = Math.max(front, z);
            }
        }
        return new Slice(new Vec(0, y, (back + front) / 2), halfWidth / 2 + (front - back) / 4);
    }
}
