package io.github.chessvision.desktop.internal;

import io.github.chessvision.core.read.ModelException;
import java.io.IOException;
import java.net.URL;
import java.nio.file.AccessDeniedException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.logging.Logger;

/**
 * Loads native libraries from a folder that no other user can write to, unpacking them from their jar the first time.
 * The libraries' own loaders unpack 87 MB at every start.
 */
public final class NativeCache {
    private static final String OWNER_ONLY = "rwx------";
    private static final String READABLE = "rwxr-xr-x";

    private NativeCache() {}

    /**
     * Loads libraries in the order given, from the cache, or from a temporary folder where that cannot be used.
     *
     * @param owner a class of the jar that holds them
     * @param folder their folder in that jar
     * @param names their names without the platform's prefix and extension
     * @return the folder that they were loaded from; empty if they must be left to their own loader, because the jar
     *     lacks them or belongs to another class loader than the one that they would be bound to here
     * @throws ModelException if neither folder will do, with the reason for each and the remedy
     */
    public static Optional<Path> load(Class<?> owner, String folder, List<String> names) {
        if (!Objects.equals(owner.getClassLoader(), NativeCache.class.getClassLoader())) {
            return Optional.empty();
        }
        List<PackedLibrary> libraries = new ArrayList<>();
        for (String name : names) {
            String file = System.mapLibraryName(name);
            URL resource = owner.getResource(folder + "/" + file);
            if (resource == null) {
                return Optional.empty();
            }
            try {
                libraries.add(PackedLibrary.at(file, resource));
            } catch (IOException e) {
                throw new ModelException(resource + " cannot be read: " + e.getMessage(), e);
            }
        }
        String version = names.get(0) + "-" + Long.toHexString(libraries.get(0).checksum());
        String refused;
        try {
            return Optional.of(load(libraries, CacheFolder.lasting(), version, path -> {}));
        } catch (IOException | UnsatisfiedLinkError | InvalidPathException e) {
            refused = reason(e);
        }
        try {
            Path home = load(libraries, CacheFolder.temporary(), version, path -> path.toFile()
                    .deleteOnExit());
            if (System.getProperty(CacheFolder.PROPERTY) != null) {
                Logger.getLogger("io.github.chessvision").warning(CacheFolder.PROPERTY + " is not used: " + refused);
            }
            return Optional.of(home);
        } catch (IOException | UnsatisfiedLinkError | InvalidPathException e) {
            throw new ModelException(
                    "the native library " + names.get(0) + " loads neither from the cache (" + refused
                            + ") nor from the temporary folder (" + reason(e) + "). "
                            + remedy(names.get(0), System.getProperty("os.name"), refused + reason(e), e),
                    e);
        }
    }

    private static Path load(List<PackedLibrary> libraries, Path root, String version, Consumer<Path> made)
            throws IOException {
        made.accept(CacheFolder.created(root, OWNER_ONLY));
        Path home = CacheFolder.created(root.resolve(version), READABLE);
        made.accept(home);
        for (PackedLibrary library : libraries) {
            made.accept(library.in(home));
        }
        // The JVM binds a library's name to one class loader, so a redeployed application needs a second name for it.
        Path folder = home;
        for (int copy = 2; !loaded(libraries, folder); copy++) {
            folder = CacheFolder.created(home.resolve(Integer.toString(copy)), READABLE);
            made.accept(folder);
            for (PackedLibrary library : libraries) {
                made.accept(library.linkedIn(folder, home.resolve(library.file())));
            }
        }
        return folder;
    }

    /** Returns false if another class loader holds one of them. */
    private static boolean loaded(List<PackedLibrary> libraries, Path folder) {
        try {
            libraries.forEach(
                    library -> System.load(folder.resolve(library.file()).toString()));
            return true;
        } catch (UnsatisfiedLinkError e) {
            if (String.valueOf(e.getMessage()).contains("in another classloader")) {
                return false;
            }
            throw e;
        }
    }

    private static String reason(Throwable failure) {
        return failure.getMessage() + (failure instanceof AccessDeniedException ? ": permission denied" : "");
    }

    /** Windows words its reasons in the user's language, so there the library alone tells the remedy. */
    static String remedy(String library, String system, String reasons, Throwable failure) {
        if (failure instanceof UnsatisfiedLinkError && system.startsWith("Windows")) {
            return library.startsWith("onnxruntime")
                    ? "It needs Microsoft's Visual C++ runtime 14.40 or later, and Java loads its own copy first. Use a newer JDK; or install the latest Visual C++ Redistributable, and remove msvcp140.dll, vcruntime140.dll and vcruntime140_1.dll from "
                            + System.getProperty("java.home")
                            + "\\bin; or depend on com.microsoft.onnxruntime:onnxruntime:1.20.0."
                    : "It needs Media Foundation, which Windows N and Server lack until it is installed. Or leave out chessvision-opencv.";
        } else if (failure instanceof UnsatisfiedLinkError && system.startsWith("Mac")) {
            return "It needs macOS 13.4 or later.";
        } else if (reasons.contains("GLIBC")
                || reasons.contains("cannot open shared object")
                || reasons.contains("Error loading shared library")) {
            return "It needs a Linux with glibc and libstdc++, such as Debian 11 or later.";
        }
        return "Set -D" + CacheFolder.PROPERTY
                + " to a folder that only this user can write to, on a file system that is not mounted noexec.";
    }

    /** Returns a jar's name for this platform, from its names for the three systems and the two processors. */
    public static String platform(String linux, String mac, String windows, String x64, String arm64) {
        String system = System.getProperty("os.name");
        String processor = System.getProperty("os.arch");
        return (system.startsWith("Mac") ? mac : system.startsWith("Windows") ? windows : linux)
                + switch (processor) {
                    case "amd64", "x86_64" -> x64;
                    case "aarch64" -> arm64;
                    default -> processor;
                };
    }
}
