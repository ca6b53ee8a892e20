package io.github.chessvision.djl.internal;

import io.github.chessvision.desktop.internal.Slf4j;

/** Keeps DJL off the network: left alone, it calls a cloud metadata address when an engine loads. */
public final class OfflineDjl {
    private OfflineDjl() {}

    /** Opts out of DJL's tracking and of its second engine, unless the application has chosen otherwise. */
    public static void configure() {
        Slf4j.startQuietly();
        System.getProperties().putIfAbsent("OPT_OUT_TRACKING", "true");
        System.getProperties().putIfAbsent("ai.djl.onnx.disable_alternative", "true");
    }
}
