package io.github.chessvision.synth.scene;

import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.internal.geometry.Proportions;
import io.github.chessvision.synth.scene.Mesh.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import java.util.random.RandomGenerator;

/** Invents a piece as a wood turner would make it. Radii are shares of the base's radius; heights are in squares. */
final class TurnedPiece {
    /** A tradition of chess sets. */
    enum School {
        STAUNTON,
        SOVIET,
        REGENCY,
        FOLK,
        CARVED,
        /** The boxed wooden sets of central Europe: cones for bishops, flat-topped rooks and beaded crowns. */
        HIGHLAND
    }

    private static final int SIDES = 18;

    private final MeshBuilder mesh = new MeshBuilder();
    private final List<DoubleFunction<Vec>> rings = new ArrayList<>();
    private final School school;
    /** Gives the same numbers for each piece of a set, so that bases, stems and collars match. */
    private final RandomGenerator family;

    private final RandomGenerator own;
    private double radius;
    private final double height;
    private int sides = SIDES;
    private double y;

    private TurnedPiece(School school, long seed, PieceType type) {
        this.school = school;
        family = new SplittableRandom(seed);
        own = new SplittableRandom(seed * 257 + type.name().hashCode());
        radius = Proportions.radius(type);
        height = Proportions.height(type);
    }

    /** Returns one piece of the set that a seed stands for. */
    static Mesh of(School school, long seed, PieceType type) {
        TurnedPiece piece = new TurnedPiece(school, seed, type);
        piece.base();
        // Cheap moulded sets have slim bodies on broad feet.
        piece.radius *= piece.family.nextInt(4) == 0 ? piece.family.nextDouble(0.7, 0.88) : 1;
        switch (type) {
            case PAWN -> piece.pawn();
            case KNIGHT -> piece.knight();
            case BISHOP -> piece.either(piece::bishop, piece::coneBishop);
            case ROOK -> piece.either(piece::rook, piece::flatRook);
            case QUEEN -> piece.either(piece::queen, piece::beadedQueen);
            case KING -> piece.either(piece::king, piece::archedKing);
        }
        return piece.mesh.loft(Transform.IDENTITY, piece.sides, piece.rings).build(false);
    }

    /** Other schools than Staunton's borrow a highland shape now and then. */
    private void either(Runnable usual, Runnable highland) {
        boolean borrowed = school != School.STAUNTON && own.nextInt(5) == 0;
        (school == School.HIGHLAND || borrowed ? highland : usual).run();
    }

    private void at(double share, double level) {
        y = level;
        rings.add(MeshBuilder.ring(share * radius, level));
    }

    private void rise(double share, double step) {
        at(share, y + step * radius);
    }

    private void base() {
        double foot = family.nextDouble(0.14, 0.3);
        at(0.97, 0);
        rise(1, foot / 2);
        rise(0.98, foot / 2);
        switch (family.nextInt(school == School.STAUNTON ? 3 : 5)) {
            case 0, 1 -> {
                rise(0.88, 0.04);
                rise(0.92, 0.13);
                rise(0.84, 0.16);
                rise(0.66, 0.14);
                rise(0.68, 0.08);
            }
            case 2 -> {
                rise(0.9, 0.12);
                rise(0.72, 0.12);
                rise(0.76, 0.09);
                rise(0.66, 0.08);
            }
            case 3 -> {
                rise(0.93, 0.2);
                rise(0.76, 0.2);
            }
            default -> {
                rise(0.78, 0.03);
                rise(0.8, 0.18);
                rise(0.64, 0.04);
            }
        }
    }

    private void stem(double neck, double top) {
        if (school == School.CARVED) {
            flutedStem(neck * family.nextDouble(1.2, 1.7), top);
            return;
        }
        double from = family.nextDouble(0.5, 0.66);
        double to = neck * family.nextDouble(0.85, 1.4);
        double curve = school == School.STAUNTON ? family.nextDouble(1.8, 3.2) : family.nextDouble(1, 2.4);
        double belly = school == School.REGENCY || school == School.FOLK ? family.nextDouble(-0.15, 0.42) : 0;
        double bottom = y + 0.01;
        int steps = belly > 0 ? 8 : 4;
        for (int step = 0; step <= steps; step++) {
            double t = (double) step / steps;
            double swell = Math.max(0, belly) * Math.sin(Math.PI * Math.min(1, 1.5 * t));
            at(to + (from - to) * Math.pow(1 - t, curve) + swell, bottom + t * (top - bottom));
        }
    }

    /** A stout body of one to three swellings, with cuts along them. */
    private void flutedStem(double neck, double top) {
        double from = family.nextDouble(0.58, 0.8);
        double swell = family.nextDouble(0.05, 0.24);
        double depth = family.nextDouble(0.12);
        int swellings = family.nextInt(1, 4);
        double bottom = y + 0.01;
        for (int step = 0; step <= 9; step++) {
            double t = step / 9.0;
            double bulge = Math.abs(Math.sin(Math.PI * t * swellings));
            double share = from + (neck - from) * t + swell * (bulge - 0.3);
            double level = bottom + t * (top - bottom);
            rings.add(
                    angle -> MeshBuilder.ring(radius * share * (1 + depth * bulge * Math.sin(angle * sides / 2)), level)
                            .apply(angle));
        }
        y = top;
    }

    private void collar(double reach, double neck, int beads) {
        double thickness = family.nextDouble(0.07, 0.15);
        double wide = reach * family.nextDouble(0.88, 1.12);
        rise(wide * 0.96, 0.05);
        rise(wide, thickness / 2);
        rise(wide * 0.85, thickness / 2);
        for (int bead = 0; bead < beads; bead++) {
            rise(neck * 1.1, 0.05);
            rise(neck * 1.4 - 0.04 * bead, 0.06);
        }
        rise(neck, 0.06);
    }

    /** Continues with a round head up to a height; the higher {@code point}, the more like a flame. */
    private void bulb(double reach, double top, double point) {
        double bottom = y;
        for (int step = 1; step <= 7; step++) {
            double angle = Math.PI * (0.12 + 0.88 * step / 7);
            double t = (Math.cos(Math.PI * 0.12) - Math.cos(angle)) / (1 + Math.cos(Math.PI * 0.12));
            at(reach * Math.sin(angle) * (1 + point * (0.4 - t)), bottom + t * (top - bottom));
        }
    }

    private void tip(double reach, double stretch) {
        double size = reach * radius;
        Vec centre = new Vec(0, y + 0.7 * size * stretch, 0);
        mesh.part(Part.TIP)
                .ball(Transform.upright(centre, 0, size, size * stretch), 10)
                .part(Part.BODY);
    }

    private void pawn() {
        double head = own.nextDouble(0.48, 0.66);
        double headHeight = 1.9 * head * radius * (school == School.FOLK ? own.nextDouble(0.85, 1.3) : 1);
        boolean collared = school == School.STAUNTON || own.nextInt(3) > 0;
        stem(0.29, height - headHeight - (collared ? 0.05 : 0));
        if (collared) {
            collar(0.62, 0.27, 0);
        }
        bulb(head, height, school == School.FOLK ? own.nextDouble(0.5) : 0);
    }

    private void bishop() {
        boolean staunton = school == School.STAUNTON;
        double head = own.nextDouble(0.47, 0.68);
        stem(0.26, height * own.nextDouble(0.52, 0.6));
        collar(0.64, 0.28, own.nextInt(staunton ? 1 : 0, 3));
        double bottom = y;
        bulb(head, height * 0.95, own.nextDouble(0.3, 0.8));
        if (staunton ? own.nextInt(8) > 0 : own.nextInt(4) == 0) {
            Vec centre = new Vec(0, bottom + 0.58 * (y - bottom), 0.22 * head * radius);
            Transform slit = Transform.along(centre, new Vec(0, 0.6, -0.8));
            mesh.part(Part.DARK).ball(slit.scaled(0.88 * head * radius, 0.018, 0.95 * head * radius), 12);
        }
        tip(own.nextDouble(0.14, 0.23), staunton ? own.nextDouble(0.7, 1) : own.nextDouble(0.9, 1.7));
    }

    private void rook() {
        double top = own.nextDouble(0.68, 0.86);
        double waist = top * own.nextDouble(0.66, 0.82);
        double parapet = height * own.nextDouble(0.66, 0.76);
        int merlons = school == School.STAUNTON || own.nextBoolean() ? own.nextInt(4, 7) : 0;
        double rim = merlons > 0 ? height * own.nextDouble(0.89, 0.94) : height;
        double inner = top * own.nextDouble(0.6, 0.76);
        rise(Math.max(0.66, waist), 0.03);
        at(waist + 0.03, (y + parapet) / 2);
        at(waist, parapet - 0.05);
        at(top * 0.92, parapet - 0.02);
        at(top * own.nextDouble(0.8, 0.95), parapet + 0.01);
        at(top * own.nextDouble(0.9, 1), parapet + 0.03);
        at(top, rim);
        at(inner, rim);
        at(inner * 0.92, rim - own.nextDouble(0.02, 0.12));
        at(0, y);
        double half = Math.PI / Math.max(1, merlons) * own.nextDouble(0.6, 0.82);
        for (int merlon = 0; merlon < merlons; merlon++) {
            double middle = 2 * Math.PI * merlon / merlons;
            // Eight points run round a merlon: four along the outer wall and four back along the inner.
            DoubleFunction<Vec> plan = angle -> {
                int point = (int) (angle * 4 / Math.PI);
                double along = (point < 4 ? point : 7 - point) / 1.5 - 1;
                return Vec.direction(middle + half * along, 0).times(radius * (point < 4 ? top : inner));
            };
            Vec centre = Vec.direction(middle, 0).times(radius * (top + inner) / 2);
            mesh.loft(
                    Transform.IDENTITY,
                    8,
                    List.of(
                            angle -> plan.apply(angle).plus(Vec.UP.times(rim)),
                            angle -> plan.apply(angle).plus(Vec.UP.times(height)),
                            angle -> centre.plus(Vec.UP.times(height))));
        }
    }

    private void queen() {
        stem(0.27, height * own.nextDouble(0.56, 0.64));
        collar(0.66, 0.32, own.nextInt(1, 3));
        double crown = own.nextDouble(0.54, 0.7);
        double rim = height * own.nextDouble(0.88, 0.93);
        if (school != School.STAUNTON && own.nextInt(3) == 0) {
            bulb(crown * 0.9, rim + 0.04, own.nextDouble(-0.4, 0.3));
        } else {
            int teeth = own.nextInt(8, 13);
            double bite = school == School.STAUNTON || own.nextBoolean() ? own.nextDouble(0.4, 1) : 0;
            sides = 2 * teeth;
            at(0.33 + 0.15 * (crown - 0.33), (y + rim) / 2);
            at(crown * 0.8, rim - 0.05);
            for (double inset : new double[] {1, 0.88}) {
                rings.add(angle -> {
                    double tooth = bite * Math.sin(angle * teeth);
                    return MeshBuilder.ring(radius * crown * (inset + 0.09 * tooth), rim + 0.028 * tooth)
                            .apply(angle);
                });
            }
            at(crown * 0.66, rim - 0.025);
            at(crown * 0.52, rim + 0.02);
            at(crown * 0.25, rim + 0.05);
            at(0, rim + 0.055);
        }
        tip(own.nextDouble(0.13, 0.23), own.nextDouble(0.85, 1.1));
    }

    private void king() {
        stem(0.29, height * own.nextDouble(0.52, 0.59));
        collar(0.68, 0.35, own.nextInt(1, 3));
        double crown = own.nextDouble(0.52, 0.66);
        double rim = height * own.nextDouble(0.8, 0.85);
        if (school != School.STAUNTON && own.nextInt(3) == 0) {
            bulb(crown, rim + 0.06, own.nextDouble(-0.5, 0));
        } else {
            at(0.35 + 0.35 * (crown - 0.35), (y + rim) / 2);
            at(crown, rim - 0.02);
            at(crown * 0.96, rim);
            at(crown * 0.62, rim + own.nextDouble(0.01, 0.04));
            at(0.22, rim + 0.045);
            at(0.24, rim + 0.065);
            at(0, rim + 0.07);
        }
        double rest = height - y;
        if (school == School.STAUNTON ? own.nextInt(10) > 0 : own.nextInt(3) == 0) {
            double bar = own.nextDouble(0.028, 0.048);
            double depth = own.nextDouble(0.022, 0.04);
            Vec arms = new Vec(own.nextDouble(0.085, 0.125), 2 * bar, depth * 0.98);
            mesh.part(Part.TIP)
                    .box(Transform.box(new Vec(0, y - 0.02, 0), 0, new Vec(bar, rest + 0.02, depth)))
                    .box(Transform.box(new Vec(0, y + 0.56 * rest - bar, 0), 0, arms))
                    .part(Part.BODY);
        } else {
            Transform spire = Transform.upright(new Vec(0, y - 0.01, 0), 0, radius * own.nextDouble(0.18, 0.32), rest);
            mesh.part(Part.TIP)
                    .turn(spire, 10, 0.9, 0, 0.5, 0.15, 1, 0.4, 0.75, 0.62, own.nextDouble(0.2, 0.6), 0.88, 0, 1)
                    .part(Part.BODY);
        }
    }

    private void coneBishop() {
        double neck = own.nextDouble(0.16, 0.3);
        double from = own.nextDouble(0.5, 0.7);
        rise(from * 1.15, 0.12);
        rise(from, 0.14);
        at((from + neck) * own.nextDouble(0.42, 0.56), (y + height * 0.86) / 2);
        at(neck, height * 0.86);
        bulb(neck * own.nextDouble(1.1, 1.6), height, own.nextDouble(-0.6, 0.6));
    }

    private void flatRook() {
        double top = own.nextDouble(0.6, 0.86);
        double waist = own.nextDouble(0.34, 0.52);
        rise(0.66, 0.05);
        at(waist * 1.15, (y + 0.7 * height) / 2);
        at(waist, 0.7 * height);
        collar(waist * own.nextDouble(1.1, 1.5), waist, 0);
        at(top, height - own.nextDouble(0.03, 0.1));
        at(top, height);
        at(top * own.nextDouble(0.7, 0.9), height);
        at(top * 0.65, height - own.nextDouble(0.025));
        at(0, y);
    }

    private void beadedQueen() {
        stem(0.34, height * own.nextDouble(0.42, 0.58));
        collar(0.62, 0.32, own.nextInt(3));
        int points = own.nextInt(5, 9);
        double reach = radius * own.nextDouble(0.65, 1.1);
        double bead = Math.min(radius * own.nextDouble(0.16, 0.3), 2.2 * reach / points);
        Vec root = new Vec(0, y, 0);
        at(own.nextDouble(0.4, 0.55), (y + height) / 2);
        at(0, y - 0.03);
        for (int point = 0; point < points; point++) {
            Vec end =
                    Vec.direction(2 * Math.PI * point / points, 0).times(reach).plus(Vec.UP.times(height - bead));
            rib(root, end, 0.2 * radius);
            mesh.part(Part.TIP).ball(Transform.upright(end, 0, bead, bead), 8).part(Part.BODY);
        }
    }

    private void archedKing() {
        stem(0.45, height * own.nextDouble(0.3, 0.45));
        collar(0.74, 0.45, own.nextInt(2));
        int arches = own.nextInt(4, 7);
        double reach = radius * own.nextDouble(0.55, 0.8);
        Vec root = new Vec(0, y - 0.05, 0);
        Vec apex = new Vec(0, height * own.nextDouble(0.78, 0.86), 0);
        for (int arch = 0; arch < arches; arch++) {
            Vec knee = Vec.direction(2 * Math.PI * arch / arches, 0)
                    .times(reach)
                    .plus(root.times(0.3))
                    .plus(apex.times(0.7));
            rib(root, knee, 0.26 * radius);
            rib(knee, apex, 0.2 * radius);
        }
        bulb(0.36, apex.y(), 0);
        double rest = (height - y) / 2;
        Transform finial = Transform.upright(apex.plus(Vec.UP.times(rest)), 0, radius, rest);
        mesh.part(Part.TIP)
                .ball(finial.scaled(own.nextDouble(0.25, 0.45), 1.1, own.nextDouble(0.1, 0.25)), 8)
                .part(Part.BODY);
    }

    private void rib(Vec from, Vec to, double thickness) {
        Vec half = to.minus(from).times(0.5);
        mesh.ball(Transform.along(from.plus(half), half).scaled(thickness, 1.15 * half.length(), thickness), 6);
    }

    private void knight() {
        rise(0.76, 0.04);
        rise(0.74, 0.08);
        at(0, y);
        HorseHead.carve(mesh, Transform.upright(new Vec(0, y - 0.02, 0), 0, radius, height - y), own);
    }
}
