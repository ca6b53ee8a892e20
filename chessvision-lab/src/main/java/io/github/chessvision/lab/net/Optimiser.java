package io.github.chessvision.lab.net;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDScope;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * Updates weights from their gradients. Convolutions that are followed by normalisation step along their orthogonalised
 * momentum (the Muon method) and keep their norm, so the rate is the share by which they change. The rest use Adam.
 */
public final class Optimiser {
    private static final float MOMENTUM = 0.9f;
    private static final float SQUARES_MOMENTUM = 0.99f;

    /** Adam's step for each unit of the rate. */
    private static final double ADAM_STEP = 0.15;

    /** The rows of a transformer's dense layers differ a hundredfold in size, and each steps by its own against this. */
    private static final double USUAL_WEIGHT = 0.025;

    private final Weights weights;
    private final Weights moments;
    private final Map<String, Float> norms = new HashMap<>();

    /** @param moments where the optimiser keeps its state, so that a checkpoint can hold it */
    public Optimiser(Weights weights, Weights moments) {
        this.weights = weights;
        this.moments = moments;
    }

    /** Takes one step, at a rate for each tensor's name, and clears the gradients. Gradient recording must be off. */
    public void step(ToDoubleFunction<String> rate) {
        weights.all().forEach((name, weight) -> {
            if (weight.hasGradient()) {
                update(name, weight, rate.applyAsDouble(name));
            }
        });
    }

    @SuppressWarnings("try") // The scope frees every tensor made inside it.
    private void update(String name, NDArray weight, double rate) {
        NDArray mean = moments.get(name + ".mean", weight.getShape(), 0, 0);
        boolean normalised =
                weights.all().containsKey(name.replace(".weight", ".norm.bias")) && name.endsWith("weight");
        NDArray squares = normalised ? mean : moments.get(name + ".squares", weight.getShape(), 1e-4, 0);
        try (NDScope scope = new NDScope()) {
            NDArray gradient = weight.getGradient();
            mean.muli(MOMENTUM).addi(gradient.mul(1 - MOMENTUM));
            if (normalised) {
                float norm = norms.computeIfAbsent(name, unused -> weight.norm().getFloat());
                NDArray direction = orthogonal(mean.mul(MOMENTUM).addi(gradient.mul(1 - MOMENTUM)));
                weight.subi(direction.muli(rate * norm / (direction.norm().getFloat() + 1e-12)));
                weight.muli(norm / weight.norm().getFloat());
            } else {
                squares.muli(SQUARES_MOMENTUM).addi(gradient.square().muli(1 - SQUARES_MOMENTUM));
                NDArray step = mean.div(squares.sqrt().addi(1e-8f)).muli(rate * ADAM_STEP);
                if (weight.getShape().dimension() == 2 && name.endsWith("weight")) {
                    step.muli(weight.square().mean(new int[] {1}, true).sqrt().divi(USUAL_WEIGHT));
                }
                weight.subi(step);
            }
            gradient.muli(0);
        }
    }

    /** Brings a kernel's singular values near 1 by Newton-Schulz iteration. */
    private static NDArray orthogonal(NDArray kernel) {
        NDArray x = kernel.reshape(kernel.getShape().get(0), -1);
        x = x.div(x.norm().getFloat() + 1e-12f);
        for (int i = 0; i < 4; i++) {
            NDArray gram = x.matMul(x.transpose());
            x = x.mul(3.4445f)
                    .addi(gram.matMul(gram).muli(2.0315f).subi(gram.mul(4.775f)).matMul(x));
        }
        return x.reshape(kernel.getShape());
    }
}
