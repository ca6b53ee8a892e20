package io.github.chessvision.djl.internal;

import io.github.chessvision.djl.DjlEngine;
import io.github.chessvision.nets.InferenceEngine;
import io.github.chessvision.nets.bundle.NamedEngines;

/** Offers DJL's engines to the bundles that name one. */
public final class DjlEngines implements NamedEngines {
    /** Called by the service loader. */
    public DjlEngines() {}

    @Override
    public InferenceEngine named(String name) {
        return new DjlEngine(name);
    }
}
