package io.github.chessvision.nets;

import io.github.chessvision.core.read.ModelException;
import java.util.List;

/** Runs nets. The recognisers know tensors, and no engine but through this. Implementations are thread-safe. */
@FunctionalInterface
public interface InferenceEngine {
    /**
     * Loads the bytes of a weights file.
     *
     * @param threads the most that one run may use
     * @throws IllegalArgumentException if the engine refuses the file
     * @throws ModelException if the engine itself cannot start
     */
    Session load(byte[] weights, int threads);

    /** A loaded net. Any number of threads may run it at once; it is closed once, when none does. */
    interface Session extends AutoCloseable {
        /**
         * Returns the net's outputs as floats. Inputs and outputs are in the order in which the net declares them.
         *
         * @throws IllegalArgumentException if the net does not take these inputs
         */
        List<Tensor> run(List<Tensor> inputs);

        @Override
        void close();
    }
}
