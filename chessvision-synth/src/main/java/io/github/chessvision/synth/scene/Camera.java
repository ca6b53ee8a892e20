package io.github.chessvision.synth.scene;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Point;
import java.util.random.RandomGenerator;

/** A pinhole camera; {@code focal} and the principal point are in pixels. */
record Camera(Vec eye, Vec right, Vec down, Vec forward, double focal, Point principal, int width, int height) {

    /** Returns an elevation in degrees as people choose them: often steep, seldom below 33. */
    static double anyElevation(RandomGenerator random) {
        int kind = random.nextInt(100);
        return kind < 30
                ? random.nextDouble(68, 90)
                : kind < 88 ? random.nextDouble(33, 68) : random.nextDouble(15, 33);
    }

    /** Aims at the board so that its squares span {@code fill} of the picture; above 1, a corner is cut off. */
    static Camera aimed(int width, int height, double degrees, double fill, RandomGenerator random) {
        double azimuth = random.nextInt(100) < 62
                ? random.nextInt(4) * Math.PI / 2 + 0.06 * random.nextGaussian()
                : random.nextDouble(2 * Math.PI);
        Vec back = Vec.direction(azimuth, Math.toRadians(degrees));
        Vec target = new Vec(4 + 0.6 * random.nextGaussian(), 0, 4 + 0.6 * random.nextGaussian());
        Vec eye = target.plus(back.times(8.5 * Math.pow(3.4, Math.pow(random.nextDouble(), 1.5))));
        Vec level = Vec.direction(azimuth + Math.PI / 2, 0);
        double roll = random.nextGaussian() * (random.nextInt(5) == 0 ? 0.14 : 0.025);
        Vec right = level.times(Math.cos(roll)).plus(level.cross(back).times(Math.sin(roll)));
        Camera unit = new Camera(eye, right, right.cross(back), back.times(-1), 1, new Point(0, 0), width, height);
        double left = 0;
        double top = 0;
        double far = 0;
        double bottom = 0;
        for (int corner = 0; corner < 8; corner++) {
            double inset = corner < 4 ? 0 : 0.5;
            Point point = unit.project(
                    new Vec(corner % 2 == 0 ? inset : 8 - inset, 2 * inset, corner / 2 % 2 == 0 ? inset : 8 - inset));
            left = Math.min(left, point.x());
            far = Math.max(far, point.x());
            top = Math.min(top, point.y());
            bottom = Math.max(bottom, point.y());
        }
        double focal = fill * Math.min(width / (far - left), height / (bottom - top));
        Point principal = new Point(
                random.nextDouble(0.2, 0.8) * (width - focal * (far - left)) - focal * left,
                random.nextDouble(0.2, 0.8) * (height - focal * (bottom - top)) - focal * top);
        return new Camera(eye, right, unit.down, unit.forward, focal, principal, width, height);
    }

    Point project(Vec point) {
        Vec ray = point.minus(eye);
        double scale = focal / ray.dot(forward);
        return new Point(principal.x() + scale * ray.dot(right), principal.y() + scale * ray.dot(down));
    }

    /** Returns the direction in which a point of the picture lies, one unit deep. */
    Vec ray(double x, double y) {
        return forward.plus(right.times((x - principal.x()) / focal)).plus(down.times((y - principal.y()) / focal));
    }

    /** Returns the map from the board's x and z to the picture. */
    Homography gridToImage() {
        Vec across = right.times(focal).plus(forward.times(principal.x()));
        Vec along = down.times(focal).plus(forward.times(principal.y()));
        return Homography.ofMatrix(
                across.x(),
                across.z(),
                -across.dot(eye),
                along.x(),
                along.z(),
                -along.dot(eye),
                forward.x(),
                forward.z(),
                -forward.dot(eye));
    }
}
