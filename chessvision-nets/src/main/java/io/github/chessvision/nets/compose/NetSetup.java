package io.github.chessvision.nets.compose;

import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.nets.InferenceEngine;
import io.github.chessvision.nets.bundle.ModelBundle;
import io.github.chessvision.nets.onnx.OnnxRuntimeEngine;

/**
 * What a platform supplies to run nets.
 *
 * @param onnx the engine for the shipped nets, and for every bundle of ONNX weights
 * @param threads the most that one run may use
 */
public record NetSetup(InferenceEngine onnx, Rectifier rectifier, int threads) {
    ModelBundle withEngine(ModelBundle bundle) {
        return bundle.engineName().equals(OnnxRuntimeEngine.NAME) ? bundle.on(onnx) : bundle;
    }
}
