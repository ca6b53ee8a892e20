package io.github.chessvision.lab.net;

import ai.djl.ndarray.NDManager;
import ai.djl.pytorch.jni.JniUtils;
import com.sun.jna.NativeLibrary;
import io.github.chessvision.djl.internal.OfflineDjl;

/** Starts and configures the PyTorch engine. */
public final class Torch {
    private static final byte CPU = 0;

    private Torch() {}

    public static NDManager newManager() {
        OfflineDjl.configure();
        return NDManager.newBaseManager("PyTorch");
    }

    /** Sets how many cores one operation may use. */
    public static void useThreads(int threads) {
        newManager().close();
        JniUtils.setNumThreads(threads);
    }

    /**
     * Makes this thread's convolutions run in bfloat16, which processors with AVX-512 BF16 do faster. DJL has no call
     * for PyTorch's autocast, so this one goes to the native library; the names are those of its Linux build.
     */
    public static void useBfloat16() {
        NativeLibrary torch = NativeLibrary.getInstance("libtorch_cpu.so");
        torch.getFunction("_ZN2at8autocast26set_autocast_cache_enabledEb").invokeVoid(new Object[] {(byte) 0});
        torch.getFunction("_ZN2at8autocast20set_autocast_enabledEN3c1010DeviceTypeEb")
                .invokeVoid(new Object[] {CPU, (byte) 1});
    }
}
