package io.github.chessvision.lab.train;

import io.github.chessvision.lab.net.Net;
import java.util.Map;

/**
 * How a net is trained.
 *
 * @param rate the share by which a step changes a layer, at the peak
 * @param every steps between checkpoints, each with a validation
 * @param patience the run stops after so many validations without a lower loss; never if 0
 */
record Plan(int steps, int batch, double rate, Start start, int every, int patience, long seed) {
    private static final int WARM_UP_STEPS = 60;

    /** The share of the run for which the rate stays at its peak, before it falls to 0. */
    private static final double PLATEAU = 0.25;

    /** What a run starts from, and so which layers learn. */
    enum Start {
        SCRATCH,
        TUNED,
        FROZEN
    }

    Plan {
        if (steps < 1 || batch < 2 || !(rate > 0 && rate < 1) || every < 1 || patience < 0) {
            throw new IllegalArgumentException(
                    "--steps and --every must be at least 1, --batch at least 2, --patience at least 0, and --rate between 0 and 1");
        }
    }

    /** Returns the rate of a step, counted from 1. */
    double rateAt(int step) {
        double falling = (1 - (step - 1.0) / steps) / (1 - PLATEAU);
        return rate * Math.min(Math.min(1, falling), step / Math.min(WARM_UP_STEPS, steps / 5.0));
    }

    /** Returns a layer's share of the rate; 0 if it is frozen. */
    double pace(Net net, String layer) {
        return switch (start) {
            case SCRATCH -> 1;
            case TUNED -> net.tuningPace(layer);
            case FROZEN -> net.isBackbone(layer) ? 0 : 1;
        };
    }

    /** Returns what must stay the same for a run to be resumed. */
    Map<String, String> settings() {
        return Map.of(
                "batch",
                Integer.toString(batch),
                "rate",
                Double.toString(rate),
                "start",
                start.name(),
                "seed",
                Long.toString(seed));
    }
}
