package io.github.chessvision.core.internal.geometry;

import io.github.chessvision.core.image.Point;

/** Arithmetic on embeddings, and on vectors between points. */
public final class Vectors {
    private Vectors() {}

    /** Keeps four sums, since each addition must wait for the one before it. */
    public static double dot(float[] a, float[] b) {
        float first = 0;
        float second = 0;
        float third = 0;
        float fourth = 0;
        int whole = a.length & ~3;
        for (int i = 0; i < whole; i += 4) {
            first += a[i] * b[i];
            second += a[i + 1] * b[i + 1];
            third += a[i + 2] * b[i + 2];
            fourth += a[i + 3] * b[i + 3];
        }
        for (int i = whole; i < a.length; i++) {
            first += a[i] * b[i];
        }
        return first + second + third + fourth;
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

    /** Returns twice the signed area of a triangle. */
    public static double cross(Point origin, Point a, Point b) {
        return (a.x() - origin.x()) * (b.y() - origin.y()) - (a.y() - origin.y()) * (b.x() - origin.x());
    }
}
