package io.github.chessvision.synth.faults;

import java.util.List;
import java.util.random.RandomGenerator;

/** The random choices that drawing and spoiling pictures call for. */
public record Chance(RandomGenerator random) {
    /** Returns true with the given probability. */
    public boolean of(double probability) {
        return random.nextDouble() < probability;
    }

    public double between(double least, double most) {
        return least + (most - least) * random.nextDouble();
    }

    /** Returns a whole number from {@code least} to {@code most}, both included. */
    public int whole(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    /** Returns a number whose logarithm is uniform. */
    public double scale(double least, double most) {
        return Math.exp(between(Math.log(least), Math.log(most)));
    }

    public double normal(double deviation) {
        return random.nextGaussian() * deviation;
    }

    public <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
