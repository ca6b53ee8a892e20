package io.github.chessvision;

import ai.djl.engine.Engine;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import io.github.chessvision.desktop.internal.NativeCache;
import io.github.chessvision.nets.bundle.OfflineDjl;
import java.util.List;

/** Starts ONNX Runtime, once: from the cache of native libraries, and with its telemetry off. */
final class OnnxEngine {
    private static final String NATIVE_PATH = "onnxruntime.native.path";

    private static boolean started;

    private OnnxEngine() {}

    static synchronized void start() {
        if (started) {
            return;
        }
        OfflineDjl.configure();
        boolean chosenByApplication = System.getProperty(NATIVE_PATH) != null;
        try {
            if (!chosenByApplication) {
                String folder = "native/" + NativeCache.platform("linux-", "osx-", "win-", "x64", "aarch64");
                NativeCache.load(OrtException.class, folder, List.of("onnxruntime", "onnxruntime4j_jni"))
                        .ifPresent(cached -> System.setProperty(NATIVE_PATH, cached.toString()));
            }
            // DJL must be the one to create the environment, so it comes first.
            Engine.getEngine("OnnxRuntime");
            OrtEnvironment.getEnvironment().setTelemetry(false);
            started = true;
        } catch (OrtException e) {
            throw new IllegalStateException("ONNX Runtime's telemetry cannot be turned off", e);
        } finally {
            if (!chosenByApplication) {
                // Another class loader must not find the path: a library can be loaded by one alone.
                System.clearProperty(NATIVE_PATH);
            }
        }
    }
}
