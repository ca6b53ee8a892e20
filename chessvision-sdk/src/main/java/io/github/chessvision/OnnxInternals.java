package io.github.chessvision;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtProvider;
import io.github.chessvision.core.read.ModelException;
import io.github.chessvision.nets.onnx.OnnxRuntimeEngine.Environment;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Optional;

/**
 * What ONNX Runtime's Java API gives no way to do, done by reflection. Each step gives up on a version whose private
 * parts differ, and the caller then takes the public way. HostsTest fails if that happens with the SDK's own version.
 */
final class OnnxInternals {
    /** The version of the C API that the Java binding asks for. */
    private static final int API_VERSION = 14;

    private OnnxInternals() {}

    /** Returns whether the application has had ONNX Runtime load its libraries. */
    static boolean isStarted() {
        try {
            return field(runtime(), "loaded").getBoolean(null);
        } catch (ReflectiveOperationException | RuntimeException e) {
            return false;
        }
    }

    /** Where the temporary folder is read-only, starts ONNX Runtime without the empty folder that it would make there. */
    static boolean startOnLoadedLibraries() {
        if (Files.isWritable(Path.of(System.getProperty("java.io.tmpdir")))) {
            return false;
        }
        try {
            Class<?> runtime = runtime();
            Object api = method(runtime, "initialiseAPIBase", int.class).invoke(null, API_VERSION);
            field(runtime, "ortApiHandle").set(null, api);
            field(runtime, "providers").set(null, EnumSet.of(OrtProvider.CPU));
            field(runtime, "version")
                    .set(null, method(runtime, "initialiseVersion").invoke(null));
            field(runtime, "loaded").set(null, true);
            return true;
        } catch (ReflectiveOperationException | RuntimeException e) {
            return false;
        }
    }

    /**
     * Returns a reference of our own to the native environment, which counts them. It is released at exit as ONNX
     * Runtime's is, but by a hook that can be taken back.
     */
    static Optional<Environment> ownEnvironment() {
        try {
            Class<?> type = OrtEnvironment.class;
            Class<?> unsafe = Class.forName("sun.misc.Unsafe");
            OrtEnvironment environment = (OrtEnvironment) unsafe.getMethod("allocateInstance", Class.class)
                    .invoke(field(unsafe, "theUnsafe").get(null), type);
            Object api = field(runtime(), "ortApiHandle").get(null);
            Field allocator = field(type, "defaultAllocator");
            Constructor<?> allocators = allocator.getType().getDeclaredConstructor(long.class, boolean.class);
            allocators.setAccessible(true);
            allocator.set(
                    environment,
                    allocators.newInstance(
                            method(type, "getDefaultAllocator", long.class).invoke(null, api), true));
            Method close = method(type, "close", long.class, long.class);
            Object handle = method(type, "createHandle", long.class, int.class, String.class)
                    .invoke(
                            null,
                            api,
                            OrtLoggingLevel.ORT_LOGGING_LEVEL_WARNING.getValue(),
                            OrtEnvironment.DEFAULT_NAME);
            field(type, "nativeHandle").set(environment, handle);
            return Optional.of(new Environment(environment, nowOrAtExit(() -> {
                try {
                    close.invoke(null, api, handle);
                } catch (ReflectiveOperationException e) {
                    throw new ModelException("ONNX Runtime's environment cannot be released", e);
                }
            })));
        } catch (ReflectiveOperationException | RuntimeException e) {
            return Optional.empty();
        }
    }

    /** Returns what does the work now; if that is never run, it is done at exit. */
    private static Runnable nowOrAtExit(Runnable work) {
        Thread hook = new Thread(work, "ChessVision's ONNX Runtime");
        Runtime.getRuntime().addShutdownHook(hook);
        return () -> {
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException exiting) {
                return;
            }
            work.run();
        };
    }

    private static Class<?> runtime() throws ClassNotFoundException {
        return Class.forName("ai.onnxruntime.OnnxRuntime", true, OrtException.class.getClassLoader());
    }

    private static Field field(Class<?> type, String name) throws NoSuchFieldException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    private static Method method(Class<?> type, String name, Class<?>... parameters) throws NoSuchMethodException {
        Method method = type.getDeclaredMethod(name, parameters);
        method.setAccessible(true);
        return method;
    }
}
