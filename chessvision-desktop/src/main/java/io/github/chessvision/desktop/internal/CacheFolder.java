package io.github.chessvision.desktop.internal;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.Objects;

/** The folders that native libraries may be loaded from: those in which no other user could have put one. */
final class CacheFolder {
    static final String PROPERTY = "chessvision.cache";

    private CacheFolder() {}

    /** Returns where the cache is, whether or not it exists. */
    static Path lasting() throws IOException {
        String chosen = System.getProperty(PROPERTY);
        if (chosen != null) {
            return Path.of(chosen).toAbsolutePath();
        }
        String caches = System.getenv(isPosix() ? "XDG_CACHE_HOME" : "LOCALAPPDATA");
        if (caches != null && Path.of(caches).isAbsolute()) {
            return Path.of(caches, "chessvision");
        }
        // Java 17 gives "?" for the home of a user id that has no name.
        Path home = Path.of(System.getProperty("user.home"));
        home = home.isAbsolute() ? home : Path.of(Objects.requireNonNullElse(System.getenv("HOME"), ""));
        if (!home.isAbsolute() || !Files.isDirectory(home)) {
            throw new IOException("this user has no home folder");
        }
        return home.resolve(".cache").resolve("chessvision");
    }

    /** Returns a temporary folder, the same for every class loader of this process. */
    static Path temporary() throws IOException {
        ProcessHandle process = ProcessHandle.current();
        Path folder = Path.of(
                        System.getProperty("java.io.tmpdir"),
                        "chessvision-" + process.pid() + "-"
                                + process.info()
                                        .startInstant()
                                        .map(Instant::toEpochMilli)
                                        .orElse(0L))
                .toAbsolutePath();
        if (Files.isSymbolicLink(created(folder, "rwx------"))) {
            throw new IOException(folder + " is a link");
        }
        return folder;
    }

    /** Creates a folder with these permissions if need be, and checks it. */
    static Path created(Path folder, String permissions) throws IOException {
        if (!isPosix()) {
            return Files.createDirectories(folder);
        }
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions)));
        }
        return checked(folder);
    }

    /** Checks that only this user or root can change a file or folder. */
    static Path checked(Path path) throws IOException {
        if (!isPosix()) {
            return path;
        }
        PosixFileAttributes attributes = Files.readAttributes(path, PosixFileAttributes.class);
        if (attributes.permissions().contains(PosixFilePermission.GROUP_WRITE)
                || attributes.permissions().contains(PosixFilePermission.OTHERS_WRITE)) {
            throw new IOException("other users can write to " + path);
        }
        // A user id with no name has "?" for user.name, but owns its process.
        Path process = Path.of("/proc/self");
        if (!List.of("root", System.getProperty("user.name"))
                        .contains(attributes.owner().getName())
                && !(Files.exists(process) && attributes.owner().equals(Files.getOwner(process)))) {
            throw new IOException(path + " belongs to another user");
        }
        return path;
    }

    static boolean isPosix() {
        return FileSystems.getDefault().supportedFileAttributeViews().contains("posix");
    }
}
