package io.github.chessvision.synth.scene;

/** Places a shape: where its origin and its three axes go. The axes are at right angles, of any length. */
record Transform(Vec origin, Vec x, Vec y, Vec z) {
    static final Transform IDENTITY = upright(Vec.ZERO, 0, 1, 1);

    /** Returns a frame that stands upright, with z turned to an azimuth. */
    static Transform upright(Vec origin, double azimuth, double width, double height) {
        return box(origin, azimuth, new Vec(width, height, width));
    }

    static Transform box(Vec origin, double azimuth, Vec scale) {
        Vec forward = Vec.direction(azimuth, 0);
        return new Transform(
                origin, Vec.UP.cross(forward).times(scale.x()), Vec.UP.times(scale.y()), forward.times(scale.z()));
    }

    /** Returns a frame of unit scale whose y axis has the given direction. */
    static Transform along(Vec origin, Vec direction) {
        Vec y = direction.unit();
        Vec x = y.cross(Math.abs(y.y()) < 0.95 ? Vec.UP : new Vec(0, 0, 1)).unit();
        return new Transform(origin, x, y, x.cross(y));
    }

    Transform scaled(double alongX, double alongY, double alongZ) {
        return new Transform(origin, x.times(alongX), y.times(alongY), z.times(alongZ));
    }

    Vec map(Vec local) {
        return origin.plus(x.times(local.x())).plus(y.times(local.y())).plus(z.times(local.z()));
    }

    /** Returns the frame that maps normals, up to their length. */
    Transform forNormals() {
        return new Transform(Vec.ZERO, x.times(1 / x.dot(x)), y.times(1 / y.dot(y)), z.times(1 / z.dot(z)));
    }
}
