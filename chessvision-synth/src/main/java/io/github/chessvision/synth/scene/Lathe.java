package io.github.chessvision.synth.scene;

import io.github.chessvision.synth.scene.Mesh.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleFunction;

/** Turns one piece, from its foot up. Reaches are shares of the base's radius; levels are in squares. */
final class Lathe {
    final MeshBuilder mesh = new MeshBuilder();
    final double height;
    double radius;
    int sides = 18;

    /** The level reached so far. */
    double y;

    /** By how much the body departs from a circle, at an azimuth and a level. */
    DoubleBinaryOperator section = (angle, level) -> 1;

    /** What finials and beads are made of. */
    Part beads = Part.TIP;

    private final List<DoubleFunction<Vec>> rings = new ArrayList<>();

    Lathe(double radius, double height) {
        this.radius = radius;
        this.height = height;
    }

    Mesh finish() {
        return mesh.loft(Transform.IDENTITY, sides, rings).build(false);
    }

    void at(double reach, double level) {
        y = level;
        double size = reach * radius;
        DoubleBinaryOperator shape = section;
        rings.add(angle -> Vec.direction(angle, 0)
                .times(size * shape.applyAsDouble(angle, level))
                .plus(Vec.UP.times(level)));
    }

    /** Goes up by a step, which is a share of the radius. */
    void rise(double reach, double step) {
        at(reach, y + step * radius);
    }

    /** Adds a rim whose every other point stands out and up. */
    void toothed(double reach, double level, double out, double up) {
        y = level;
        double size = radius;
        rings.add(angle -> {
            double tooth = Math.sin(angle * sides / 2);
            return MeshBuilder.ring(size * (reach + out * tooth), level + up * tooth)
                    .apply(angle);
        });
    }

    /** Adds a disc with a neck above it. */
    void disc(double reach, double thickness, double neck) {
        rise(reach * 0.96, 0.05);
        rise(reach, thickness / 2);
        rise(reach * 0.85, thickness / 2);
        rise(neck, 0.05);
    }

    /** Continues with a round head up to a level; the higher {@code point}, the more like a flame. */
    void bulb(double reach, double top, double point) {
        double bottom = y;
        for (int step = 1; step <= 7; step++) {
            double angle = Math.PI * (0.12 + 0.88 * step / 7);
            double t = (Math.cos(Math.PI * 0.12) - Math.cos(angle)) / (1 + Math.cos(Math.PI * 0.12));
            at(reach * Math.sin(angle) * (1 + point * (0.4 - t)), bottom + t * (top - bottom));
        }
    }

    /** Closes the top with a dome, or with a cone if {@code fullness} is near 1. */
    void dome(double reach, double top, double fullness) {
        double bottom = y;
        for (double t : new double[] {0.3, 0.6, 0.85, 1}) {
            at(reach * Math.pow(1 - Math.pow(t, fullness), 1 / fullness), bottom + t * (top - bottom));
        }
    }

    /** Lays a ring of another colour round the body. */
    void band(Part part, double reach, double width) {
        double size = reach * radius;
        mesh.part(part)
                .turn(Transform.IDENTITY, 14, size, y - width, size * 1.04, y, size, y + width)
                .part(Part.BODY);
    }

    /** Sets a ball on top, stretched upwards. */
    void finial(double reach, double stretch) {
        double size = reach * radius;
        bead(new Vec(0, y + 0.7 * size * stretch, 0), size, size * stretch);
    }

    void bead(Vec centre, double width, double tallness) {
        mesh.part(beads).ball(Transform.upright(centre, 0, width, tallness), 8).part(Part.BODY);
    }

    void rib(Vec from, Vec to, double thickness) {
        Vec half = to.minus(from).times(0.5);
        mesh.ball(Transform.along(from.plus(half), half).scaled(thickness, 1.15 * half.length(), thickness), 6);
    }
}
