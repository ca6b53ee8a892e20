package io.github.chessvision.synth.scene;

import io.github.chessvision.synth.scene.Mesh.Part;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** The base, stem and collar of an invented piece. One seed gives all the pieces of a set the same style. */
final class Body {
    private final Lathe lathe;
    private final School school;
    private final long seed;

    /** Turns the base. */
    Body(Lathe lathe, School school, long seed) {
        this.lathe = lathe;
        this.school = school;
        this.seed = seed;
        RandomGenerator style = new SplittableRandom(seed);
        if (school != School.STAUNTON && style.nextInt(14) == 0) {
            lathe.sides = style.nextInt(4, 7);
        }
        base(style);
        // Cheap sets have slim bodies on broad feet.
        lathe.radius *= style.nextInt(school == School.TRAVEL ? 2 : 4) == 0 ? style.nextDouble(0.68, 0.92) : 1;
    }

    private void base(RandomGenerator style) {
        double foot = style.nextDouble(0.12, school == School.STAUNTON ? 0.32 : 0.5);
        double rise = style.nextDouble(0.7, 1.35);
        lathe.at(style.nextDouble(0.88, 1), 0);
        if (style.nextInt(6) == 0) {
            // Felt.
            lathe.band(Part.DARK, 1, style.nextDouble(0.015, 0.04));
        }
        lathe.rise(1, foot / 2);
        if (school != School.STAUNTON && style.nextInt(9) == 0) {
            lathe.band(Part.TIP, 1.01, style.nextDouble(0.008, 0.025));
        }
        lathe.rise(0.98, foot / 2);
        double[] outline =
                switch (style.nextInt(school == School.STAUNTON ? 4 : 8)) {
                    case 0, 1 -> new double[] {0.88, 0.04, 0.92, 0.13, 0.84, 0.16, 0.66, 0.14, 0.68, 0.08};
                    case 2 -> new double[] {0.9, 0.12, 0.72, 0.12, 0.76, 0.09, 0.66, 0.08};
                    case 3 -> new double[] {0.84, 0.1, 0.66, 0.16};
                    case 4 -> new double[] {0.93, 0.2, 0.76, 0.2};
                    case 5 -> new double[] {0.78, 0.03, 0.8, 0.18, 0.64, 0.04};
                    case 6 -> new double[] {0.86, 0.06, 0.96, 0.2, 0.9, 0.22, 0.66, 0.2};
                    default -> new double[] {0.7, 0.08, 0.56, 0.12, 0.76, 0.1, 0.6, 0.1};
                };
        for (int i = 0; i < outline.length; i += 2) {
            lathe.rise(outline[i] * style.nextDouble(0.95, 1.04), outline[i + 1] * rise);
        }
    }

    /** Continues up to a level, where it is about {@code neck} wide. */
    void stem(double neck, double level) {
        RandomGenerator style = new SplittableRandom(seed + 1);
        double top = Math.max(level, lathe.y + 0.06);
        boolean stout = school == School.CARVED || (school != School.STAUNTON && style.nextInt(6) == 0);
        double from = stout ? style.nextDouble(0.58, 0.85) : style.nextDouble(0.46, 0.68);
        double to = neck * (stout ? style.nextDouble(1.2, 1.9) : style.nextDouble(0.8, 1.45));
        double curve = school == School.STAUNTON ? style.nextDouble(1.4, 3.4) : style.nextDouble(0.8, 2.6);
        boolean bellied = school == School.REGENCY || school == School.FOLK || stout;
        double belly = bellied ? Math.max(0, style.nextDouble(-0.12, stout ? 0.25 : 0.45)) : 0;
        int swellings = stout || style.nextInt(3) == 0 ? style.nextInt(1, 4) : 1;
        double swollen = style.nextDouble(1, 1.7);
        if (stout) {
            carve(style);
        }
        double bottom = lathe.y + 0.01;
        int steps = belly > 0 || stout ? 9 : 4;
        for (int step = 0; step <= steps; step++) {
            double t = (double) step / steps;
            double swell = belly * Math.abs(Math.sin(Math.PI * swellings * Math.min(1, swollen * t)));
            lathe.at(to + (from - to) * Math.pow(1 - t, curve) + swell, bottom + t * (top - bottom));
        }
        lathe.section = (angle, y) -> 1;
    }

    /** Cuts flutes or a spiral into the stem, or makes it lumpy and flat like a figure. */
    private void carve(RandomGenerator style) {
        double depth = style.nextDouble(0.16);
        double twist = style.nextInt(3) == 0 ? style.nextDouble(6, 20) : 0;
        double flatness = style.nextDouble(0.25);
        double phase = style.nextDouble(6);
        lathe.section = style.nextInt(4) > 0
                ? (angle, y) -> 1 + depth * Math.sin(angle * (twist > 0 ? 4 : lathe.sides / 2.0) + twist * y)
                : (angle, y) ->
                        1 - flatness * Math.cos(2 * angle) + 0.16 * Math.sin(3 * angle + phase) * Math.sin(17 * y);
    }

    void collar(double reach, double neck, int beads) {
        RandomGenerator style = new SplittableRandom(seed + 2);
        double wide = reach * style.nextDouble(school == School.STAUNTON ? 0.86 : 0.7, 1.18);
        if (school != School.STAUNTON && style.nextInt(10) == 0) {
            lathe.band(Part.TIP, wide, 0.02);
        }
        lathe.disc(wide, style.nextDouble(0.06, 0.2), neck * 1.1);
        for (int bead = 0; bead < beads; bead++) {
            lathe.rise(neck * style.nextDouble(1.3, 1.65), 0.06);
            lathe.rise(neck * 1.05, 0.06);
        }
    }
}
