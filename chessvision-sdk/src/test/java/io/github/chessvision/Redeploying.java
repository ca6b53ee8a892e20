package io.github.chessvision;

import java.io.File;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A server that sees none of the SDK, and runs {@link Hosted} as a plug-in, in one class loader after another. */
final class Redeploying {
    private Redeploying() {}

    public static void main(String[] args) throws Exception {

        List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
        Set<String> results = new TreeSet<>();
        long resident = 0;
        int hooks = 0;
        for (int deployment = 1; deployment <= 10; deployment++) {
            loaders.add(deploy(results));
            if (deployment == 2) {
                collect();
                resident = residentMegabytes();
                hooks = hooks();
            } else if (deployment % 3 == 0) {
                collect();
            }
        }
        collect();
        System.out.println(results);
        // Java 17, though not 25, keeps the latest class loader of all until another takes its place.
        System.out.println("loaders kept: "
                + loaders.subList(0, loaders.size() - 1).stream()
                        .filter(loader -> loader.get() != null)
                        .count());
        System.out.println("hooks added: " + (hooks() - hooks));
        try (Stream<Path> files = Files.walk(Path.of(System.getProperty("java.io.tmpdir")))) {
            System.out.println(
                    "temporary files: " + files.filter(Files::isRegularFile).count());
        }
        System.out.println(residentMegabytes() - resident);
    }

    private static WeakReference<ClassLoader> deploy(Set<String> results) throws Exception {
        List<URL> urls = new ArrayList<>();
        for (String entry : System.getProperty("plugin").split(File.pathSeparator, -1)) {
            urls.add(Path.of(entry).toUri().toURL());
        }
        try (URLClassLoader loader =
                new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Supplier<?> plugin = (Supplier<?>) loader.loadClass("io.github.chessvision.Hosted")
                    .getConstructor()
                    .newInstance();
            results.add(plugin.get().toString());
            return new WeakReference<>(loader);
        }
    }

    /** OpenCV's matrices have finalizers, which hold their class loader for one more collection. */
    private static void collect() throws InterruptedException {
        for (int round = 0; round < 4; round++) {
            System.gc();
            Thread.sleep(100);
        }
    }

    private static int hooks() throws ReflectiveOperationException {
        Field hooks = Class.forName("java.lang.ApplicationShutdownHooks").getDeclaredField("hooks");
        hooks.setAccessible(true);
        return ((Map<?, ?>) hooks.get(null)).size();
    }

    private static long residentMegabytes() throws IOException {
        return Long.parseLong(
                        Files.readString(Path.of("/proc/self/status")).replaceFirst("(?s).*VmRSS:\\s*(\\d+).*", "$1"))
                >> 10;
    }
}
