package io.github.chessvision.desktop.internal;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/** A native library in its jar, and its copies on disk. */
record PackedLibrary(String file, URL resource, long checksum) {
    private static final int CHUNK = 1 << 17;

    static PackedLibrary at(String file, URL resource) throws IOException {
        URLConnection connection = uncached(resource);
        try (CheckedInputStream packed = new CheckedInputStream(connection.getInputStream(), new CRC32())) {
            if (connection instanceof JarURLConnection jar && jar.getJarEntry().getCrc() > 0) {
                return new PackedLibrary(file, resource, jar.getJarEntry().getCrc());
            }
            packed.transferTo(OutputStream.nullOutputStream());
            return new PackedLibrary(file, resource, packed.getChecksum().getValue());
        }
    }

    /** A cached connection would keep the jar open after its application has gone. */
    private static URLConnection uncached(URL resource) throws IOException {
        URLConnection connection = resource.openConnection();
        connection.setUseCaches(false);
        return connection;
    }

    /** Returns a whole copy in a folder, replacing one that is damaged, since loading that would kill the process. */
    Path in(Path folder) throws IOException {
        Path library = folder.resolve(file);
        if (!isWhole(library)) {
            // A finished copy is renamed into place, so that a process starting at the same time never loads half a
            // file.
            Path partial = Files.createTempFile(folder, "unpacking", null);
            try (InputStream packed = uncached(resource).getInputStream();
                    OutputStream copy = Files.newOutputStream(partial)) {
                packed.transferTo(copy);
                copy.close();
                if (CacheFolder.isPosix()) {
                    Files.setPosixFilePermissions(partial, PosixFilePermissions.fromString("rwxr-xr-x"));
                }
                Files.move(partial, library, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
            }
        }
        return CacheFolder.checked(library);
    }

    /** Returns a copy under a second name. A hard link takes no room, on disk or in memory. */
    Path linkedIn(Path folder, Path original) throws IOException {
        Path link = folder.resolve(file);
        if (Files.exists(link) && Files.isSameFile(link, original)) {
            return link;
        }
        try {
            Files.deleteIfExists(link);
            return Files.createLink(link, original);
        } catch (IOException | UnsupportedOperationException e) {
            return in(folder);
        }
    }

    private boolean isWhole(Path library) throws IOException {
        if (!Files.isRegularFile(library) || !Files.isReadable(library)) {
            return false;
        }
        CRC32 found = new CRC32();
        // Unlike a channel, this stream is not closed by an interrupt.
        try (InputStream stream = new FileInputStream(library.toFile())) {
            byte[] bytes = new byte[CHUNK];
            for (int count = stream.read(bytes); count >= 0; count = stream.read(bytes)) {
                found.update(bytes, 0, count);
            }
        }
        return found.getValue() == checksum;
    }
}
