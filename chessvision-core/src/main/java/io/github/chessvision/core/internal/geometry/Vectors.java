package io.github.chessvision.core.internal.geometry;

/** Arithmetic on embeddings. */
public final class Vectors {
    private Vectors() {}

    public static double dot(float[] a, float[] b) {
        float sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    /** Returns a copy of length 1; that of a zero vector is zero. */
    public static float[] unit(float[] vector) {
        float scale = (float) (1 / Math.sqrt(dot(vector, vector) + 1e-12));
        float[] unit = new float[vector.length];
        for (int i = 0; i < unit.length; i++) {
            unit[i] = scale * vector[i];
        }
        return unit;
    }
}
