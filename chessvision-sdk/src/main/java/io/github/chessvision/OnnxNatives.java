package io.github.chessvision;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import io.github.chessvision.core.read.ModelException;
import io.github.chessvision.desktop.internal.NativeCache;
import io.github.chessvision.nets.onnx.OnnxRuntimeEngine.Environment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Starts ONNX Runtime on a desktop or server: from the cache of native libraries, unless the application has started it. */
final class OnnxNatives {
    private static final String NATIVE_PATH = "onnxruntime.native.path";
    private static boolean loaded;

    private OnnxNatives() {}

    /**
     * Returns an environment for one net. The process's own is avoided where it does harm: its shutdown hook keeps a
     * redeployed application in memory, and DJL's engine for ONNX refuses to start once it exists.
     */
    static Environment environment() {
        load();
        ClassLoader loader = OrtException.class.getClassLoader();
        boolean apart = (loader.equals(OnnxNatives.class.getClassLoader())
                        && !loader.equals(ClassLoader.getSystemClassLoader()))
                || loader.getResource("ai/djl/onnxruntime/engine/OrtEngine.class") != null;
        return apart ? OnnxInternals.ownEnvironment().orElseGet(Environment::shared) : Environment.shared();
    }

    static synchronized void load() {
        if (loaded || System.getProperty(NATIVE_PATH) != null || OnnxInternals.isStarted()) {
            return;
        }
        String folder = "native/" + NativeCache.platform("linux-", "osx-", "win-", "x64", "aarch64");
        Optional<Path> cached =
                NativeCache.load(OrtException.class, folder, List.of("onnxruntime", "onnxruntime4j_jni"));
        if (cached.isEmpty() || !OnnxInternals.startOnLoadedLibraries()) {
            startByItself(cached, folder);
        }
        loaded = true;
    }

    private static void startByItself(Optional<Path> cached, String folder) {
        cached.ifPresent(path -> System.setProperty(NATIVE_PATH, path.toString()));
        try {
            OrtEnvironment.getAvailableProviders();
        } catch (LinkageError e) {
            String temporary = System.getProperty("java.io.tmpdir");
            throw new ModelException(
                    Files.isWritable(Path.of(temporary))
                            ? "ONNX Runtime has no native library that loads here; its jar should hold one in ai/onnxruntime/"
                                    + folder
                            : "ONNX Runtime cannot write to " + temporary + "; set -Djava.io.tmpdir to another folder",
                    e);
        } finally {
            // Another class loader must not find the path: a library can be loaded by one alone.
            System.clearProperty(NATIVE_PATH);
        }
    }
}
