package io.github.chessvision.synth.scene;

import io.github.chessvision.core.chess.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** A random person's hand, forearm and sleeve, built from rounded rods. */
final class Arm {
    private static final int[] SKINS = {0xE8BCA0, 0xDCA888, 0xC89070, 0xD4A090, 0xA87050, 0x7C5038, 0x58382C};
    private static final Mesh ROD = new MeshBuilder()
            .turn(
                    Transform.IDENTITY,
                    12,
                    0,
                    0,
                    0.6,
                    0.03,
                    0.9,
                    0.1,
                    1,
                    0.25,
                    0.98,
                    0.5,
                    0.92,
                    0.75,
                    0.8,
                    0.9,
                    0.5,
                    0.97,
                    0,
                    1)
            .build(true);

    private final Surface skin;
    private final Surface sleeve;
    private final double size;
    private final double cuff;
    private final double shoulder;
    private final double spread;
    private final double slope;
    private final int handedness;

    Arm(RandomGenerator random) {
        skin = Surface.matt(Palette.near(random, SKINS), 0.05);
        sleeve = Surface.matt(Palette.any(random), random.nextDouble(0.1, 0.5));
        size = random.nextDouble(0.75, 1.2);
        cuff = random.nextBoolean() ? random.nextDouble(0.1, 1.2) : random.nextDouble(3, 6);
        shoulder = random.nextDouble(-1, 9);
        spread = random.nextDouble();
        slope = random.nextDouble(0.02, 0.3);
        handedness = random.nextInt(5) == 0 ? -1 : 1;
    }

    /** Returns the limb with its fingertips at a point. */
    List<Solid> reaching(Vec grip, Side player) {
        double away = player == Side.WHITE ? 1 : -1;
        double azimuth = Math.atan2(shoulder - grip.x(), away * Math.max(5, 9 - away * (grip.z() - 4)));
        Transform hand = Transform.box(grip, azimuth, new Vec(size * handedness, size, size));
        List<Solid> solids = new ArrayList<>();
        Vec wrist = new Vec(0.35, 0.95, 2.3);
        for (int finger = 0; finger < 4; finger++) {
            double x = -0.12 + 0.33 * finger;
            double loose = spread * finger / 3;
            Vec knuckle = new Vec(x, 1.05 - 0.05 * finger, 0.85 + 0.05 * finger);
            Vec joint = new Vec(x * (1 + 0.3 * loose), 0.75 + 0.2 * loose, 0.1 + 0.06 * finger);
            Vec tip = new Vec(0.1 + x * (0.6 + loose), 0.05 + 0.5 * loose, -0.12 + 0.15 * finger - 0.8 * loose);
            solids.add(rod(hand, joint, tip, 0.15, skin));
            solids.add(rod(hand, knuckle, joint, 0.175, skin));
            solids.add(rod(hand, wrist.plus(new Vec(0.16 * finger - 0.24, 0, 0)), knuckle, 0.3, skin));
        }
        Vec thumb = new Vec(-0.45, 0.5, 0.9);
        solids.add(rod(hand, wrist, thumb, 0.33, skin));
        solids.add(rod(hand, thumb, new Vec(-0.15, 0.02, 0.2), 0.18, skin));
        Vec along = new Vec(0.1, slope, 1);
        solids.add(rod(hand, wrist.plus(along.times(6)), wrist.minus(along.times(0.4)), 0.6, skin));
        solids.add(rod(hand, wrist.plus(along.times(cuff + 9)), wrist.plus(along.times(cuff)), 0.88, sleeve));
        return solids;
    }

    private Solid rod(Transform hand, Vec start, Vec end, double radius, Surface material) {
        Vec from = hand.map(start);
        Vec axis = hand.map(end).minus(from);
        double width = radius * size;
        Transform frame = Transform.along(from.minus(axis.unit().times(0.7 * width)), axis);
        return new Solid(ROD, frame.scaled(width, axis.length() + 1.4 * width, width), material, true);
    }
}
