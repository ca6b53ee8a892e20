package io.github.chessvision.nets.onnx;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import io.github.chessvision.core.read.ModelException;
import io.github.chessvision.nets.InferenceEngine;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** ONNX Runtime, on the processor. */
public final class OnnxRuntimeEngine implements InferenceEngine {
    /** The engine's name in a descriptor. */
    public static final String NAME = "OnnxRuntime";

    private static final Pattern NEWER_IR =
            Pattern.compile("Unsupported model IR version: (\\d+), max supported IR version: (\\d+)");

    private final Supplier<Environment> environments;

    /** An environment for one session, and what is done when that is closed. */
    public record Environment(OrtEnvironment ort, Runnable release) {
        /** Returns the one that ONNX Runtime keeps for the process, whoever has created it. */
        public static Environment shared() {
            return new Environment(OrtEnvironment.getEnvironment(), () -> {});
        }
    }

    /** Creates an engine that leaves it to ONNX Runtime to load its native libraries, at the first net. */
    public OnnxRuntimeEngine() {
        this(Environment::shared);
    }

    /** Creates an engine that asks for an environment for each net. */
    public OnnxRuntimeEngine(Supplier<Environment> environments) {
        this.environments = environments;
    }

    @Override
    public Session load(byte[] weights, int threads) {
        Environment environment = started();
        try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
            environment.ort().setTelemetry(false);
            options.setIntraOpNumThreads(threads);
            options.setInterOpNumThreads(1);
            // Errors come back as exceptions, and need not be printed too.
            options.setSessionLogLevel(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
            return new OnnxSession(environment, environment.ort().createSession(weights, options));
        } catch (OrtException e) {
            environment.release().run();
            Matcher newer = NEWER_IR.matcher(String.valueOf(e.getMessage()));
            throw new IllegalArgumentException(
                    newer.find()
                            ? "they have IR version " + newer.group(1) + ", and this ONNX Runtime reads up to "
                                    + newer.group(2) + "; save them with ir_version=" + newer.group(2)
                            : e.getMessage(),
                    e);
        }
    }

    private Environment started() {
        try {
            return environments.get();
        } catch (LinkageError e) {
            throw new ModelException("ONNX Runtime does not load: " + (e.getCause() != null ? e.getCause() : e), e);
        }
    }
}
