package io.github.chessvision.lab.train;

import io.github.chessvision.djl.NetInput;

/**
 * A net's input, and the judge of its output.
 *
 * @param group the name under which validation reports it
 */
record Example(String group, NetInput input, Target target) {
    Verdict judged(float[] output) {
        Verdict verdict = new Verdict(output);
        target.judge(verdict);
        return verdict;
    }

    /** Compares a net's output with the truth. */
    @FunctionalInterface
    interface Target {
        void judge(Verdict verdict);
    }
}
