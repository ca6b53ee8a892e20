package io.github.chessvision.synth.scene;

import io.github.chessvision.synth.faults.Chance;
import io.github.chessvision.synth.scene.Mesh.Part;

/** Invents the crowns of kings and queens. */
record Royalty(Lathe lathe, Body body, School school, Chance chance) {
    void queen() {
        if (chance.of(school.ribs)) {
            beadedCrown();
            return;
        }
        boolean tiered = chance.of(school.tiers);
        body.stem(0.27, lathe.height * chance.between(0.52, 0.68) * (tiered ? 0.8 : 1));
        body.collar(0.66, 0.32, chance.whole(0, 2));
        double crown = chance.between(0.48, 0.78);
        double rim = Math.max(lathe.y + 0.12, lathe.height * chance.between(0.86, 0.94));
        if (tiered) {
            tiers(chance.whole(1, 2), crown, rim - 0.2);
            lathe.bulb(crown * chance.between(0.55, 0.85), lathe.y + chance.between(0.16, 0.28), 0);
        } else if (chance.of(school.bulbs)) {
            lathe.bulb(crown * 0.9, rim + 0.04, chance.between(-0.7, 0.3));
        } else {
            coronet(crown, rim, chance.of(school.points) ? chance.between(0.3, 1.2) : 0);
        }
        if (chance.of(0.2)) {
            // A button on a short stalk.
            Transform stalk = Transform.upright(
                    Vec.UP.times(lathe.y - 0.01),
                    0,
                    lathe.radius * chance.between(0.16, 0.32),
                    chance.between(0.05, 0.12));
            lathe.mesh
                    .part(Part.TIP)
                    .turn(stalk, 10, 0.8, 0, 0.65, 0.4, 1, 0.6, 0.9, 0.9, 0, 1)
                    .part(Part.BODY);
        } else if (chance.of(0.92)) {
            lathe.finial(chance.between(0.11, school == School.STAUNTON ? 0.25 : 0.32), chance.between(0.8, 1.15));
        }
    }

    void king() {
        boolean arched = chance.of(school.ribs);
        boolean tiered = chance.of(school.tiers);
        body.stem(arched ? 0.45 : 0.29, lathe.height * chance.between(0.5, 0.63) * (arched || tiered ? 0.72 : 1));
        body.collar(0.68, arched ? 0.45 : 0.35, chance.whole(0, 2));
        double crown = chance.between(0.48, 0.76);
        double rim = Math.max(lathe.y + 0.14, lathe.height * chance.between(0.77, 0.87));
        if (arched) {
            arches(rim);
        } else if (tiered) {
            tiers(chance.whole(2, 3), crown * 1.1, rim - 0.08);
            lathe.bulb(crown * chance.between(0.5, 0.9), lathe.y + 0.14, -0.4);
        } else if (chance.of(school.bulbs)) {
            lathe.bulb(crown, rim + 0.06, chance.between(-0.7, 0.2));
        } else if (school != School.STAUNTON && chance.of(0.08)) {
            coronet(crown, rim, chance.between(0.3, 0.8));
        } else {
            lathe.at(0.35 + chance.between(0.2, 0.6) * (crown - 0.35), (lathe.y + rim) / 2);
            lathe.at(crown, rim - 0.02);
            lathe.at(crown * 0.96, rim);
            lathe.at(crown * 0.62, rim + chance.between(0.005, 0.055));
            lathe.rise(0.22, chance.between(0.01, 0.1));
            lathe.rise(chance.between(0.2, 0.32), 0.06);
            lathe.rise(0, 0.02);
        }
        kingsFinial(Math.max(0.12, lathe.height - lathe.y));
    }

    private void kingsFinial(double rest) {
        Vec root = new Vec(0, lathe.y - 0.02, 0);
        double depth = chance.between(0.018, 0.065);
        MeshBuilder mesh = lathe.mesh.part(Part.TIP);
        if (chance.of(school.cross)) {
            double bar = chance.between(0.022, school == School.STAUNTON ? 0.06 : 0.085);
            double span = bar + chance.between(0.025, 0.09);
            Vec middle = root.plus(Vec.UP.times(chance.between(0.52, 0.66) * rest));
            mesh.box(Transform.box(root, 0, new Vec(bar, rest + 0.02, depth)));
            if (chance.of(0.35)) {
                // A cross pattee, whose arms widen outwards.
                for (Vec arm : new Vec[] {new Vec(1, 0, 0), new Vec(-1, 0, 0), Vec.UP}) {
                    Vec across = new Vec(arm.y(), -arm.x(), 0).times(bar * 1.7);
                    mesh.turn(
                            new Transform(middle, across, arm.times(span), new Vec(0, 0, depth)),
                            4,
                            0.5,
                            0,
                            1.4,
                            1,
                            0,
                            1);
                }
            } else {
                mesh.box(Transform.box(middle.minus(Vec.UP.times(bar)), 0, new Vec(span, 2 * bar, depth * 0.98)));
            }
        } else {
            Transform frame = Transform.upright(root, 0, lathe.radius * chance.between(0.16, 0.36), rest);
            // Sets of Staunton's line that have no cross have a slab or a stump; the others a spire or a knob.
            boolean moulded = school == School.STAUNTON || school == School.TRAVEL;
            switch (chance.whole(moulded ? 0 : 1, moulded ? 4 : 8)) {
                case 0, 1 ->
                    mesh.turn(
                            frame.scaled(
                                    1.1, 1 - chance.between(0, Math.min(0.4, 0.14 / rest)), chance.between(0.3, 0.7)),
                            4,
                            chance.between(0.7, 1.4),
                            0,
                            1.4,
                            0.6,
                            chance.between(0.6, 1.5),
                            1,
                            0,
                            1);
                case 2 ->
                    mesh.turn(
                            frame.scaled(1, Math.max(1 - 0.14 / rest, chance.between(0.25, 0.7)), 1),
                            10,
                            0.9,
                            0,
                            0.7,
                            0.4,
                            1.1,
                            0.9,
                            0,
                            1);
                case 3 ->
                    mesh.ball(
                            Transform.upright(root.plus(Vec.UP.times(rest / 2)), 0, lathe.radius, rest * 0.55)
                                    .scaled(chance.between(0.2, 0.45), 1, chance.between(0.1, 0.3)),
                            8);
                case 4, 5 ->
                    mesh.turn(frame, 10, 0.8, 0, 0.6, 0.15, 1.1, 0.25, chance.between(0.3, 0.7), 0.6, 0.1, 1, 0, 1);
                default ->
                    mesh.turn(frame, 10, 0.9, 0, 0.5, 0.15, 1, 0.4, 0.75, 0.62, chance.between(0.2, 0.6), 0.88, 0, 1);
            }
        }
        mesh.part(Part.BODY);
    }

    /** A flared cup with a dome in it; {@code bite} is the size of its points. */
    private void coronet(double reach, double rim, double bite) {
        if (bite > 0 && lathe.sides > 6) {
            lathe.sides = 2 * (school == School.STAUNTON ? chance.whole(7, 13) : chance.whole(5, 11));
        }
        double spike = bite * (chance.of(0.2) ? 0.055 : 0.028);
        lathe.at(0.33 + chance.between(0.1, 0.5) * (reach - 0.33), (lathe.y + rim) / 2);
        lathe.at(reach * 0.8, rim - 0.03 - spike);
        lathe.toothed(reach, rim, 0.09 * bite * reach, spike);
        lathe.toothed(reach * 0.88, rim, 0.09 * bite * reach, spike);
        lathe.at(reach * chance.between(0.55, 0.78), rim - (bite > 0 ? 0.025 : chance.between(-0.01, 0.02)));
        lathe.dome(reach * chance.between(0.5, 0.7), rim + chance.between(0.01, 0.09), 2);
    }

    /** Stacks discs up to a level. */
    private void tiers(int count, double reach, double top) {
        double pitch = Math.max(0.08, (top - lathe.y) / count);
        double growth = chance.between(0.82, 1.1);
        for (int tier = 0; tier < count; tier++) {
            lathe.at(0.3, lathe.y + 0.5 * pitch);
            lathe.disc(reach * Math.pow(growth, tier), 0.25 * pitch / lathe.radius, 0.32);
        }
    }

    private void beadedCrown() {
        body.stem(0.34, lathe.height * chance.between(0.4, 0.62));
        body.collar(0.62, 0.32, chance.whole(0, 2));
        int points = chance.whole(4, 8);
        double reach = lathe.radius * chance.between(0.55, 1.35);
        double bead = Math.min(lathe.radius * chance.between(0.14, 0.3), 2.2 * reach / points);
        double stretch = chance.between(0.9, 1.5);
        Vec root = new Vec(0, lathe.y, 0);
        lathe.at(chance.between(0.35, 0.6), (lathe.y + lathe.height) / 2);
        lathe.at(0, lathe.y + chance.between(-0.03, 0.1));
        if (chance.of(0.5)) {
            lathe.at(0, lathe.y + chance.between(0, 0.5) * (lathe.height - lathe.y));
            lathe.finial(bead / lathe.radius, stretch);
        }
        for (int point = 0; point < points; point++) {
            Vec end =
                    Vec.direction(2 * Math.PI * point / points, 0).times(reach).plus(Vec.UP.times(lathe.height - bead));
            lathe.rib(root, end, 0.2 * lathe.radius);
            lathe.bead(end, bead, bead * stretch);
        }
    }

    private void arches(double top) {
        int arches = chance.whole(4, 7);
        double reach = lathe.radius * chance.between(0.55, 1.05);
        Vec root = new Vec(0, lathe.y - 0.05, 0);
        Vec apex = new Vec(0, top, 0);
        for (int arch = 0; arch < arches; arch++) {
            Vec knee =
                    Vec.direction(2 * Math.PI * arch / arches, 0).times(reach).plus(root.towards(apex, 0.7));
            lathe.rib(root, knee, 0.26 * lathe.radius);
            lathe.rib(knee, apex, 0.2 * lathe.radius);
        }
        lathe.bulb(0.36, top, 0);
    }
}
