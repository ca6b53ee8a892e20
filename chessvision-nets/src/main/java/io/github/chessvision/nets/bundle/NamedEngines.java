package io.github.chessvision.nets.bundle;

import io.github.chessvision.nets.InferenceEngine;

/** The service by which chessvision-djl runs the engines other than ONNX Runtime that a descriptor may name. */
public interface NamedEngines {
    /** Returns the engine of this name, which says at its first net if it is not there. */
    InferenceEngine named(String name);
}
