package io.github.chessvision.synth.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.random.RandomGenerator;

/** Invents a knight's neck and head, one unit tall on a base of radius 1, looking along z. */
final class HorseHead {
    /** Sections from the chest to the nose: z and y of the back, z and y of the front, and half the thickness. */
    private static final double[][] SECTIONS = {
        {-0.62, 0, 0.6, 0, 0.46},
        {-0.74, 0.14, 0.76, 0.13, 0.47},
        {-0.84, 0.32, 0.6, 0.28, 0.43},
        {-0.84, 0.52, 0.24, 0.44, 0.37},
        {-0.68, 0.73, 0.1, 0.53, 0.33},
        {-0.32, 0.89, 0.16, 0.54, 0.35},
        {0.15, 0.92, 0.3, 0.53, 0.36},
        {0.55, 0.85, 0.52, 0.57, 0.29},
        {0.92, 0.78, 0.8, 0.56, 0.23},
        {1.16, 0.73, 1.04, 0.53, 0.23},
        {1.16, 0.63, 1.15, 0.62, 0}
    };

    private static final int FIRST_OF_HEAD = 6;

    private HorseHead() {}

    static void carve(MeshBuilder mesh, Transform frame, RandomGenerator random) {
        // From a head held high to one bowed down to the chest, as in Soviet sets.
        double droop = random.nextDouble(-0.12, random.nextInt(3) == 0 ? 0.45 : 0.24);
        double muzzle = random.nextDouble(0.5, 1.1);
        double thickness = random.nextDouble(0.5, 1.25);
        double crest = random.nextDouble(0.02, 0.26);
        double lean = random.nextDouble(-0.2, 0.3);
        double arch = random.nextDouble(-0.2, 0.25);
        double throat = random.nextDouble(-0.2, 0.35);
        double jaw = random.nextDouble(-0.08, 0.1);
        double notches = random.nextInt(3) == 0 ? 0.08 : 0;
        // Cheap knights are sawn from a plank, and keep its flat sides.
        boolean sawn = random.nextInt(3) == 0;
        double roundness = sawn ? random.nextDouble(0.1, 0.3) : random.nextDouble(0.3, 1);
        double wedge = random.nextDouble(0.25);
        double crudeness = random.nextInt(3) == 0 ? 0.14 : 0.05;
        List<DoubleFunction<Vec>> body = new ArrayList<>();
        List<DoubleFunction<Vec>> mane = new ArrayList<>();
        for (int i = 0; i < SECTIONS.length; i++) {
            double[] section = SECTIONS[i];
            boolean head = i >= FIRST_OF_HEAD;
            double reach = head ? muzzle : 1;
            double drop = head ? droop * (section[0] - 0.15) : 0;
            double neck = head ? 0 : Math.sin(Math.PI * i / FIRST_OF_HEAD);
            Vec back = new Vec(
                    0,
                    section[1] - drop,
                    section[0] * reach
                            + lean * section[1]
                            - arch * neck
                            + random.nextDouble(-crudeness, crudeness) / 2);
            Vec front = new Vec(
                    0,
                    section[3] - drop + (head ? jaw * (SECTIONS.length - 1 - i) / 4 : 0),
                    section[2] * reach + lean * section[3] + throat * neck + random.nextDouble(-crudeness, crudeness));
            double half = sawn && section[4] > 0 ? 0.45 - wedge * section[1] : section[4];
            body.add(section(back, front, half * thickness, roundness));
            if (i <= FIRST_OF_HEAD) {
                Vec ridge = back.towards(front, i == FIRST_OF_HEAD ? 0.1 : -crest - notches * (i % 2));
                mane.add(section(ridge, back.towards(front, 0.3), 0.13 * thickness, 0.5));
            }
        }
        mesh.loft(frame, 14, body);
        if (!sawn || random.nextBoolean()) {
            mesh.part(random.nextInt(12) == 0 ? Mesh.Part.TIP : Mesh.Part.BODY)
                    .loft(frame, 8, mane)
                    .part(Mesh.Part.BODY);
        }
        double ear = random.nextDouble(0.1, 0.3) * frame.y().y();
        double apart = random.nextInt(4) == 0 ? 0 : 0.2 * thickness;
        for (int side = -1; side <= 1; side += 2) {
            Vec root = frame.map(new Vec(apart * side, 0.8, 0.8 * lean - 0.02));
            mesh.turn(Transform.upright(root, 0, apart == 0 ? 0.08 : 0.05, ear), 6, 1, 0, 0.8, 0.6, 0, 1);
        }
    }

    private static DoubleFunction<Vec> section(Vec back, Vec front, double halfThickness, double roundness) {
        return angle -> back.towards(front, 0.5 + 0.5 * squared(Math.cos(angle), roundness))
                .plus(new Vec(halfThickness * squared(Math.sin(angle), roundness), 0, 0));
    }

    /** Pushes a circle's coordinate out towards a square's. */
    private static double squared(double value, double roundness) {
        return Math.copySign(Math.pow(Math.abs(value), roundness), value);
    }
}
