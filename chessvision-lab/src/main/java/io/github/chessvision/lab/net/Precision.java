package io.github.chessvision.lab.net;

import java.util.Locale;

/** How an exported net stores its weights. */
public enum Precision {
    FP32,
    /** Half the size; the engine widens the weights when it loads them, so it runs as fp32 does. */
    FP16,
    /** Weights and activations in 8 bits. */
    INT8,
    /** As int8, with so few levels in a transformer's dense layers that a jar packs each weight into 4 bits. */
    COARSE;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
