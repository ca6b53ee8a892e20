package io.github.chessvision.synth.scene;

import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.synth.scene.Mesh.Part;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Makes a new piece of another: longer here and stouter there, and at times with its cross broken off. */
final class Remodelling {
    private Remodelling() {}

    /** Returns the piece remodelled; one seed changes all the pieces of a set alike. */
    static Mesh of(Mesh mesh, PieceType type, long seed) {
        RandomGenerator set = new SplittableRandom(seed);
        RandomGenerator own = new SplittableRandom(seed + 1 + type.name().hashCode());
        double shift = set.nextDouble(-0.07, 0.07) + own.nextDouble(-0.03, 0.03);
        double spread = set.nextDouble(-0.05, 0.04);
        double waist = set.nextDouble(-0.15, 0.22);
        double head = set.nextDouble(-0.15, 0.2) + own.nextDouble(-0.08, 0.08);
        boolean hasFinial = type == PieceType.KING || type == PieceType.QUEEN || type == PieceType.BISHOP;
        double finial = hasFinial ? footOfFinial(mesh) : Double.POSITIVE_INFINITY;
        double finialScale =
                type == PieceType.KING && own.nextInt(10) == 0 ? own.nextDouble(0.1, 0.5) : own.nextDouble(0.8, 1.2);
        float[] positions = mesh.positions.clone();
        Part[] parts = mesh.parts.clone();
        for (int i = 0; i < positions.length; i += 3) {
            double y = positions[i + 1];
            if (y > finial) {
                y = finial + (y - finial) * finialScale;
                parts[i / 3] = Part.TIP;
            }
            double t = y / mesh.height;
            double bend = Lighting.wave(t / 2);
            float girth = (float) (1 + waist * bend + head * t * t);
            positions[i] *= girth;
            positions[i + 1] = (float) (mesh.height * (t + shift * bend + spread * Lighting.wave(t)));
            positions[i + 2] *= girth;
        }
        return new Mesh(positions, mesh.normals, parts, mesh.triangles, mesh.shadow);
    }

    /** Returns the level above which the piece is thin, front to back or side to side. */
    private static double footOfFinial(Mesh mesh) {
        double thin = 0.3 * mesh.footprint();
        double wide = 0;
        double deep = 0;
        for (int i = 0; i < mesh.positions.length; i += 3) {
            wide = Math.abs(mesh.positions[i]) > thin ? Math.max(wide, mesh.positions[i + 1]) : wide;
            deep = Math.abs(mesh.positions[i + 2]) > thin ? Math.max(deep, mesh.positions[i + 1]) : deep;
        }
        return Math.max(Math.min(wide, deep) + 0.01 * mesh.height, 0.84 * mesh.height);
    }
}
