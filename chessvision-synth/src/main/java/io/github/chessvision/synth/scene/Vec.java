package io.github.chessvision.synth.scene;

/** A point, a direction or a linear RGB colour. */
record Vec(double x, double y, double z) {
    static final Vec ZERO = new Vec(0, 0, 0);
    static final Vec UP = new Vec(0, 1, 0);

    /** Returns a unit vector; azimuth 0 points to White's side. Both angles are in radians. */
    static Vec direction(double azimuth, double elevation) {
        double flat = Math.cos(elevation);
        return new Vec(Math.sin(azimuth) * flat, Math.sin(elevation), Math.cos(azimuth) * flat);
    }

    Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y, z + other.z);
    }

    Vec minus(Vec other) {
        return new Vec(x - other.x, y - other.y, z - other.z);
    }

    Vec times(double factor) {
        return new Vec(x * factor, y * factor, z * factor);
    }

    Vec towards(Vec other, double share) {
        return plus(other.minus(this).times(share));
    }

    double dot(Vec other) {
        return x * other.x + y * other.y + z * other.z;
    }

    Vec cross(Vec other) {
        return new Vec(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    double length() {
        return Math.sqrt(dot(this));
    }

    Vec unit() {
        return times(1 / (length() + 1e-20));
    }
}
