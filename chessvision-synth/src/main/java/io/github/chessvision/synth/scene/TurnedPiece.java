package io.github.chessvision.synth.scene;

import io.github.chessvision.core.chess.PieceType;
import io.github.chessvision.core.internal.geometry.Proportions;
import io.github.chessvision.synth.faults.Chance;
import io.github.chessvision.synth.scene.Mesh.Part;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;

/** Invents a piece as a wood turner would make it. */
record TurnedPiece(Lathe lathe, Body body, School school, Chance chance) {
    /** Returns one piece of the set that a seed stands for. */
    static Mesh of(School school, long seed, PieceType type) {
        Lathe lathe = new Lathe(Proportions.radius(type), Proportions.height(type));
        Body body = new Body(lathe, school, seed);
        Chance chance = new Chance(new SplittableRandom(seed * 257 + type.name().hashCode()));
        TurnedPiece piece = new TurnedPiece(lathe, body, school, chance);
        switch (type) {
            case PAWN -> piece.pawn();
            case KNIGHT -> piece.knight();
            case BISHOP -> piece.bishop();
            case ROOK -> piece.rook();
            case QUEEN -> new Royalty(lathe, body, school, chance).queen();
            case KING -> new Royalty(lathe, body, school, chance).king();
        }
        return lathe.finish();
    }

    private void pawn() {
        boolean odd = chance.of(school.bulbs);
        double head = chance.between(0.42, 0.7);
        double tallness = 1.9 * head * lathe.radius * (odd ? chance.between(0.65, 1.35) : chance.between(0.9, 1.05));
        boolean collared = chance.of(school == School.STAUNTON ? 0.95 : 0.65);
        body.stem(0.29, lathe.height - tallness - (collared ? 0.05 : 0));
        if (collared) {
            body.collar(0.62, 0.27, 0);
        }
        lathe.bulb(head, lathe.y + tallness, odd ? chance.between(-0.3, 0.6) : 0);
    }

    private void bishop() {
        // Many sets keep the other colour for the king and queen.
        lathe.beads = chance.of(0.4) ? Part.BODY : Part.TIP;
        if (chance.of(school.ribs)) {
            cone();
            return;
        }
        double head = chance.between(0.42, 0.7);
        body.stem(0.26, lathe.height * chance.between(0.46, 0.64));
        if (school == School.STAUNTON || chance.of(0.85)) {
            body.collar(0.64, 0.28, chance.whole(0, 2));
        }
        double bottom = lathe.y;
        double top = Math.max(bottom + 0.2, lathe.height * 0.95);
        if (chance.of(school.tiers)) {
            // A fool's cap: a brim, with a knob or a cone on it.
            lathe.at(0.3, (bottom + top) / 2);
            lathe.disc(head * 1.1, 0.12, 0.35);
            lathe.dome(chance.between(0.3, 0.5), lathe.y + chance.between(0.05, 0.2), chance.between(1, 2));
        } else if (school != School.STAUNTON && chance.of(0.25)) {
            lathe.rise(head, chance.between(0.1, 0.3));
            lathe.dome(head, top, chance.between(1.1, 1.9));
        } else {
            lathe.bulb(head, top, chance.between(0.2, 1));
        }
        if (chance.of(school.slit)) {
            double size = head * lathe.radius;
            Transform slit =
                    Transform.along(new Vec(0, bottom + 0.58 * (lathe.y - bottom), 0.22 * size), new Vec(0, 0.6, -0.8));
            lathe.mesh
                    .part(Part.DARK)
                    .ball(slit.scaled(0.88 * size, chance.between(0.01, 0.028), 0.95 * size), 12)
                    .part(Part.BODY);
        }
        if (chance.of(school == School.STAUNTON ? 0.95 : 0.75)) {
            lathe.finial(chance.between(0.12, 0.27), chance.between(0.6, school == School.STAUNTON ? 1.05 : 1.6));
        }
    }

    private void cone() {
        double neck = chance.between(0.14, 0.38);
        double from = chance.between(0.45, 0.8);
        double shoulder = lathe.height * chance.between(0.8, 0.9);
        lathe.rise(from * 1.15, 0.12);
        lathe.rise(from, 0.14);
        lathe.at((from + neck) * chance.between(0.4, 0.65), (lathe.y + shoulder) / 2);
        lathe.at(neck, shoulder);
        if (chance.of(0.6)) {
            lathe.bulb(neck * chance.between(0.9, 1.6), lathe.height, chance.between(-0.6, 0.6));
        } else {
            lathe.rise(0, 0.02);
            lathe.finial(neck * chance.between(0.9, 1.4), chance.between(0.9, 1.6));
        }
    }

    private void rook() {
        double top = chance.between(0.62, 0.92);
        int merlons = chance.of(school.merlons) ? chance.whole(4, chance.of(0.2) ? 8 : 6) : 0;
        double rim = merlons > 0 ? lathe.height * chance.between(0.87, 0.96) : lathe.height;
        double inner = top * chance.between(merlons == 4 ? 0.3 : 0.55, 0.82);
        double parapet = lathe.height * chance.between(0.64, 0.8);
        if (chance.of(school.ribs + school.tiers / 3) || (school != School.STAUNTON && chance.of(0.15))) {
            double waist = chance.between(0.32, 0.52);
            body.stem(waist, parapet - 0.06);
            body.collar(waist * chance.between(1.1, 1.5), waist, 0);
            lathe.at(top, Math.max(lathe.y + 0.01, rim - chance.between(0.03, 0.12)));
        } else {
            double waist = top * chance.between(0.6, 0.9);
            lathe.rise(Math.max(0.66, waist), 0.03);
            lathe.at(waist + chance.between(-0.02, 0.1), (lathe.y + parapet) / 2);
            lathe.at(waist, parapet - 0.05);
            lathe.at(top * 0.92, parapet - 0.02);
            lathe.at(top * chance.between(0.8, 0.95), parapet + 0.01);
            lathe.at(top * chance.between(0.85, 1), parapet + 0.03);
        }
        lathe.at(top, rim);
        lathe.at(inner, rim);
        lathe.at(inner * 0.92, rim - chance.between(0, merlons > 0 ? 0.12 : 0.07));
        lathe.at(0, lathe.y);
        if (chance.of(school.tiers / 4)) {
            lathe.finial(chance.between(0.15, 0.35), chance.between(1, 1.6));
        }
        double half = Math.PI / Math.max(1, merlons) * chance.between(0.55, 0.88);
        for (int merlon = 0; merlon < merlons; merlon++) {
            merlon(2 * Math.PI * merlon / merlons, half, inner * lathe.radius, top * lathe.radius, rim);
        }
    }

    private void merlon(double middle, double half, double inner, double outer, double rim) {
        // Eight points run round a merlon: four along the outer wall and four back along the inner.
        DoubleFunction<Vec> plan = angle -> {
            int point = (int) (angle * 4 / Math.PI);
            double along = (point < 4 ? point : 7 - point) / 1.5 - 1;
            return Vec.direction(middle + half * along, 0).times(point < 4 ? outer : inner);
        };
        Vec centre = Vec.direction(middle, 0).times((outer + inner) / 2);
        Vec top = Vec.UP.times(lathe.height);
        lathe.mesh.loft(
                Transform.IDENTITY,
                8,
                List.of(
                        angle -> plan.apply(angle).plus(Vec.UP.times(rim)),
                        angle -> plan.apply(angle).plus(top),
                        angle -> centre.plus(top)));
    }

    private void knight() {
        double size = 1;
        if (chance.of(school.tiers + school.bulbs / 3)) {
            body.stem(0.4, lathe.height * chance.between(0.3, 0.5));
            size = chance.between(0.65, 0.9);
        }
        lathe.rise(0.76 * size, 0.04);
        lathe.rise(0.74 * size, 0.08);
        lathe.at(0, lathe.y);
        Transform frame =
                Transform.upright(new Vec(0, lathe.y - 0.02, 0), 0, lathe.radius * size, lathe.height - lathe.y);
        HorseHead.carve(lathe.mesh, frame, chance.random());
    }
}
