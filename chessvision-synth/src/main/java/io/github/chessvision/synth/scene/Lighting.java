package io.github.chessvision.synth.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** A room's light, scaled so that an open table gets about 1, and the camera's response to it. */
final class Lighting {
    /**
     * A window or lamp.
     *
     * @param colour what a surface that faces it receives
     * @param size its angular radius
     */
    record Lamp(Vec direction, Vec colour, double size) {}

    private static final int LEVELS = 4096;
    private static final float LEVELS_PER_UNIT = 2048;

    final List<Lamp> lamps = new ArrayList<>();
    final Vec sky;

    /** What a piece receives, over all its sides. */
    final Vec average;

    /** The shadow that a photographer or a phone casts under the first lamp, as discs whose y is their radius. */
    final List<Vec> onlooker = new ArrayList<>();
    /** Bright things around the room that show in gloss but cast no shadow. */
    final List<Lamp> glints = new ArrayList<>();

    private final int[] response = new int[LEVELS];
    private final double[] patches;

    Lighting(boolean outdoors, Vec towardsCamera, RandomGenerator random) {
        boolean flash = !outdoors && random.nextInt(12) == 0;
        double exposure = random.nextInt(8) == 0 ? random.nextDouble(0.35, 0.8) : random.nextDouble(0.7, 1.3);
        double diffuse = random.nextDouble(0.15, 0.85);
        double warmth = (random.nextInt(6) == 0 ? 0.12 : 0) + 0.07 * random.nextGaussian();
        sky = tint(warmth + 0.07 * random.nextGaussian()).times(exposure * diffuse);
        int count = outdoors ? 1 : random.nextInt(1, 4);
        double left = exposure * (1 - diffuse);
        for (int i = 1; i <= count; i++) {
            double share = i == count ? left : left * random.nextDouble(0.4, 0.8);
            left -= share;
            Vec direction = flash && i == 1
                    ? towardsCamera.plus(Vec.UP.times(0.1)).unit()
                    : Vec.direction(random.nextDouble(2 * Math.PI), Math.toRadians(random.nextDouble(22, 85)));
            Vec colour = tint(warmth + 0.06 * random.nextGaussian()).times(share / Math.max(0.55, direction.y()));
            lamps.add(new Lamp(direction, colour, 0.03 + (outdoors ? 0.05 : 0.4) * Math.pow(random.nextDouble(), 1.4)));
        }
        for (int i = random.nextInt(4); i > 0; i--) {
            Vec direction = Vec.direction(random.nextDouble(2 * Math.PI), random.nextDouble(0.1, 1.4));
            glints.add(new Lamp(direction, sky.times(random.nextDouble(0.15, 0.8)), random.nextDouble(0.1, 0.5)));
        }
        average = lamps.stream().map(lamp -> lamp.colour().times(0.65)).reduce(sky.times(0.9), Vec::plus);
        if (random.nextInt(5) == 0) {
            Vec outwards = Vec.direction(random.nextDouble(2 * Math.PI), 0);
            Vec tip = new Vec(random.nextDouble(1, 7), random.nextDouble(0.6, 2), random.nextDouble(1, 7));
            for (int i = 0; i < 10; i++) {
                onlooker.add(tip.plus(outwards.times(0.7 * i * tip.y())));
            }
        }
        double contrast = random.nextDouble(-0.1, 0.45);
        for (int level = 0; level < LEVELS; level++) {
            double value = Math.sqrt((level + 0.5) / LEVELS_PER_UNIT);
            value = value < 0.8 ? value : 0.8 + 0.2 * Math.tanh((value - 0.8) / 0.2);
            response[level] = (int) (255.5 * (value + contrast * (value * value * (3 - 2 * value) - value)));
        }
        patches = random.doubles(6, -1, 1).toArray();
    }

    private static Vec tint(double warmth) {
        return new Vec(1 + warmth, 1, 1 - 1.3 * warmth);
    }

    /** Returns the factor by which the light varies across the room. */
    float falloff(double x, double z) {
        return (float) (1
                + 0.3 * wave(0.03 * (patches[0] * (x - 4) + patches[1] * (z - 4)))
                + 0.16 * patches[5] * wave(0.11 * (patches[2] * x + patches[3] * z) + patches[4]));
    }

    /** A cheap likeness of a sine with a period of 1. */
    static double wave(double phase) {
        double t = 2 * (phase - Math.floor(phase + 0.5));
        return 4 * t * (1 - Math.abs(t));
    }

    /** Returns the pixel that so much light makes. */
    int develop(float red, float green, float blue) {
        return level(red) << 16 | level(green) << 8 | level(blue);
    }

    private int level(float light) {
        return response[Math.min(LEVELS - 1, (int) (light * LEVELS_PER_UNIT)) & (LEVELS - 1)];
    }
}
