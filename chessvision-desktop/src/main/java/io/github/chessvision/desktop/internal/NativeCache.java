package io.github.chessvision.desktop.internal;

import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.jar.JarEntry;

/**
 * Loads native libraries from a folder that only this user can write to, unpacking them from their jar the first time.
 * The libraries' own loaders unpack 87 MB at every start.
 */
public final class NativeCache {
    private static final Set<PosixFilePermission> OWNER_ONLY = PosixFilePermissions.fromString("rwx------");

    private NativeCache() {}

    /**
     * Loads libraries in the order given.
     *
     * @param owner a class of the jar that holds them
     * @param folder their folder in that jar
     * @param names their names without the platform's prefix and extension
     * @return the folder that they were loaded from; where the cache cannot be used, a temporary one; empty if
     *     that fails too, so that the caller falls back on the library's own loader
     */
    public static Optional<Path> load(Class<?> owner, String folder, List<String> names) {
        return load(owner, folder, names, false).or(() -> load(owner, folder, names, true));
    }

    private static Optional<Path> load(Class<?> owner, String folder, List<String> names, boolean temporary) {
        try {
            Path home = null;
            for (String name : names) {
                String file = System.mapLibraryName(name);
                URL resource = owner.getResource(folder + "/" + file);
                if (resource == null || !(resource.openConnection() instanceof JarURLConnection jar)) {
                    return Optional.empty();
                }
                JarEntry entry = jar.getJarEntry();
                if (home == null) {
                    home = temporary
                            ? untilExit(Files.createTempDirectory("chessvision"))
                            : privateFolder(root()).resolve(name + "-" + Long.toHexString(entry.getCrc()));
                }
                Path library = temporary ? untilExit(home.resolve(file)) : home.resolve(file);
                if (!Files.isRegularFile(library) || Files.size(library) != entry.getSize()) {
                    unpack(resource, Files.createDirectories(home), library);
                }
                System.load(library.toString());
            }
            return Optional.ofNullable(home);
        } catch (IOException | UnsatisfiedLinkError | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private static Path untilExit(Path file) {
        file.toFile().deleteOnExit();
        return file;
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

    private static Path root() throws IOException {
        String chosen = System.getProperty("chessvision.cache");
        if (chosen != null) {
            return Path.of(chosen).toAbsolutePath();
        }
        String caches = System.getenv(isPosix() ? "XDG_CACHE_HOME" : "LOCALAPPDATA");
        Path home = Path.of(System.getProperty("user.home"));
        if (caches != null && Path.of(caches).isAbsolute()) {
            return Path.of(caches, "chessvision");
        } else if (home.isAbsolute() && Files.isDirectory(home)) {
            return home.resolve(".cache").resolve("chessvision");
        }
        throw new IOException("this user has no home folder");
    }

    /** Creates the folder, or checks that nobody else could have put a library in it. */
    static Path privateFolder(Path folder) throws IOException {
        if (!isPosix()) {
            return Files.createDirectories(folder);
        }
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder, PosixFilePermissions.asFileAttribute(OWNER_ONLY));
        }
        PosixFileAttributes attributes = Files.readAttributes(folder, PosixFileAttributes.class);
        if (!attributes.owner().getName().equals(System.getProperty("user.name"))
                || !OWNER_ONLY.containsAll(attributes.permissions())) {
            throw new IOException(folder + " is open to other users");
        }
        return folder;
    }

    private static boolean isPosix() {
        return FileSystems.getDefault().supportedFileAttributeViews().contains("posix");
    }

    /** Renames a finished copy into place, so that a process starting at the same time never loads half a file. */
    private static void unpack(URL resource, Path folder, Path library) throws IOException {
        Path partial = Files.createTempFile(folder, "unpacking", null);
        try (InputStream packed = resource.openStream()) {
            Files.copy(packed, partial, StandardCopyOption.REPLACE_EXISTING);
            Files.move(partial, library, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }
}
