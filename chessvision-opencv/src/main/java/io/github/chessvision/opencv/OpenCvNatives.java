package io.github.chessvision.opencv;

import nu.pattern.OpenCV;
import org.opencv.core.Core;

/** Loads OpenCV's native library, once. */
public final class OpenCvNatives {
    private static boolean loaded;

    private OpenCvNatives() {}

    /** Makes OpenCV ready for use on the calling threads alone. */
    public static synchronized void load() {
        if (!loaded) {
            OpenCV.loadLocally();
            Core.setNumThreads(0);
            loaded = true;
        }
    }
}
