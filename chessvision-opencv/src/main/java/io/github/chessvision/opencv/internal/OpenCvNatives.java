package io.github.chessvision.opencv.internal;

import io.github.chessvision.core.read.ModelException;
import io.github.chessvision.desktop.internal.NativeCache;
import java.util.List;
import nu.pattern.OpenCV;
import org.opencv.core.Core;

/** Loads OpenCV's native library, once. */
public final class OpenCvNatives {
    private static boolean loaded;

    private OpenCvNatives() {}

    /** Makes OpenCV ready for use on the calling threads alone. */
    public static synchronized void load() {
        if (!loaded) {
            if (NativeCache.load(OpenCV.class, folder(), List.of(Core.NATIVE_LIBRARY_NAME))
                    .isEmpty()) {
                try {
                    OpenCV.loadLocally();
                } catch (RuntimeException | LinkageError e) {
                    throw new ModelException(
                            "OpenCV has no native library that loads here; its jar should hold one in " + folder(), e);
                }
            }
            Core.setNumThreads(0);
            loaded = true;
        }
    }

    private static String folder() {
        return "/nu/pattern/opencv/" + NativeCache.platform("linux/", "osx/", "windows/", "x86_64", "ARMv8");
    }
}
