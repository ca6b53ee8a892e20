package io.github.chessvision.lab.train;

import io.github.chessvision.nets.bundle.NetInput;

/**
 * A net's input, and the judge of its output.
 *
 * @param group the name under which validation reports it
 */
record TrainingSample(String group, NetInput input, Target target) {
    Loss judged(float[] output) {
        Loss loss = new Loss(output);
        target.judge(loss);
        return loss;
    }

    /** Compares a net's output with the truth. */
    @FunctionalInterface
    interface Target {
        void judge(Loss loss);
    }
}
